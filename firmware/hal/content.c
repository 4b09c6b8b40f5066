/* A pack in the chip's own flash, in the slot that content.ld makes. */
#include "hal/content.h"

#include <avr/pgmspace.h>

__attribute__((section(".pack"), used)) static const char label[8] = "PackSlot";

extern const uint8_t content_slot_room[sizeof(uint32_t)];
extern const uint8_t content_slot[];

#ifdef __AVR_HAVE_ELPM__
#define READ(symbol, at, bytes, count) memcpy_PF(bytes, pgm_get_far_address(symbol) + (at), count)
#else
#define READ(symbol, at, bytes, count) memcpy_P(bytes, (symbol) + (at), count)
#endif

content_at_t content_room(void)
{
    uint32_t room;

    READ(content_slot_room, 0, &room, sizeof room);
    return (content_at_t)room;
}

void content_read(content_at_t at, void *bytes, uint16_t count)
{
    READ(content_slot, at, bytes, count);
}
