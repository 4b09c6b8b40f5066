#include "pack/cursor.h"

#include "base/rom.h"
#include "pack/format.h"

#define BITS_A_BYTE 7
#define NUMBER_BITS 32

OUT_OF_LINE bool cursor_at_end(const struct cursor *cursor)
{
    return cursor->at == cursor->end;
}

OUT_OF_LINE uint8_t cursor_byte(struct cursor *cursor)
{
    if (cursor->at == cursor->end) {
        cursor->failed = true;
        return 0;
    }
    return content_byte(cursor->at++);
}

OUT_OF_LINE uint32_t cursor_number(struct cursor *cursor)
{
    uint32_t number = 0;

    for (uint8_t shift = 0; shift < NUMBER_BITS; shift = (uint8_t)(shift + BITS_A_BYTE)) {
        uint8_t byte = cursor_byte(cursor);
        number |= (uint32_t)(byte % PACK_MORE_FOLLOW) << shift;
        if (byte < PACK_MORE_FOLLOW) {
            return number;
        }
    }
    cursor->failed = true;
    return 0;
}

OUT_OF_LINE uint16_t cursor_number_to(struct cursor *cursor, uint16_t most)
{
    uint32_t number = cursor_number(cursor);

    if (number > most) {
        cursor->failed = true;
        return 0;
    }
    return (uint16_t)number;
}

OUT_OF_LINE void cursor_part(struct cursor *cursor, struct cursor *part)
{
    uint32_t length = cursor_number(cursor);

    if (length > (content_at_t)(cursor->end - cursor->at)) {
        cursor->failed = true;
        length = 0;
    }
    *part = *cursor;
    cursor->at += (content_at_t)length;
    part->end = cursor->at;
}
