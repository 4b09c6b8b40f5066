#include "math/subdiv.h"

#include <string.h>

#include "base/carries.h"
#include "base/digits.h"
#include "base/rom.h"
#include "base/scratch.h"

OUT_OF_LINE uint32_t subdiv_divide(uint32_t n, uint8_t d)
{
    if (digits_drop_last(&n, d) != 0) {
        n++;
    }
    return n;
}

/* The even digits at the low end of n - 1. */
struct even_block {
    uint8_t length;
    bool odd_digit_follows;
};

static struct even_block even_block_of(uint32_t n, uint8_t b)
{
    uint8_t length = 0;

    for (n--; n != 0; length++) {
        if (digits_drop_last(&n, b) & 1) {
            return (struct even_block){length, true};
        }
    }
    return (struct even_block){length, false};
}

uint8_t subdiv_even_block(uint32_t n, uint8_t b)
{
    return even_block_of(n, b).length;
}

/* An odd digit wins, no digit at all loses, and each even digit after that swaps the two. */
bool subdiv_digit_rule_loses(uint32_t n, uint8_t b)
{
    const struct even_block block = even_block_of(n, b);
    const bool swapped = block.length & 1;

    return swapped == block.odd_digit_follows;
}

static OUT_OF_LINE uint8_t bit_of(uint16_t position)
{
    return (uint8_t)(1 << (position % 8));
}

bool subdiv_is_marked(const uint8_t lost[SUBDIV_SIEVE_BYTES], uint16_t m)
{
    return (lost[m / 8] & bit_of(m)) != 0;
}

/* Marks those of the `count` numbers up to `last` that lie above m and within n. */
static OUT_OF_LINE void mark_ahead(uint8_t *marks, uint16_t m, uint16_t n, uint16_t last,
                                   uint8_t count)
{
    for (; count != 0 && last > m; count--, last--) {
        if (last <= n) {
            marks[last / 8] |= bit_of(last);
        }
    }
}

/* Each lost m marks the numbers that can move to it, so nothing is divided. Ahead of m a mark
 * therefore means won, and it is turned over as m passes. */
uint16_t subdiv_sieve(const struct subdiv_sets *sets, uint16_t n, uint8_t lost[SUBDIV_SIEVE_BYTES])
{
    uint16_t winning_move = 0;

    memset(lost, 0, SUBDIV_SIEVE_BYTES);
    for (uint16_t m = 1; m <= n; m++) {
        lost[m / 8] ^= bit_of(m);
        if (!subdiv_is_marked(lost, m)) {
            continue;
        }
        uint16_t subtract = sets->subtract, divide = sets->divide;
        for (uint8_t member = 0; (subtract | divide) != 0; member++, subtract >>= 1, divide >>= 1) {
            if (subtract & 1) {
                mark_ahead(lost, m, n, m + member, 1);
            }
            if (divide & 1) {
                mark_ahead(lost, m, n, m * member, member);
            }
        }
        if (winning_move == 0 && m != n && subdiv_is_marked(lost, n)) {
            winning_move = m;
        }
    }
    return winning_move;
}

bool subdiv_needs_sieve(const struct subdiv_sets *sets)
{
    return ((sets->subtract & (sets->subtract - 1)) | (sets->divide & (sets->divide - 1))) != 0;
}

uint8_t subdiv_least_member(uint16_t set)
{
    uint8_t member = 0;

    for (; (set & 1) == 0; set >>= 1) {
        member++;
    }
    return member;
}

uint32_t subdiv_winning_move(const struct subdiv_sets *sets, uint32_t n)
{
    if (subdiv_needs_sieve(sets)) {
        SCRATCH(uint8_t, lost, SUBDIV_SIEVE_BYTES);
        return subdiv_sieve(sets, (uint16_t)n, lost);
    }
    const uint8_t a = subdiv_least_member(sets->subtract);
    const uint8_t b = subdiv_least_member(sets->divide);
    const uint32_t divided = subdiv_divide(n, b);

    if (CARRIES(fast_paths) && a == 1 && b % 2 == 0 && n > 1) {
        if (subdiv_digit_rule_loses(divided, b)) {
            return divided;
        }
        return n % 2 == 0 ? n - 1 : 0; /* every even n wins, and an odd one only by dividing */
    }
    struct grundy values;
    subdiv_grundy_around(n, a, b, &values);
    uint32_t lowest = values.recent[a] == 0 ? n - a : 0;
    if (values.divided == 0 && (lowest == 0 || divided < lowest)) {
        lowest = divided;
    }
    return lowest;
}
