/* The saved variables as format 2's sections, and back. It knows nothing of the EEPROM. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define SECTIONS_ROOM 1015

/* This firmware's own sections, and after them any that it found and does not know. */
struct sections {
    uint16_t length;
    uint16_t foreign_length;
    uint8_t bytes[SECTIONS_ROOM];
};

/* Zeroes every section's variable: a new device. */
void sections_clear(void);

/* Copies each whole section that it knows to its variable, and leaves the other variables alone.
 * The whole sections that it does not know become those of `kept`. */
void sections_unpack(struct sections *kept, const uint8_t *bytes, uint16_t length);

/* Brings the own sections up to date, and returns whether that changed them. */
bool sections_pack(struct sections *sections);
