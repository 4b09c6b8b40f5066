#pragma once

#include <stdbool.h>

#include "text/lines.h"

/* No character's stand-in has more than twice its bytes. */
#define GLYPHS_SIZE (2 * LINE_LIMIT + 1)

/* Turns a line from sim/text/lines.h into the font's glyphs, or refuses one that the font lacks. */
bool glyphs_from_line(const char *line, char glyphs[GLYPHS_SIZE]);

/* Prints glyphs as UTF-8. */
void glyphs_print(const char *glyphs, size_t length);
