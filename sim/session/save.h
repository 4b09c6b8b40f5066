/* The save file: a board's EEPROM, byte for byte. Every call complains of its own failure. */
#pragma once

#include <limits.h>

#include "machine/machine.h"

#define SAVE_MAX_BYTES 4096

struct save {
    char path[PATH_MAX];
    size_t size;
    uint8_t bytes[SAVE_MAX_BYTES]; /* as in the file; blank while there is none */
};

/* Reads the file, if it exists, and checks that it could be written. A NULL path is the board's
 * file in the user's data directory. */
bool save_open(struct save *save, const char *path, const struct board_facts *board);

/* Replaces the file in one step, if the EEPROM differs from it or it does not exist. */
bool save_update(struct save *save, const uint8_t *eeprom);
