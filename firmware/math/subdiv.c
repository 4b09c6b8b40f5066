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

/* The lowest option of n that is marked lost, or 0. */
static uint16_t lowest_lost_option(const struct subdiv_sets *sets, uint16_t n, const uint8_t *lost)
{
    uint16_t lowest = UINT16_MAX;
    uint16_t set = sets->subtract;

    /* Options are numbered from 0 here, so that dividing rounds down. */
    const uint16_t m = n - 1;
    for (uint8_t dividing = 0; dividing < 2; dividing++, set = sets->divide) {
        for (uint8_t member = 0; set != 0; member++, set >>= 1) {
            if (set & 1) {
                /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): no set holds 0 */
                const uint16_t option = (uint16_t)(dividing ? m / member : m - member);
                if (option < m && option < lowest && subdiv_is_marked(lost, option + 1)) {
                    lowest = option;
                }
            }
        }
    }
    return (uint16_t)(lowest + 1);
}

void subdiv_sieve(const struct subdiv_sets *sets, uint16_t n, uint8_t lost[SUBDIV_SIEVE_BYTES])
{
    memset(lost, 0, SUBDIV_SIEVE_BYTES);
    for (uint16_t m = 1; m <= n; m++) {
        if (lowest_lost_option(sets, m, lost) == 0) {
            lost[m / 8] |= bit_of(m);
        }
    }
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
        subdiv_sieve(sets, (uint16_t)n, lost);
        return lowest_lost_option(sets, (uint16_t)n, lost);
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
