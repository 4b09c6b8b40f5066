/* Reads a line from left to right. A function that returns true has moved past what it found. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/text.h"

/* Tidies the line in place, and starts on it: small letters, no byte-order mark, one space between
 * words and none beside a comma. The line must outlive the scanning. */
void scan_start(char *line);

bool scan_at_end(void);
bool scan_char(char wanted);

/* A space, or the end of the line. */
bool scan_word_end(void);

/* These whole words and the space after them, or else nothing. */
bool scan_words(text_t words);

/* A digit's value, or SCAN_NO_DIGIT. */
#define SCAN_NO_DIGIT 100
uint8_t scan_digit(void);

/* Moves past any digits. Was that the whole of the word? */
bool scan_only_digits_left(void);

/* One or more digits, whose value fits 32 bits. */
bool scan_number(uint32_t *number);
