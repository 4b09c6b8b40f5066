/* The firmware's own code reads and writes both formats, here on an EEPROM in memory. */
#include "pockets.h"

#include <string.h>

#include "hal/eeprom.h"
#include "store/format1.h"
#include "store/format2.h"
#include "store/saved.h"

static uint8_t *cells;

uint8_t eeprom_get(uint16_t address)
{
    return cells[address];
}

void eeprom_put(uint16_t address, uint8_t value)
{
    cells[address] = value;
}

/* Values are copied as they are. The image that loads them will mend them. */
void saved_mend(void)
{
}

void pockets_lend(uint8_t *eeprom)
{
    cells = eeprom;
    format1_load(); /* for the number that its next record takes */
    if (format2_load()) {
        while (format1_step()) {
        }
    }
}

void pockets_take_back(uint8_t *eeprom)
{
    uint8_t lent[SAVED_BYTES];

    cells = eeprom;
    format2_load();
    memcpy(lent, &saved, sizeof lent);
    if (format1_load() && memcmp(lent, (const uint8_t *)&saved, sizeof lent) != 0) {
        bookmark = (struct bookmark){0};
        while (format2_step()) {
        }
    }
}
