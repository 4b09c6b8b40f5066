#include "handheld.h"

#include <math.h>
#include <string.h>

#include "screen/glyphs.h"
#include "screen/picture.h"

#define BODY 0x1F7A80
#define BODY_LIGHT 0x4FA9AC
#define BODY_DARK 0x124A50
#define BEZEL 0x22262E
#define CREAM 0xF4EBD7
#define AMBER 0xF2A93B
#define BLACK 0x000000
#define WHITE 0xFFFFFF

#define GLASS_X 20
#define GLASS_Y 17

/* A box with round corners, by its centre and half its size. A disc is one that is all corner. */
struct shape {
    float x, y, half_width, half_height, radius;
};

static const struct button {
    float x, y, radius;
    uint32_t colour;
    int8_t points_x, points_y; /* an arrow's direction */
    const char *name;
} buttons[KEY_COUNT] = {
    [KEY_UP] = {44, 113, 7, 0x2B303A, 0, -1, NULL},
    [KEY_DOWN] = {44, 141, 7, 0x2B303A, 0, 1, NULL},
    [KEY_LEFT] = {30, 127, 7, 0x2B303A, -1, 0, NULL},
    [KEY_RIGHT] = {58, 127, 7, 0x2B303A, 1, 0, NULL},
    [KEY_A] = {139, 118, 9.5F, AMBER, 0, 0, "A"},
    [KEY_B] = {115, 130, 9.5F, CREAM, 0, 0, "B"},
};

static struct shape disc(float x, float y, float radius)
{
    return (struct shape){x, y, radius, radius, radius};
}

static uint32_t mix(uint32_t under, uint32_t over, float share)
{
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        float from = (float)(under >> shift & 0xFF), to = (float)(over >> shift & 0xFF);
        mixed |= (uint32_t)lroundf(from + (to - from) * share) << shift;
    }
    return mixed;
}

static void tint(const struct drawing *drawing, int x, int y, uint32_t colour, float share)
{
    int width = HANDHELD_WIDTH * drawing->scale;
    if (share > 0 && x >= 0 && x < width && y >= 0 && y < HANDHELD_HEIGHT * drawing->scale) {
        uint32_t *pixel = &drawing->pixels[y * width + x];
        *pixel = share >= 1 ? colour : mix(*pixel, colour, share);
    }
}

/* From the shape's edge; negative inside. */
static float distance(struct shape shape, float x, float y)
{
    float across = fabsf(x - shape.x) - shape.half_width + shape.radius;
    float down = fabsf(y - shape.y) - shape.half_height + shape.radius;
    float outside = across > 0 && down > 0 ? hypotf(across, down) : fmaxf(across, down);
    return outside - shape.radius;
}

/* Fills a shape whose edge fades over `blur` units. */
static void shade(const struct drawing *drawing, struct shape shape, uint32_t colour, float opacity,
                  float blur)
{
    float scale = (float)drawing->scale;
    int left = (int)((shape.x - shape.half_width - blur) * scale);
    int right = (int)((shape.x + shape.half_width + blur) * scale);
    int top = (int)((shape.y - shape.half_height - blur) * scale);
    int bottom = (int)((shape.y + shape.half_height + blur) * scale);
    for (int y = top; y <= bottom; y++) {
        for (int x = left; x <= right; x++) {
            float edge = distance(shape, ((float)x + 0.5F) / scale, ((float)y + 0.5F) / scale);
            tint(drawing, x, y, colour, opacity * fminf(0.5F - edge / blur, 1));
        }
    }
}

static void fill(const struct drawing *drawing, struct shape shape, uint32_t colour)
{
    shade(drawing, shape, colour, 1, 1 / (float)drawing->scale);
}

static struct shape lowered(struct shape shape, float by)
{
    shape.y += by;
    return shape;
}

/* Text in the device's own font, centred on (x, y), with dots of about `size` units. */
static void letter(const struct drawing *drawing, float x, float y, float size, uint32_t colour,
                   const char *text)
{
    int dot = (int)fmaxf(1, floorf(size * (float)drawing->scale));
    int left = (int)(x * (float)drawing->scale) - ((int)strlen(text) * FONT_ADVANCE - 1) * dot / 2;
    int top = (int)(y * (float)drawing->scale) - FONT_HEIGHT * dot / 2;
    for (; *text; text++, left += FONT_ADVANCE * dot) {
        uint64_t shape = glyph_shape(*text);
        for (int across = 0; across < FONT_WIDTH * dot; across++) {
            for (int down = 0; down < FONT_HEIGHT * dot; down++) {
                bool inked = shape >> (across / dot * 8 + down / dot) & 1;
                tint(drawing, left + across, top + down, colour, inked ? 1 : 0);
            }
        }
    }
}

/* Eight seats in a ring, of which one is left. */
static void draw_emblem(const struct drawing *drawing, float x, float y, float radius, float seat,
                        uint32_t first, uint32_t others)
{
    for (int i = 0; i < 8; i++) {
        float angle = (float)i * (float)M_PI_4;
        fill(drawing, disc(x + radius * sinf(angle), y - radius * cosf(angle), seat),
             i ? others : first);
    }
}

static uint32_t glass_colour(const struct drawing *drawing, int ink)
{
    struct colour colour = picture_palette(drawing->board)[ink];
    return (uint32_t)colour.red << 16 | (uint32_t)colour.green << 8 | colour.blue;
}

