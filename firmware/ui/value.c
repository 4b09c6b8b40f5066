#include "ui/value.h"

#include "base/rom.h"

OUT_OF_LINE uint32_t value_get(const void *values, value_t value)
{
    const void *member = (const uint8_t *)values + value / VALUE_TYPES;

    switch (value % VALUE_TYPES) {
    case VALUE_UINT8:
        return *(const uint8_t *)member;
    case VALUE_INT8:
        return (uint32_t) * (const int8_t *)member;
    case VALUE_UINT16:
        return *(const uint16_t *)member;
    default:
        return *(const uint32_t *)member;
    }
}

OUT_OF_LINE void value_set(void *values, value_t value, uint32_t number)
{
    uint8_t *member = (uint8_t *)values + value / VALUE_TYPES;
    uint8_t type = value % VALUE_TYPES;

    if (type == VALUE_UINT32) {
        *(uint32_t *)member = number;
    } else if (type == VALUE_UINT16) {
        *(uint16_t *)member = (uint16_t)number;
    } else {
        *member = (uint8_t)number;
    }
}
