/* The picture of the workings' circle: a ring, or an oval across the screen when the seats need the
 * room. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Frames one seat, and darkens the next to speak if the count is on. A renumbered ring shows the
 * seats that are in as a new circle from 1. Leaves the pen at the corner of the space for words:
 * four rows of 11 glyphs. */
void ring_draw(uint8_t framed, bool counting, bool renumbered);
