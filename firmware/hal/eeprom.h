#pragma once

#include <stdint.h>

/* Both first wait for the last write to end. */
uint8_t eeprom_get(uint16_t address);

/* Starts a write of 3.4 ms, unless the cell already holds that value. */
void eeprom_put(uint16_t address, uint8_t value);
