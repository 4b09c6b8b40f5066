/* A text of the pack. */
#pragma once

#include <stdint.h>

#include "pack/cursor.h"
#include "pack/format.h"

struct prose {
    content_at_t at;
    uint16_t length;       /* packed; 0 if there is no text */
    uint8_t rows, columns; /* the most that it may fill */
};

/* Passes a text, and notes where it is. */
void prose_read(struct cursor *cursor, uint8_t rows, uint8_t columns, struct prose *prose);

/* Hands each character to `put`, in order: a glyph, \n or PACK_DARK. Whatever the pack holds, they
 * keep to the rows and columns, and dark type ends within its row. A text that breaks a rule is cut
 * short at the space before. */
void prose_unpack(const struct prose *prose, void (*put)(char));
