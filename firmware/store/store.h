/* Keeps `saved` in the EEPROM, whole through any power cut. See docs/saves.md. */
#pragma once

#include <stdbool.h>

#include "store/block.h"
#include "store/saved.h"

/* Fills `saved` from the newest whole record, or else with zeros. Writes nothing. */
void store_load(void);

/* Whether store_load found a save that it could use. */
bool store_was_found(void);

/* Must be called between any change to `saved` and the next store_step. */
void store_note_change(void);

/* Saves one more byte, starting at most one write. Returns false, having written nothing, once
 * the newest record equals `saved`. */
bool store_step(void);
