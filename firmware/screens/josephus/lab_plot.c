#include "screens/josephus/lab_plot.h"

#include "gfx/canvas.h"
#include "math/josephus.h"
#include "screens/common/lab.h"
#include "screens/common/workings.h"

#define BARS CIRCLE_MAX_SEATS
#define HEIGHT 38
#define BOTTOM 55

struct state {
    struct lab lab;
    uint16_t first, last; /* of the circles' sizes */
};

/* A bar of full height is the last seat of the last circle. */
static void solve(struct state *state)
{
    uint8_t *heights = workings_claim()->survivors;
    uint8_t step = (uint8_t)state->lab.rule.step;
    uint16_t seats = state->first;
    uint16_t seat = (uint16_t)josephus_survivor(seats, step);

    state->last = (uint16_t)(seats + BARS - 1);
    for (uint8_t bar = 0; bar < BARS; bar++) {
        heights[bar] = (uint8_t)((uint32_t)seat * (HEIGHT - 1) / state->last + 1);
        seat = circle_next_survivor(seat, ++seats, step);
    }
}

static void draw(const struct state *state)
{
    const uint8_t *heights = workings()->survivors;

    (void)state;
    for (uint8_t bar = 0; bar < BARS; bar++) {
        canvas_fill((uint8_t)(2 * bar), (uint8_t)(BOTTOM - heights[bar]), 1, heights[bar]);
    }
}

SCREEN plot_lab = {
    TOLD(lab),
    .text = TEXT("Plot\tsurvivor, k=[{lab.rule.step}]\r"
                 "n = [{first}] to {last}" CHANGE_OR_BACK),
    FORM(FIELD(lab.rule.step, 1, JOSEPHUS_MAX_STEP), FIELD(first, 1, DUEL_MAX_START)),
    .solve = solve,
    .draw = draw,
};
