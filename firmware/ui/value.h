/* How a text or a field names a member of a struct: one byte, made of its offset and its type.
 * A name that the struct lacks, a type that is not listed here, or a member beyond the first 64
 * bytes fails the build. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint8_t value_t;

enum value_type { VALUE_UINT8, VALUE_INT8, VALUE_UINT16, VALUE_UINT32, VALUE_TYPES };

/* clang-format off */
#define VALUE_TYPE(member) _Generic(member,                                                        \
    bool: VALUE_UINT8, uint8_t: VALUE_UINT8, int8_t: VALUE_INT8,                                   \
    uint16_t: VALUE_UINT16, uint32_t: VALUE_UINT32)
/* clang-format on */

/* 0, or else an error at compile time. */
#define MUST(condition) (0 * sizeof(char[(condition) ? 1 : -1]))

#define VALUE_IN(type, member)                                                                     \
    (value_t)(offsetof(type, member) * VALUE_TYPES + VALUE_TYPE(((type *)0)->member) +             \
              MUST(offsetof(type, member) < 256 / VALUE_TYPES))

/* A signed number comes and goes in two's complement. */
uint32_t value_get(const void *values, value_t value);
void value_set(void *values, value_t value, uint32_t number);
