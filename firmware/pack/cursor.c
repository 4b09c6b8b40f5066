#include "pack/cursor.h"

#include <string.h>

#include "base/rom.h"
#include "pack/format.h"

#define MOST_BYTES 5 /* of a number */

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "fields are read as they lie");

OUT_OF_LINE void cursor_skip(struct cursor *cursor, uint32_t count)
{
    if (count > (content_at_t)(cursor->end - cursor->at)) {
        cursor->failed = true;
    } else {
        cursor->at += (content_at_t)count;
    }
}

OUT_OF_LINE void cursor_read(struct cursor *cursor, void *bytes, uint8_t count)
{
    content_at_t at = cursor->at;

    cursor_skip(cursor, count);
    if (cursor->failed) {
        memset(bytes, 0, count);
    } else {
        content_read(at, bytes, count);
    }
}

OUT_OF_LINE uint8_t cursor_byte(struct cursor *cursor)
{
    uint8_t byte;

    cursor_read(cursor, &byte, 1);
    return byte;
}

OUT_OF_LINE uint32_t cursor_number(struct cursor *cursor)
{
    uint32_t number = 0;

    for (uint8_t left = MOST_BYTES; left != 0; left--) {
        uint8_t byte = cursor_byte(cursor);
        number |= byte % PACK_MORE_FOLLOW;
        if (byte < PACK_MORE_FOLLOW) {
            return number;
        }
        number *= PACK_MORE_FOLLOW;
    }
    cursor->failed = true;
    return 0;
}

OUT_OF_LINE void cursor_part(struct cursor *cursor, struct cursor *part)
{
    uint32_t length = cursor_number(cursor);

    part->at = cursor->at;
    cursor_skip(cursor, length);
    part->end = cursor->at;
    part->failed = cursor->failed;
}
