#include "screens/subdiv/why.h"

#include "screens/duel/advice.h"
#include "screens/subdiv/digit_rule.h"
#include "screens/subdiv/mex.h"
#include "screens/subdiv/sieve.h"
#include "screens/subdiv/table.h"

struct state {
    struct position position;
    struct advice advice;
    union {
        struct digit_rule digits;
        struct mex mex;
        uint8_t winning_moves; /* bit m is move m */
    };
};

static uint8_t on_key(struct state *state, uint8_t key)
{
    return advice_on_key(&state->advice, key);
}

static void open_digits(struct state *state)
{
    advice_solve(&state->advice, &state->position);
    state->digits.n = state->position.pile;
    state->digits.base = subdiv_least_member(state->position.rule.sets.divide);
    digit_rule_solve(&state->digits);
}

static SCREEN digit_rule_why = {
    TOLD(position),
    .text = TEXT("Why? {position.pile}-1, base {digits.base}\n"),
    PAGES(TEXT("\n{digit_rule_print(&digits)}\n\n"
               "{advice.won?So go to {advice.move}|No move wins}."),
          TEXT("An odd last digit is\n"
               "won; no digit at all\n"
               "is lost. Dividing\n"
               "drops an even digit,\n"
               "so each of those\n"
               "swaps won and lost.{advice_print_offer(&advice)}")),
    .open = open_digits,
    .on_key = on_key,
};

static void open_grundy(struct state *state)
{
    advice_solve(&state->advice, &state->position);
    pair_from_sets(&state->mex.pair, &state->position.rule.sets);
    mex_solve(&state->mex, state->position.pile);
}

static SCREEN grundy_why = {
    TOLD(position),
    .text = TEXT("Why? From {position.pile}\n"),
    PAGES(TEXT("{mex_print(&mex)}"
               "The mex is the least\n"
               "value not among them.\n"
               "{advice.won?So go to {advice.move}|No move wins}.{advice_print_offer(&advice)}")),
    .open = open_grundy,
    .on_key = on_key,
};

static void open_sieve(struct state *state)
{
    state->winning_moves = sieve_solve(&state->advice, &state->position);
}

static void draw_sieve(const struct state *state)
{
    subdiv_draw_options(&state->position, 10, state->winning_moves);
}

static SCREEN sieve_why = {
    TOLD(position),
    .text = TEXT("Why? From {position.pile}\n"),
    PAGES(TEXT("\n\n\n"
               "A sieve up from 1\n"
               "finds {advice.won?the dark ones\n"
               "lost: go to {advice.move}"
               "|none of them\n"
               "lost, so {position.pile} is}.{advice_print_offer(&advice)}")),
    .open = open_sieve,
    .on_key = on_key,
    .draw = draw_sieve,
};

screen_t subdiv_why(const struct position *position)
{
    const struct subdiv_sets *sets = &position->rule.sets;

    if (subdiv_needs_sieve(sets)) {
        return &sieve_why;
    }
    return sets->subtract == 1 << 1 && subdiv_least_member(sets->divide) % 2 == 0 ? &digit_rule_why
                                                                                  : &grundy_why;
}

void subdiv_print_idea(const struct position *position)
{
    if (subdiv_why(position) == &digit_rule_why) {
        PRINT(position, "Leave a lost number.\n"
                        "Write it, less 1, in\n"
                        "base {subdiv_print_set(rule.sets.divide)}, and count\n"
                        "the even digits at\n"
                        "the end.");
    } else {
        print(TEXT("Leave a lost number.\n"
                   "Work up from 1: it is\n"
                   "lost if no move goes\n"
                   "to a lost one."));
    }
}
