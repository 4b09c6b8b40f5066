#include "screens/josephus/ring.h"

#include "gfx/canvas.h"
#include "gfx/geometry.h"
#include "screens/common/workings.h"
#include "ui/print.h"

#define MOST_ON_A_RING 10
#define MOST_NUMBERED 16
#define CENTRE_Y 28
#define RADIUS 22
#define RING_CENTRE_X 30
#define OVAL_STRETCH 34
#define MARKER 3

/* One seat, centred on (x, y): a number, or with none a small square. */
static void draw_seat(uint8_t x, uint8_t y, uint8_t number, bool out, bool framed, bool dark)
{
    static const ROM uint8_t square[MARKER] = {0x07, 0x05, 0x07};
    uint8_t half_width = MARKER / 2;
    uint8_t half_height = MARKER / 2;

    if (number != 0) {
        half_width = number > 9 ? FONT_WIDTH : FONT_WIDTH / 2;
        half_height = FONT_HEIGHT / 2;
    }
    uint8_t left = (uint8_t)(x - half_width);
    uint8_t top = (uint8_t)(y - half_height);
    uint8_t width = (uint8_t)(2 * half_width + 1);
    uint8_t height = (uint8_t)(2 * half_height + 1);

    if (out) {
        canvas_disc(x, y, number != 0);
    } else if (number != 0) {
        print_move(left, top);
        print_number(number);
    } else if (!dark) {
        canvas_picture(left, top, square, MARKER);
    }
    if (dark) {
        canvas_invert((uint8_t)(left - 1), (uint8_t)(top - 1), (uint8_t)(width + 2),
                      (uint8_t)(height + 2));
    }
    if (framed) {
        canvas_frame((uint8_t)(left - 2), (uint8_t)(top - 2), (uint8_t)(width + 4),
                     (uint8_t)(height + 4));
    }
}

void ring_draw(uint8_t framed, bool counting, bool renumbered)
{
    const struct circle *circle = &workings()->circle;
    bool oval = circle->size > MOST_ON_A_RING;
    uint16_t pitch = UINT16_MAX / circle->size;

    for (uint8_t i = 0; i < circle->size; i++) {
        uint8_t seat = circle->seat[i];
        uint8_t number = renumbered && i >= circle->out ? (uint8_t)(i + 1 - circle->out) : seat;
        struct offset at =
            geometry_oval((uint16_t)((uint8_t)(seat - 1) * pitch), RADIUS, oval ? OVAL_STRETCH : 0);
        draw_seat((uint8_t)((oval ? CANVAS_WIDTH / 2 : RING_CENTRE_X) + at.x),
                  (uint8_t)(CENTRE_Y + at.y), circle->size <= MOST_NUMBERED ? number : 0,
                  i < circle->out, seat == framed, counting && i == circle->speaker);
    }
    print_move(oval ? 30 : 62, 13);
}
