/* Whatever the EEPROM holds, the device boots, draws and plays, and can load what it then saves.
 *
 * An input is a record's contents, which are given a right CRC, and then keys, a byte each. The
 * rest of the EEPROM is the input over and over. */
#include <stdlib.h>

#include "fake_drivers.h"
#include "hal/display.h"
#include "hal/eeprom.h"
#include "record.h"
#include "screens/screens.h"
#include "store/store.h"
#include "ui/shell.h"

#define KEYS_MAX 64

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

static uint8_t eeprom[1024];

static void require(bool holds)
{
    if (!holds) {
        abort();
    }
}

uint8_t eeprom_get(uint16_t address)
{
    return eeprom[address];
}

void eeprom_put(uint16_t address, uint8_t value)
{
    require(address >= RECORD_BLOCK_START && address < RECORD_BLOCK_END);
    eeprom[address] = value;
}

static void boot(void)
{
    store_load();
    display_set_contrast((uint8_t)(DISPLAY_CONTRAST_DEFAULT + saved.settings.contrast));
    shell_close_all();
    screens_start();
    screens_show();
}

static void save_and_load(void)
{
    uint8_t before[SAVED_BYTES];

    memcpy(before, &saved, SAVED_BYTES);
    store_note_change();
    while (store_step()) {
    }
    store_load();
    require(memcmp(before, (const uint8_t *)&saved, SAVED_BYTES) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    for (size_t cell = 0; cell < sizeof eeprom; cell++) {
        eeprom[cell] = count > 0 ? bytes[cell % count] : 0xFF;
    }
    if (count >= RECORD_CONTENTS) {
        record_write(eeprom, bytes[count - 1] * 257U, bytes);
    }
    boot();
    for (size_t at = RECORD_CONTENTS; at < count && at < RECORD_CONTENTS + KEYS_MAX; at++) {
        fake_event(bytes[at]);
    }
    save_and_load();
    return 0;
}
