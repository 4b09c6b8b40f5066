#include "base/digits.h"

#include "base/rom.h"

#define DECIMAL_DIGITS 10

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "division starts from the last byte");

/* Long division, a byte at a time so that the quotient's leading zeros cost little. */
OUT_OF_LINE uint8_t digits_drop_last(uint32_t *n, uint8_t base)
{
    uint8_t *byte = (uint8_t *)(n + 1);
    uint8_t remainder = 0;

    do {
        uint8_t bits = *--byte;
        if (remainder == 0 && bits < base) {
            remainder = bits;
            *byte = 0;
            continue;
        }
        /* The byte's bits move up into the remainder, and the quotient's follow them in. */
        for (uint8_t count = 8; count != 0; count--) {
            remainder = (uint8_t)(remainder << 1);
            if (bits & 0x80) {
                remainder |= 1;
            }
            bits = (uint8_t)(bits << 1);
            if (remainder >= base) {
                remainder = (uint8_t)(remainder - base);
                bits |= 1;
            }
        }
        *byte = bits;
    } while (byte != (uint8_t *)n);
    return remainder;
}

uint8_t digits_of(uint32_t n, uint8_t base, uint8_t digits[DIGITS_MAX])
{
    uint8_t count = 0;

    while (n != 0) {
        digits[count++] = digits_drop_last(&n, base);
    }
    return count;
}

OUT_OF_LINE uint32_t digits_leading_bit(uint32_t n)
{
    uint32_t bit = 1;

    while ((n >>= 1) != 0) {
        bit <<= 1;
    }
    return bit;
}

void digits_spell(uint32_t number, void (*put)(char))
{
    uint8_t digits[DECIMAL_DIGITS];
    uint8_t *digit = digits;

    do {
        *digit++ = digits_drop_last(&number, 10);
    } while (number != 0);
    do {
        put((char)('0' + *--digit));
    } while (digit != digits);
}
