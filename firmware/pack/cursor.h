/* A place in the pack, which cannot be moved out of the part that it was given. A read that would
 * leave it gives 0 and sets `failed`, so a caller may read a whole record and ask once. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "hal/content.h"

struct cursor {
    content_at_t at;
    content_at_t end; /* never below `at` */
    bool failed;
};

void cursor_skip(struct cursor *cursor, uint32_t count);

/* Fields of fixed width are low byte first, as the chip and the hosts hold them, so they can be
 * read straight into a struct. */
void cursor_read(struct cursor *cursor, void *bytes, uint8_t count);

uint8_t cursor_byte(struct cursor *cursor);
uint32_t cursor_number(struct cursor *cursor);

/* Passes a length and that many bytes, and gives `part` a cursor for them. */
void cursor_part(struct cursor *cursor, struct cursor *part);
