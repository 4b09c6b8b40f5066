/* The firmware's font, as the simulator needs it: by character and by shape. */
#pragma once

#include <stdint.h>

#include "gfx/font.h"

/* A byte a column, from the left; a byte's low bit is its top pixel. 0 outside the font. */
uint64_t glyph_shape(char glyph);

/* The glyph of that shape, or 0. A space has no shape. */
char glyph_shaped(uint64_t shape);

struct spelling {
    char utf8[4];
};

struct spelling glyph_spelling(char glyph);
