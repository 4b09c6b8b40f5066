#include "screens/josephus/order.h"

#include "games/position.h"
#include "screens/common/workings.h"
#include "store/changes.h"

#define SEATS_A_ROW 7
#define SEATS_A_PAGE (SEATS_A_ROW * PRINT_BODY_ROWS)

struct state {
    struct position circle;
    uint8_t gone;
    bool second_page;
    bool more; /* after this page */
};

static void solve(struct state *state)
{
    struct circle *count = &workings_claim()->circle;

    circle_count(count, (uint8_t)state->circle.seats, (uint8_t)state->circle.rule.step,
                 saved_now()->said);
    state->gone = count->out;
    if (count->out > SEATS_A_PAGE) {
        state->more = !state->second_page;
    } else {
        state->second_page = false;
    }
}

static uint8_t on_key(struct state *state, uint8_t key)
{
    return key != KEY_A ? key : state->more ? KEY_RIGHT : KEY_B;
}

static void draw(const struct state *state)
{
    uint8_t place = state->second_page ? SEATS_A_PAGE : 0;

    for (uint8_t cell = 0; cell < SEATS_A_PAGE && place < state->gone; cell++, place++) {
        uint8_t x = PRINT_COLUMN(cell % SEATS_A_ROW * 3);
        uint8_t seat = workings()->circle.seat[place];
        print_move(x, PRINT_ROW(cell / SEATS_A_ROW + 1));
        print_number(seat);
        if (seat == saved_now()->seat) {
            print_darken(x);
        }
    }
}

SCREEN order_screen = {
    TOLD(circle),
    .text = TEXT("Who went out\t{second_page?next|in turn}\n"
                 "{gone?|\nNobody yet.}" KEYS("{more?next|done}", "back")),
    FORM(FIELD(second_page, 0, 1)),
    .solve = solve,
    .on_key = on_key,
    .draw = draw,
};