void handheld_draw_body(const struct drawing *drawing)
{
    for (int i = 0; i < HANDHELD_WIDTH * HANDHELD_HEIGHT * drawing->scale * drawing->scale; i++) {
        drawing->pixels[i] = HANDHELD_BACKDROP;
    }
    struct shape body = {84, 80.5F, 80, 77, 13};
    shade(drawing, lowered(body, 3), BLACK, 0.55F, 6);
    fill(drawing, lowered(body, 1.8F), BODY_DARK);
    fill(drawing, lowered(body, -0.6F), BODY_LIGHT);
    fill(drawing, body, BODY);

    struct shape bezel = {84, 54, 73, 45, 7};
    fill(drawing, lowered(bezel, 0.6F), BODY_LIGHT);
    fill(drawing, bezel, BEZEL);
    struct shape glass = {GLASS_X + 64, GLASS_Y + 32, 67, 35, 1.5F};
    fill(drawing, lowered(glass, -0.6F), BLACK);
    fill(drawing, glass, glass_colour(drawing, 0));
    draw_emblem(drawing, 61, 91.5F, 3.2F, 0.9F, AMBER, 0x68707E);
    letter(drawing, 89, 91.5F, 1, CREAM, "LastOne");

    draw_emblem(drawing, 84, 113.5F, 4, 0.9F, BODY_LIGHT, BODY_LIGHT);
    draw_emblem(drawing, 84, 113, 4, 0.9F, BODY_DARK, BODY_DARK);
    letter(drawing, buttons[KEY_A].x, buttons[KEY_A].y + 15, 0.5F, 0xA9D6D6, "Enter");
    letter(drawing, buttons[KEY_B].x, buttons[KEY_B].y + 15, 0.5F, 0xA9D6D6, "Esc");
    letter(drawing, 84, 144, 0.5F, 0xA9D6D6, "M mute");
    letter(drawing, 84, 150, 0.5F, 0xA9D6D6, "Q quit");
}

/* Too little contrast fades the ink; too much darkens a liquid crystal's clear pixels. */
void handheld_draw_screen(const struct drawing *drawing, const struct screen *screen,
                          uint8_t contrast)
{
    uint32_t paper = glass_colour(drawing, 0), ink = glass_colour(drawing, 1);
    float excess = drawing->board->glows ? 0 : fmaxf(0, (float)(contrast - 128) / 300);
    float strength[] = {0.035F + excess, fminf(1, 0.15F + (float)contrast / 150)};
    uint32_t colours[2][2];
    for (int inked = 0; inked < 2; inked++) {
        colours[inked][0] = mix(paper, ink, strength[inked]);
        colours[inked][1] = mix(paper, ink, strength[inked] * 0.78F);
    }
    int scale = drawing->scale;
    for (int y = 0; y < SCREEN_HEIGHT * scale; y++) {
        for (int x = 0; x < SCREEN_WIDTH * scale; x++) {
            bool gap = scale >= 3 && ((x + 1) % scale == 0 || (y + 1) % scale == 0);
            tint(drawing, GLASS_X * scale + x, GLASS_Y * scale + y,
                 colours[screen->pixel[y / scale][x / scale] != 0][gap], 1);
        }
    }
}

static void draw_arrow(const struct drawing *drawing, const struct button *button, float y)
{
    float scale = (float)drawing->scale;
    for (int row = (int)((y - 4) * scale); row <= (int)((y + 4) * scale); row++) {
        for (int at = (int)((button->x - 4) * scale); at <= (int)((button->x + 4) * scale); at++) {
            float across = ((float)at + 0.5F) / scale - button->x;
            float down = ((float)row + 0.5F) / scale - y;
            float ahead = across * (float)button->points_x + down * (float)button->points_y;
            float aside = fabsf(button->points_x ? down : across);
            float edge = fmaxf(-1.6F - ahead, (ahead - 2.8F) * 0.55F + aside * 0.83F);
            tint(drawing, at, row, CREAM, 0.5F - edge * scale);
        }
    }
}

void handheld_draw_key(const struct drawing *drawing, enum key key, bool down)
{
    const struct button *button = &buttons[key];
    struct shape well = disc(button->x, button->y + 0.6F, button->radius + 1.5F);
    fill(drawing, disc(well.x, well.y, well.radius + 0.9F), BODY);
    fill(drawing, lowered(well, 0.4F), BODY_LIGHT);
    fill(drawing, well, BODY_DARK);

    uint32_t colour = down ? mix(button->colour, BLACK, 0.2F) : button->colour;
    struct shape cap = disc(button->x, button->y + (down ? 1.0F : 0), button->radius);
    fill(drawing, disc(cap.x, button->y + 1.3F, cap.radius), mix(colour, BLACK, 0.45F));
    fill(drawing, cap, mix(colour, WHITE, 0.3F));
    fill(drawing, disc(cap.x, cap.y + 0.3F, cap.radius - 0.3F), colour);
    if (button->name) {
        letter(drawing, cap.x, cap.y, 1, BEZEL, button->name);
    } else {
        draw_arrow(drawing, button, cap.y);
    }
}

enum key handheld_key_at(float x, float y)
{
    enum key key = 0;
    while (key < KEY_COUNT &&
           hypotf(x - buttons[key].x, y - buttons[key].y) > buttons[key].radius + 2) {
        key++;
    }
    return key;
}
