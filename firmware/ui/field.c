#include "ui/field.h"

#include "base/digits.h"

#define REPEATS_PER_PACE 10

static ALWAYS_INLINE uint32_t least_of(const ROM struct field *field)
{
    return (uint32_t)field->least;
}

/* Measured from `least`, signed and unsigned numbers compare alike. */
static OUT_OF_LINE uint32_t span_of(const ROM struct field *field)
{
    return (field->most == FIELD_HUGE ? UINT32_MAX : field->most) - least_of(field);
}

void field_clamp(void *values, const ROM struct field *field)
{
    uint32_t number = value_get(values, field->value);

    if (number - least_of(field) > span_of(field)) {
        bool too_small = field->least > 0 && number < (uint8_t)field->least;
        value_set(values, field->value, too_small ? (uint8_t)field->least : field->most);
    }
}

static uint16_t pace_from(uint32_t number, uint16_t most, uint8_t repeats)
{
    uint16_t pace = 1;

    for (; most >= 200 && repeats >= REPEATS_PER_PACE; most /= 10) {
        if (digits_drop_last(&number, 10) != 0) {
            break;
        }
        pace = (uint16_t)(pace * 10);
        repeats = (uint8_t)(repeats - REPEATS_PER_PACE);
    }
    return pace;
}

void field_step(void *values, const ROM struct field *field, bool up, uint8_t repeats)
{
    uint32_t number = value_get(values, field->value);
    uint16_t pace = pace_from(number, field->most, repeats);
    uint32_t room = number - least_of(field);

    if (up) {
        room = span_of(field) - room;
    }
    if (pace > room) {
        pace = (uint16_t)room;
    }
    value_set(values, field->value, up ? number + pace : number - pace);
}
