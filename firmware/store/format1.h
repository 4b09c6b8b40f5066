/* Format 1: `saved` as one record, in the cells of store/block.h. store/store.h describes the
 * three functions, and docs/saves.md the bytes. */
#pragma once

#include <stdbool.h>

bool format1_load(void); /* returns whether there was a record */
void format1_note_change(void);
bool format1_step(void);
