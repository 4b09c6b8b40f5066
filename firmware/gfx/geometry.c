#include "gfx/geometry.h"

#include <stdbool.h>

#include "base/rom.h"

#define QUARTER_TURN 0x4000U
#define HALF_TURN 0x8000U

/* 0.2248: with it, (1 - t^2)(1 - BEND t^2) is within 0.001 of the cosine of t quarter turns. */
#define BEND 14733U

/* The oval is measured in steps of pi/2048 pixels: a quarter circle is then 1,024 times its radius.
 */
#define STEPS_PER_RADIUS 1024U
#define STEPS_PER_PIXEL 652U
#define HALF_PIXELS_PER_STEP 201U /* in 65,536ths */

/* n times a fraction given in 65,536ths. For a fraction f, ~f serves as 1 - f. */
static ALWAYS_INLINE uint16_t times(uint16_t n, uint16_t fraction)
{
    return (uint16_t)(((uint32_t)n * fraction) >> 16);
}

/* How far `turn` lies from the vertical axis, as a fraction of a quarter turn. */
static ALWAYS_INLINE uint16_t from_vertical(uint16_t turn)
{
    uint16_t fraction = (uint16_t)(turn << 2);
    return turn & QUARTER_TURN ? (uint16_t)~fraction : fraction;
}

static ALWAYS_INLINE bool in_lower_half(uint16_t turn)
{
    return (uint16_t)(turn + QUARTER_TURN) >= HALF_TURN;
}

/* radius * cos(t quarter turns), rounded, for a fraction t. */
static OUT_OF_LINE int8_t quarter_cosine(uint16_t t, uint8_t radius)
{
    uint16_t square = times(t, t);
    uint16_t cosine = times((uint16_t)~square, (uint16_t)~times(square, BEND));
    return (int8_t)((times(cosine, 2U * radius) + 1) / 2);
}

/* Finds the point in the top right quarter, a straight and then an arc, and mirrors it. */
struct offset geometry_oval(uint16_t turn, uint8_t radius, uint8_t stretch)
{
    uint16_t straight = (uint16_t)(stretch * STEPS_PER_PIXEL);
    uint16_t steps = times((uint16_t)(straight + radius * STEPS_PER_RADIUS), from_vertical(turn));
    struct offset point;

    if (steps <= straight) {
        point.x = (int8_t)((times(steps, HALF_PIXELS_PER_STEP) + 1) / 2);
        point.y = (int8_t)radius;
    } else {
        uint16_t arc = times(steps - straight, (uint16_t)(UINT16_MAX / radius));
        uint16_t t = (uint16_t)(arc * (uint16_t)(0x10000UL / STEPS_PER_RADIUS));
        point.x = (int8_t)(stretch + quarter_cosine((uint16_t)~t, radius));
        point.y = quarter_cosine(t, radius);
    }
    if (turn >= HALF_TURN) {
        point.x = (int8_t)-point.x;
    }
    if (!in_lower_half(turn)) {
        point.y = (int8_t)-point.y;
    }
    return point;
}
