/* Positional notation. */
#pragma once

#include <stdint.h>

#define DIGITS_MAX 32

/* Divides *n by `base` (1..127) and returns the remainder. Far quicker than `/` on the chip. */
uint8_t digits_drop_last(uint32_t *n, uint8_t base);

/* Writes n in `base` (2..10), last digit first, and returns how many: 0 has no digits. */
uint8_t digits_of(uint32_t n, uint8_t base, uint8_t digits[DIGITS_MAX]);

/* The greatest 2^m <= n. Needs n >= 1. */
uint32_t digits_leading_bit(uint32_t n);

/* Hands each of its decimal digits to `put`, the first first. */
void digits_spell(uint32_t number, void (*put)(char));
