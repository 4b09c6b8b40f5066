/* A form's field: one member of a screen's struct, which no key can take out of its range. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/rom.h"
#include "ui/value.h"

/* As a field's `most`, for a uint32_t: up to 4,294,967,295. A opens the digit editor on it. */
#define FIELD_HUGE UINT16_MAX

struct field {
    value_t value;
    int8_t least;
    uint16_t most;
};

#define FIELD_FITS(member, most)                                                                   \
    ((most) == FIELD_HUGE ? sizeof(member) == sizeof(uint32_t)                                     \
                          : sizeof(member) > 1 || (most) <= UINT8_MAX)

/* clang-format off */
#define FIELD(member, least, most)                                                                 \
    {VALUE_IN(struct state, member), least,                                                        \
     (most) + MUST(FIELD_FITS(((struct state *)0)->member, most))}
/* clang-format on */

/* Brings the number into range. */
void field_clamp(void *values, const ROM struct field *field);

/* Steps the number up or down. A key that has repeated steps by tens and then hundreds, changing
 * pace at round numbers. */
void field_step(void *values, const ROM struct field *field, bool up, uint8_t repeats);
