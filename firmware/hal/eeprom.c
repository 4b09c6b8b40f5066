#include "hal/eeprom.h"

#include "hal/chip.h"

OUT_OF_LINE uint8_t eeprom_get(uint16_t address)
{
    loop_until_bit_is_clear(EECR, EEPE);
    EEAR = address;
    EECR |= _BV(EERE);
    return EEDR;
}

void eeprom_put(uint16_t address, uint8_t value)
{
    if (eeprom_get(address) == value) {
        return;
    }
    EEDR = value;
    cli();
    EECR = _BV(EEMPE);
    EECR |= _BV(EEPE);
    EECR |= _BV(EERIE);
    sei();
}

/* Only wakes the loop. CBI changes no register or flag, so there is nothing to save. */
ISR(EE_READY_vect, ISR_NAKED)
{
    __asm__ volatile("cbi %0, %1\n\treti" : : "I"(_SFR_IO_ADDR(EECR)), "I"(EERIE));
}
