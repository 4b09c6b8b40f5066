/* The digit rule, for -1 or an even divisor: its lab and its Why. */
#include "base/digits.h"
#include "screens/catalogue.h"
#include "screens/choice.h"
#include "screens/phrases.h"
#include "screens/study.h"

/* x - 1 ends in m even digits. */
static void solve_digits(void)
{
    slate_put8(subdiv_even_block(slate('x'), slate8('b')), 'm');
    slate_put8(!subdiv_digit_rule_loses(slate('x'), slate8('b')), 'w');
}

void phrase_digit_rule(void)
{
    phrase_digits(slate('x') - 1, slate8('b'), 0, slate8('m'));
    print(TEXT("{m?{w?no digits}}\n"
               "%m even at end: &w"));
}

/* The field q counts the even bases from 2, and t the divisions, each of which drops the last
 * digit of x - 1. x is c modulo v. */
static void solve_lab(void)
{
    uint8_t b = (uint8_t)(2 * slate8('q') + 2);
    uint32_t n = slate('n');
    uint8_t steps = 0;

    slate_put8(b, 'b');
    for (; steps < slate8(SLATE_STEP) && n != 1; steps++) {
        n = subdiv_divide(n, b);
    }
    slate_put8(steps, SLATE_STEP);
    slate_put(n, 'x');
    slate_put8((uint8_t)(2 * b), 'v');
    slate_put8(digits_drop_last(&n, (uint8_t)(2 * b)), 'c');
    solve_digits();
}

SCREEN digit_rule_lab = {
    .text = TEXT("Digit rule\tbase [%b]\n"
                 "n = [%n]\n"
                 "Step [%t]: %x\n"
                 "is %c mod %v. Less 1:\n"
                 "&e\vSteps divide\tB back"),
    .fields =
        FIELDS({'q', 0, SUBDIV_MAX_DIVISOR / 2 - 1}, ANY_N_FIELD, {SLATE_STEP, 0, DIGITS_MAX}),
    .solve = solve_lab,
};

static void solve_why(void)
{
    study_solve();
    solve_digits();
}

SCREEN digit_rule_why = {
    .text = TEXT("Why? %x-1, base %b\n"
                 "{p?\n&e\n\n"
                 "{w?No move wins|So &m %y}."
                 "|An odd last digit is\n"
                 "won; no digit at all\n"
                 "is lost. Dividing\n"
                 "drops an even digit,\n"
                 "so each of those\n"
                 "swaps won and lost.}" STUDY_KEYS),
    .fields = FIELDS({SLATE_PAGE, 0, 1}),
    .solve = solve_why,
    .on_key = study_on_key,
};
