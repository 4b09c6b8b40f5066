/* A number that is set digit by digit, like a combination lock. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

struct dial {
    uint32_t number;
    uint8_t width; /* in digits, at most 10 */
    uint8_t place; /* of the digit in hand; 0 is the first */
    bool refused;  /* the last turn would have left the range */
};

/* Left and Right pick a digit, and Up and Down turn that digit alone, as far as 32 bits go. */
void dial_key(struct dial *dial, uint8_t key);

/* Prints the digits from the pen, with the one in hand dark. */
void dial_print(const struct dial *dial);

/* Fills a screen's body with the dial in large type, and under it how to turn it; or after a turn
 * that was refused, the two rows of `range`. */
void dial_draw(const struct dial *dial, text_t range);
