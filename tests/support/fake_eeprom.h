/* hal/eeprom.h on the host. */
#pragma once

#include <stdint.h>

#define FAKE_EEPROM_BYTES 4096

struct fake_eeprom {
    uint8_t cell[FAKE_EEPROM_BYTES];
    uint32_t writes[FAKE_EEPROM_BYTES];
    uint32_t all_writes;
    uint16_t last_written;
};

extern struct fake_eeprom fake_eeprom;

/* Every cell 0xFF, and never written. */
void fake_eeprom_blank(void);
