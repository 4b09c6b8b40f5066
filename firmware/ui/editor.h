/* Editing a large number digit by digit. */
#pragma once

#include <stdint.h>

#include "base/text.h"

/* Opens the editor on a number of the slate, for any value from 1 to 4,294,967,295. */
void editor_open(char letter);

/* For a screen with an editor of its own: `width` digits, starting at `value`. The two rows of
 * `range` explain a turn that is refused. */
void editor_start(uint32_t value, uint8_t width, text_t range);
uint32_t editor_value(void);
void editor_draw(void);

/* Left and Right pick a digit, and Up and Down turn that digit alone. A turn that would leave the
 * range is refused. */
void editor_key(uint8_t key, uint32_t least, uint32_t most);
