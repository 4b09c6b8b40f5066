/* The two pockets share a save. The larger reads the smaller's format by itself. These serve the
 * other direction, in which the smaller chip has only the first half of the cells. */
#pragma once

#include <stdint.h>

/* Brings format 1's record, in the first half of a pocket128's EEPROM, up to that of format 2. */
void pockets_lend(uint8_t *eeprom);

/* The reverse, once a pocket has changed the first half. Sections that format 1 lacks are kept, but
 * for the bookmark if the learner has moved on. */
void pockets_take_back(uint8_t *eeprom);
