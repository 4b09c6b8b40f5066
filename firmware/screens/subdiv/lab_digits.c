#include "screens/subdiv/lab_digits.h"

#include "base/digits.h"
#include "screens/common/lab.h"
#include "screens/subdiv/digit_rule.h"

struct state {
    struct lab lab;
    uint8_t half_base; /* so that the base stays even */
    uint8_t divisions;
    struct digit_rule rule; /* on what those leave */
    uint8_t modulus, residue;
};

static void open(struct state *state)
{
    state->half_base = subdiv_least_member(state->lab.rule.sets.divide) / 2;
}

static void solve(struct state *state)
{
    uint8_t base = (uint8_t)(2 * state->half_base);
    uint32_t n = state->lab.n;
    uint8_t divisions = 0;

    for (; divisions < state->divisions && n != 1; divisions++) {
        n = subdiv_divide(n, base);
    }
    state->divisions = divisions;
    state->rule.n = n;
    state->rule.base = base;
    state->modulus = (uint8_t)(2 * base);
    state->residue = (uint8_t)(n % state->modulus);
    digit_rule_solve(&state->rule);
}

SCREEN digit_rule_lab = {
    TOLD(lab),
    .text = TEXT("Digit rule\tbase [{rule.base}]\n"
                 "n = [{lab.n}]\n"
                 "Step [{divisions}]: {rule.n}\n"
                 "is {residue} mod {modulus}. Less 1:\n"
                 "{digit_rule_print(&rule)}" LAST_ROW("Steps divide", "B back")),
    FORM(FIELD(half_base, 1, SUBDIV_MAX_DIVISOR / 2), ANY_N, FIELD(divisions, 0, DIGITS_MAX)),
    .open = open,
    .solve = solve,
};
