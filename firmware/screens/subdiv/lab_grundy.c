#include "screens/subdiv/lab_grundy.h"

#include "screens/common/figures.h"
#include "screens/common/lab.h"
#include "screens/subdiv/mex.h"

struct state {
    struct lab lab;
    struct mex mex;
};

static void open(struct state *state)
{
    pair_from_sets(&state->mex.pair, &state->lab.rule.sets);
}

static void solve(struct state *state)
{
    pair_to_sets(&state->mex.pair, &state->lab.rule.sets);
    mex_solve(&state->mex, state->lab.n);
}

static void draw(const struct state *state)
{
    print_move_to_row(6);
    for (uint8_t back = GRUNDY_RECENT; back-- != 0;) {
        uint8_t value = state->mex.values.recent[back];
        if (value != GRUNDY_NO_MOVE) {
            figures_print_digit(value, back == 0, false);
            print_plain(' ');
        }
    }
}

SCREEN grundy_lab = {
    TOLD(lab),
    .text = TEXT("Grundy\t-[{mex.pair.subtrahend}] or /[{mex.pair.divisor}]\n"
                 "n = [{lab.n}]\n"
                 "{mex_print(&mex)}"
                 "The values up to n:" CHANGE_OR_BACK),
    FORM(PAIR_FIELDS(mex.pair), ANY_N),
    .open = open,
    .solve = solve,
    .draw = draw,
};
