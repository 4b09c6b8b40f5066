#include "pack/progress.h"

#include <stdbool.h>

#include "pack/lessons.h"

#define PASSED_BITS (16 - LESSON_TAG_BITS)

_Static_assert(PROGRESS_FINISHED == (1 << PASSED_BITS) - 1, "it is the mask of its bits too");
_Static_assert(LESSON_MOST <= PROGRESS_RECORDS && LESSON_MAX_STEPS <= PROGRESS_FINISHED,
               "every place in every lesson can be kept");

static uint8_t passed_in(const uint8_t *record)
{
    return record[0] & PROGRESS_FINISHED;
}

static uint16_t tag_in(const uint8_t *record)
{
    return (uint16_t)((uint16_t)record[1] << 8 | record[0]) >> PASSED_BITS;
}

static bool is_in_pack(uint16_t tag)
{
    for (uint8_t index = 0; index < lesson_count(); index++) {
        struct lesson lesson;
        lesson_find(index, &lesson);
        if (lesson.tag == tag) {
            return true;
        }
    }
    return false;
}

/* The offset of the lesson's record, or PROGRESS_BYTES. */
static uint8_t find(const uint8_t *records, uint16_t tag)
{
    uint8_t at = 0;

    while (at < PROGRESS_BYTES && (passed_in(records + at) == 0 || tag_in(records + at) != tag)) {
        at = (uint8_t)(at + 2);
    }
    return at;
}

uint8_t progress_of(const uint8_t records[PROGRESS_BYTES], uint16_t tag)
{
    uint8_t at = find(records, tag);
    return at < PROGRESS_BYTES ? passed_in(records + at) : 0;
}

static uint8_t find_spare(const uint8_t *records)
{
    uint8_t at = 0;

    for (; at < PROGRESS_BYTES; at = (uint8_t)(at + 2)) {
        if (passed_in(records + at) == 0) {
            return at;
        }
    }
    /* A pack has no more lessons than there are records, so the last will do if no other does. */
    for (at = 0; at < PROGRESS_BYTES - 2 && is_in_pack(tag_in(records + at));
         at = (uint8_t)(at + 2)) {
    }
    return at;
}

void progress_set(uint8_t records[PROGRESS_BYTES], uint16_t tag, uint8_t passed)
{
    uint8_t at = find(records, tag);
    uint16_t record = passed == 0 ? 0 : (uint16_t)(tag << PASSED_BITS | passed);

    if (at == PROGRESS_BYTES) {
        if (passed == 0) {
            return;
        }
        at = find_spare(records);
    }
    records[at] = (uint8_t)record;
    records[at + 1] = (uint8_t)(record >> 8);
}
