/* Writes the pack that docs/pack.md describes. */
#pragma once

#include "tools/content/draft.h"

/* A step has three texts at most, and the rest of it is under 64 bytes. */
#define PACK_MOST_BYTES ((size_t)LESSON_MOST * LESSON_MAX_STEPS * (3 * SCREEN_BYTES + 64) + 16384)

struct packed {
    uint8_t bytes[PACK_MOST_BYTES];
    size_t size;
    size_t ends[LESSON_MOST]
               [LESSON_MAX_STEPS]; /* the size of the pack, had it ended at this step */
};

/* Needs count <= LESSON_MOST. It packs the drafts' texts in place. */
void write_pack(struct draft *drafts, size_t count, struct packed *pack);
