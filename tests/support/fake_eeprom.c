#include "fake_eeprom.h"

#include <string.h>

#include "hal/eeprom.h"

struct fake_eeprom fake_eeprom;

void fake_eeprom_blank(void)
{
    memset(&fake_eeprom, 0, sizeof fake_eeprom);
    memset(fake_eeprom.cell, 0xFF, sizeof fake_eeprom.cell);
}

uint8_t eeprom_get(uint16_t address)
{
    return fake_eeprom.cell[address];
}

void eeprom_put(uint16_t address, uint8_t value)
{
    if (fake_eeprom.cell[address] == value) {
        return;
    }
    fake_eeprom.cell[address] = value;
    fake_eeprom.writes[address]++;
    fake_eeprom.all_writes++;
    fake_eeprom.last_written = address;
}
