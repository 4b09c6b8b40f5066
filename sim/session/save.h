/* The save file: a board's EEPROM, byte for byte, held by one program at a time. */
#pragma once

#include <limits.h>

#include "machine/machine.h"

#define SAVE_MAX_BYTES 4096

struct save {
    char path[PATH_MAX];           /* with its links resolved, so that replacing it keeps them */
    int file;                      /* open, for the lock on it */
    bool is_new;                   /* it was made by save_open */
    size_t size, stored;           /* the EEPROM's bytes, and the file's: 0, or either pocket's */
    uint8_t bytes[SAVE_MAX_BYTES]; /* the EEPROM as last stored, then any more of the file */
};

/* Locks the file, reads it, and checks that it could be written; or else complains. A NULL path is
 * the board's file in the user's data directory. */
bool save_open(struct save *save, const char *path, const struct board_facts *board);

/* Replaces the file in one step, if the EEPROM differs from it or it is empty. On failure the file
 * is as it was, and errno says why. */
bool save_update(struct save *save, const uint8_t *eeprom);

void save_close(struct save *save);
