/* A pack in the chip's own flash, in the slot that content.ld makes. */
#include "hal/content.h"

#include <avr/pgmspace.h>

__attribute__((section(".pack"), used)) static const char label[8] = "PackSlot";

extern const content_at_t content_slot_room; /* the low bytes, where it is narrower than 32 bits */
extern const uint8_t content_slot[];

#ifdef __AVR_HAVE_ELPM__
#define ADDRESS_OF(symbol) pgm_get_far_address(symbol)
#define READ_BYTE(address) pgm_read_byte_far(address)
#define READ_NUMBER(address) pgm_read_dword_far(address)
#else
#define ADDRESS_OF(symbol) ((uint16_t) & (symbol))
#define READ_BYTE(address) pgm_read_byte(address)
#define READ_NUMBER(address) pgm_read_word(address)
#endif

content_at_t content_room(void)
{
    return READ_NUMBER(ADDRESS_OF(content_slot_room));
}

uint8_t content_byte(content_at_t at)
{
    return READ_BYTE(ADDRESS_OF(content_slot) + at);
}
