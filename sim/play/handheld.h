/* A drawing of the handheld. Its unit of length is one pixel of the display. */
#pragma once

#include "machine/machine.h"

#define HANDHELD_WIDTH 168
#define HANDHELD_HEIGHT 164

/* HANDHELD_WIDTH x HANDHELD_HEIGHT units of `scale` pixels each, as 0xRRGGBB, with no padding. */
struct drawing {
    uint32_t *pixels;
    int scale;
    const struct board_facts *board;
};

/* The colour around the handheld. */
#define HANDHELD_BACKDROP 0x1B1F27

/* Everything but the screen and the keys. */
void handheld_draw_body(const struct drawing *drawing);
void handheld_draw_screen(const struct drawing *drawing, const struct screen *screen,
                          uint8_t contrast);
void handheld_draw_key(const struct drawing *drawing, enum key key, bool down);

/* The key at that point, in units, or KEY_COUNT. */
enum key handheld_key_at(float x, float y);
