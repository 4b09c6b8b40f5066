/* A notebook's starts, folded into rows. A position's pile is the start under the cursor. */
#pragma once

#include "games/notebook.h"
#include "games/position.h"

#define GRID_WIDE_PITCH 14

/* Moves the cursor a row for Up or Down. Returns KEY_TAKEN, or any other key as it came. */
uint8_t grid_on_key(struct position *cursor, uint8_t key);

/* `print_cell` is called for each start in view that has a mark. If `wide`, it may print two
 * glyphs, and else one. */
void grid_draw(const struct position *cursor, bool wide,
               void (*print_cell)(uint8_t start, uint8_t mark, bool at_cursor));

/* "8", or "powers of 2". */
void grid_print_fold(uint32_t fold);
