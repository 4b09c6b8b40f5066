#include "math/takeaway.h"

#include <string.h>

#include "base/carries.h"
#include "base/digits.h"
#include "base/rom.h"
#include "base/scratch.h"

#define HUNDRED 100

uint32_t takeaway_limit(uint16_t rule, uint32_t take)
{
    uint8_t wholes = 1;
    uint32_t limit = take - 1;

    if (rule != TAKEAWAY_2X_LESS_1) {
        /* The ratio's fraction first, in two parts so that no product passes take. */
        for (wholes = 0; rule >= HUNDRED; rule -= HUNDRED) {
            wholes++;
        }
        uint32_t hundreds = take;
        const uint8_t units = digits_drop_last(&hundreds, HUNDRED);
        limit = hundreds * (uint8_t)rule + (uint16_t)(units * (uint8_t)rule) / HUNDRED;
    }
    do {
        limit += take;
        if (limit < take) {
            return UINT32_MAX;
        }
    } while (--wholes != 0);
    return limit;
}

OUT_OF_LINE void takeaway_openings_start(struct takeaway_openings *openings, uint16_t rule)
{
    /* m = 0 reaches nothing, so the first step moves on to H_1. */
    *openings = (struct takeaway_openings){.recent = {1}, .rule = rule, .index = 1, .lag = 1};
}

bool takeaway_openings_next(struct takeaway_openings *openings)
{
    uint32_t *const recent = openings->recent;
    uint32_t reach = openings->reach;
    uint8_t lag = openings->lag;

    while (reach < recent[0]) {
        reach = takeaway_limit(openings->rule, recent[--lag]);
    }
    const uint32_t next = recent[0] + recent[lag];
    if (next < recent[0]) {
        return false;
    }
    memmove(recent + 1, recent, (TAKEAWAY_RING - 1) * sizeof(*recent));
    recent[0] = next;
    openings->reach = reach;
    openings->lag = (uint8_t)(lag + 1);
    openings->index++;
    return true;
}

OUT_OF_LINE uint32_t takeaway_largest_term(uint16_t rule, uint32_t n, uint8_t *index)
{
    SCRATCH(struct takeaway_openings, openings, 1);
    uint32_t term;

    takeaway_openings_start(openings, rule);
    do {
        term = openings->recent[0];
        *index = openings->index;
    } while (takeaway_openings_next(openings) && openings->recent[0] <= n);
    return term;
}

/* Fibonacci numbers can be run backwards too, so one climb serves every term. */
static uint32_t smallest_fibonacci_term(uint32_t n)
{
    uint32_t term = 1;
    uint32_t before = 1;

    while (before <= n - term) {
        term += before;
        before = term - before;
    }
    while (term != n) {
        if (term < n) {
            n -= term;
        }
        before = term - before;
        term -= before;
    }
    return term;
}

uint32_t takeaway_smallest_term(uint16_t rule, uint32_t n)
{
    uint32_t term;
    uint8_t index;

    if (CARRIES(fast_paths) && rule <= TAKEAWAY_2X) {
        /* Below 2x the openings are the powers of two. */
        return rule == TAKEAWAY_2X ? smallest_fibonacci_term(n) : n & -n;
    }
    do {
        term = takeaway_largest_term(rule, n, &index);
        n -= term;
    } while (n != 0);
    return term;
}

uint32_t takeaway_winning_take(uint16_t rule, uint32_t n, uint32_t limit)
{
    const uint32_t term = takeaway_smallest_term(rule, n);

    return term <= limit ? term : 0;
}
