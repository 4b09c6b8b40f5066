/* A screen as a picture: each pixel enlarged, with a margin, in the colours of the board's glass.
 */
#pragma once

#include "machine/machine.h"

#define PICTURE_SCALE 4
#define PICTURE_MARGIN 3 /* in the screen's pixels */
#define PICTURE_WIDTH ((SCREEN_WIDTH + 2 * PICTURE_MARGIN) * PICTURE_SCALE)
#define PICTURE_HEIGHT ((SCREEN_HEIGHT + 2 * PICTURE_MARGIN) * PICTURE_SCALE)

struct colour {
    uint8_t red, green, blue;
};

/* Two colours, for a pixel of 0 and of 1. */
const struct colour *picture_palette(const struct board_facts *board);

/* Row y of the picture, as indices into the palette. */
void picture_row(const struct screen *screen, int y, uint8_t row[PICTURE_WIDTH]);

/* Complains of its own failure. */
bool picture_write_png(const char *path, const struct screen *screen,
                       const struct board_facts *board);
