#include "screens/josephus/lab_any_step.h"

#include "math/josephus.h"
#include "screens/common/lab.h"
#include "screens/common/signals.h"

struct state {
    struct lab lab;
    uint32_t survivor;
    uint32_t survivor_of_one_fewer; /* which lies a step back */
    bool has_fewer;
    uint32_t out; /* at lab.place */
};

static void solve(struct state *state)
{
    uint32_t seats = state->lab.n;
    uint8_t step = (uint8_t)state->lab.rule.step;

    signal_working_if_large(seats);
    if (state->lab.place > seats) {
        state->lab.place = seats;
    }
    state->has_fewer = seats > 1;
    state->out = josephus_out(seats, step, state->lab.place);

    uint32_t seat = state->survivor = josephus_survivor(seats, step);
    for (; step != 0; step--) {
        seat = seat == 1 ? seats : seat - 1;
    }
    state->survivor_of_one_fewer = seat;
}

SCREEN any_step_lab = {
    TOLD(lab),
    .text = TEXT("Any step\tk=[{lab.rule.step}]\n"
                 "n = [{lab.n}]\n"
                 "Survivor: {survivor}\n"
                 "{has_fewer?k on from {survivor_of_one_fewer},\n"
                 "the survivor of n-1|\n}\n"
                 "i = [{lab.place}]\n"
                 "Out i-th: {out}" CHANGE_OR_BACK),
    FORM(FIELD(lab.rule.step, 1, JOSEPHUS_MAX_STEP), ANY_N, FIELD(lab.place, 1, FIELD_HUGE)),
    .solve = solve,
};
