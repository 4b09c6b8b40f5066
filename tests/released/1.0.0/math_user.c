/* A program written against math/: it calls every function, and names every constant and member. */
#include <assert.h>

#include "math/josephus.h"
#include "math/ratio.h"
#include "math/recurrence.h"
#include "math/subdiv.h"
#include "math/takeaway.h"

static void josephus(void)
{
    assert(JOSEPHUS_MAX_STEP >= 99);
    assert(josephus_every_second(100) == 73);
    assert(josephus_fixed_point(342) == 31);
    assert(josephus_out(41, 3, 40) == 16);
    assert(josephus_survivor(41, 3) == 31);
}

static void recurrence(void)
{
    const struct recurrence book = {
        .radix = 3, .multiplier = 10, .alpha = {0, 34, 5}, .beta = {76, -2, 8}};
    int32_t value;

    assert(RECURRENCE_MAX_RADIX >= 10 && RECURRENCE_MAX_MULTIPLIER >= 10);
    assert(RECURRENCE_MAX_TERM >= 99);
    assert(recurrence_value(&book, 19, &value) && value == 1258);
    assert(!recurrence_value(&book, UINT32_MAX, &value));
}

static void takeaway(void)
{
    struct takeaway_openings openings;
    uint8_t index;

    assert(TAKEAWAY_MAX_RATIO >= 500 && TAKEAWAY_MAX_OPENINGS >= 103 && TAKEAWAY_RING >= 9);
    assert(takeaway_limit(TAKEAWAY_X, 4) == 4 && takeaway_limit(TAKEAWAY_2X_LESS_1, 4) == 7);
    assert(takeaway_limit(250, 3) == 7);
    takeaway_openings_start(&openings, TAKEAWAY_2X);
    while (openings.index < 6) {
        assert(takeaway_openings_next(&openings));
    }
    assert(openings.recent[0] == 13 && openings.recent[1] == 8 && openings.rule == TAKEAWAY_2X);
    assert(openings.recent[openings.lag] == 5 && openings.reach == 10);
    assert(takeaway_largest_term(TAKEAWAY_2X, 19, &index) == 13 && index == 6);
    assert(takeaway_smallest_term(TAKEAWAY_2X, 20) == 2);
    assert(takeaway_winning_take(TAKEAWAY_2X, 31, 18) == 2);
    assert(takeaway_winning_take(TAKEAWAY_2X, 13, 12) == 0);
    assert(ratio_thousandths(13, 8) == 1625);
}

static void subdiv(void)
{
    const struct subdiv_sets pair = {.subtract = 1 << 1, .divide = 1 << 2};
    const struct subdiv_sets sets = {.subtract = 1 << 1 | 1 << 2, .divide = 1 << 2 | 1 << 3};
    uint8_t lost[SUBDIV_SIEVE_BYTES];
    struct grundy values;

    assert(SUBDIV_MAX_SUBTRAHEND >= 9 && SUBDIV_MAX_DIVISOR >= 10 && SUBDIV_MAX_MEMBERS >= 3);
    assert(SUBDIV_SIEVE_MAX >= 1000 && GRUNDY_RECENT >= 10 && GRUNDY_WIDTH(1) > 0);
    assert(subdiv_divide(13, 3) == 5);
    assert(subdiv_even_block(13, 2) == 2 && !subdiv_digit_rule_loses(13, 2));
    assert(subdiv_grundy(8, 1, 4) == 2);
    subdiv_grundy_around(8, 1, 4, &values);
    assert(values.recent[0] == 2 && values.recent[8] == GRUNDY_NO_MOVE && values.divided == 1);
    subdiv_sieve(&sets, 30, lost);
    assert(subdiv_is_marked(lost, 13) && !subdiv_is_marked(lost, 14));
    assert(subdiv_needs_sieve(&sets) && !subdiv_needs_sieve(&pair));
    assert(subdiv_least_member(sets.divide) == 2);
    assert(subdiv_winning_move(&pair, 6) == 3 && subdiv_winning_move(&sets, 13) == 0);
}

int main(void)
{
    josephus();
    recurrence();
    takeaway();
    subdiv();
    return 0;
}
