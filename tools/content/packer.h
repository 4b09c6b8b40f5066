/* Writes the pack that firmware/lessons/pack.h describes. */
#pragma once

#include "tools/content/draft.h"

#define PACK_MOST_BYTES ((size_t)PROGRESS_RECORDS * MAX_STEPS * (2 * SCREEN_BYTES + 64) + 2048)

struct packed {
    uint8_t bytes[PACK_MOST_BYTES];
    size_t size;
    size_t ends[PROGRESS_RECORDS][MAX_STEPS]; /* where each step of each lesson ends */
};

/* Needs count <= PROGRESS_RECORDS. It byte-pair codes the drafts' texts in place. */
void pack_drafts(struct draft *drafts, size_t count, struct packed *pack);
