#include "math/josephus.h"

#include "base/digits.h"
#include "base/rom.h"

OUT_OF_LINE uint32_t josephus_every_second(uint32_t n)
{
    const uint32_t h = n ^ digits_leading_bit(n);

    return h << 1 | 1;
}

OUT_OF_LINE uint32_t josephus_fixed_point(uint32_t n)
{
    uint32_t ones = 0;

    for (; n != 0; n >>= 1) {
        if (n & 1) {
            ones = ones << 1 | 1;
        }
    }
    return ones;
}

/* Plays the count backwards, from the circle in which the seat is next out. Each removal undone
 * adds one seat and leaves k - 1 fewer after ours, until ours wraps round to the front: so one
 * division finds the next wrap, and no value passes n. */
uint32_t josephus_out(uint32_t n, uint8_t k, uint32_t i)
{
    const uint8_t skipped = (uint8_t)(k - 1);
    uint32_t size = n - i;
    uint8_t seat = k;

    if (skipped == 0) {
        return i;
    }
    for (;;) {
        size++;
        while (seat > size) {
            seat = (uint8_t)(seat - size);
        }
        uint32_t until_wrap = size - seat;
        const uint8_t spare = digits_drop_last(&until_wrap, skipped);
        const uint32_t to_grow = n - size;
        if (until_wrap >= to_grow) {
            return seat + to_grow * k;
        }
        size += until_wrap;
        seat = (uint8_t)(skipped - spare);
    }
}

uint32_t josephus_survivor(uint32_t n, uint8_t k)
{
    if (k == 2) {
        return josephus_every_second(n);
    }
    return josephus_out(n, k, n);
}
