/* What the two recurrence labs share. In both, the first field picks a preset and the second is n.
 * Changing what a preset set makes it the learner's own, which is kept until the power goes. */
#pragma once

#include "math/recurrence.h"

/* As a preset. Its field brings this down to the last choice. */
#define PRESET_OWN UINT8_MAX

#define FIRST_FIELD_OF_A_PRESET 2

/* clang-format off */
#define TERM_FIELD(member) FIELD(member, -RECURRENCE_MAX_TERM, RECURRENCE_MAX_TERM)
/* clang-format on */

struct result {
    bool fits;
    uint32_t value; /* signed */
};

void result_solve(struct result *result, uint32_t n, const struct recurrence *recurrence);
void result_print(const struct result *result);

/* An `on_key`, for while a preset is on show. It asks first if there is an own one to lose. */
uint8_t presets_on_key(uint8_t *preset, uint8_t key, bool has_own);
