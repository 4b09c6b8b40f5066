#include "screens/takeaway/lab_terms.h"

#include "screens/common/figures.h"
#include "screens/common/lab.h"
#include "screens/common/workings.h"
#include "screens/takeaway/rule_dial.h"
#include "screens/takeaway/terms.h"

struct state {
    struct lab lab;
    uint16_t dial;
    uint8_t first_shown; /* of the terms, from 1 */
    struct terms terms;
    bool won;
};

static void open(struct state *state)
{
    state->first_shown = 1;
    state->dial = rule_dial_of(state->lab.rule.takeaway);
}

static void solve(struct state *state)
{
    state->lab.rule.takeaway = rule_dial_rule(state->dial);
    for (;;) {
        terms_solve(&state->terms, state->lab.n, state->lab.rule.takeaway,
                    (uint8_t)(state->first_shown - 1));
        if (state->first_shown <= state->terms.count) {
            break;
        }
        state->first_shown = state->terms.count;
    }
    state->won = state->terms.smallest <= state->lab.limit;
}

static void draw_terms(const struct state *state)
{
    print_move_to_row(3);
    figures_print_list('+', 5);
    if (state->first_shown + workings()->list.count <= state->terms.count &&
        print_y() < PRINT_ROW(5)) {
        print_plain('+');
    }
}

SCREEN terms_lab = {
    TOLD(lab),
    .text = TEXT("Terms\tof n\n"
                 "n = [{lab.n}]\n"
                 "From term [{first_shown}] of {terms.count}:\n\n\n\n"
                 "under rule [{rule_dial_print(dial)}]" CHANGE_OR_BACK),
    FORM(ANY_N, FIELD(first_shown, 1, TAKEAWAY_MAX_OPENINGS), RULE_FIELD),
    .open = open,
    .solve = solve,
    .draw = draw_terms,
};

static void draw_own_binary(const struct state *state)
{
    const uint8_t *ones = workings()->list.ones;

    print_move_to_row(2);
    for (uint8_t index = state->terms.digits; index != 0; index--) {
        figures_print_digit((ones[index / 8] >> index % 8) & 1, false, false);
    }
    if (print_y() < PRINT_ROW(5)) {
        print(TEXT("\nA 1 for each term,\nwith H1 on the right"));
    }
}

SCREEN own_binary_lab = {
    TOLD(lab),
    .text = TEXT("Own binary\tin [{rule_dial_print(dial)}]\n"
                 "n = [{lab.n}]" CHANGE_OR_BACK),
    FORM(RULE_FIELD, ANY_N),
    .open = open,
    .solve = solve,
    .draw = draw_own_binary,
};

SCREEN verdict_lab = {
    TOLD(lab),
    .text = TEXT("Verdict\tfor [{rule_dial_print(dial)}]\r"
                 "n = [{lab.n}]\r"
                 "limit [{lab.limit}]\r"
                 "Least term {terms.smallest}\n"
                 "{won?Within the limit:\ntake it, and win."
                 "|Over the limit:\nthe mover loses.}" CHANGE_OR_BACK),
    FORM(RULE_FIELD, ANY_N, FIELD(lab.limit, 1, FIELD_HUGE)),
    .open = open,
    .solve = solve,
};
