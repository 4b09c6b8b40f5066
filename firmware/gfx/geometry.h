/* Fixed-point geometry, by calculation. A turn is 65,536, clockwise from the top. */
#pragma once

#include <stdint.h>

struct offset {
    int8_t x; /* rightwards */
    int8_t y; /* downwards */
};

/* The point `turn` of the way round an oval, by distance travelled, from its centre. The oval is
 * two half circles whose centres lie `stretch` to the left and right: 0 gives a circle. Needs
 * radius <= 31 and radius + stretch <= 63. */
struct offset geometry_oval(uint16_t turn, uint8_t radius, uint8_t stretch);
