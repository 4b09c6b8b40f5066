#include "ui/editor.h"

#include "base/digits.h"
#include "gfx/canvas.h"
#include "ui/shell.h"

#define FULL_WIDTH 10
#define DIGIT_Y 16
#define DIGIT_ADVANCE (2 * FONT_ADVANCE)

static struct {
    uint32_t value;
    uint8_t width;
    uint8_t place; /* 0 is the units */
    char letter;
    bool refused; /* the last key */
    text_t range;
} editor;

OUT_OF_LINE void editor_start(uint32_t value, uint8_t width, text_t range)
{
    editor.range = range;
    editor.refused = false;
    editor.value = value;
    editor.width = width;
    editor.place = (uint8_t)(width - 1);
}

uint32_t editor_value(void)
{
    return editor.value;
}

void editor_key(uint8_t key, uint32_t least, uint32_t most)
{
    uint32_t value = editor.value;
    uint32_t rest = value;
    uint32_t unit = 1;

    for (uint8_t place = editor.place; place != 0; place--) {
        digits_drop_last(&rest, 10);
        unit *= 10;
    }
    uint8_t digit = digits_drop_last(&rest, 10);

    bool refused = false;
    if (key == KEY_LEFT || key == KEY_RIGHT) {
        editor.place = shell_go_round(editor.place, (uint8_t)(editor.width - 1), key == KEY_LEFT);
    } else if (key == KEY_UP && digit != 9) {
        refused = most - value < unit;
        value += unit;
    } else if (key == KEY_DOWN && digit != 0) {
        refused = value - least < unit;
        value -= unit;
    }
    editor.refused = refused;
    if (!refused) {
        editor.value = value;
    }
}

void editor_draw(void)
{
    uint32_t rest = editor.value;
    uint8_t x = (uint8_t)(CANVAS_WIDTH / 2 + 1 + editor.width * FONT_ADVANCE);

    for (uint8_t place = 0; place < editor.width; place++) {
        x = (uint8_t)(x - DIGIT_ADVANCE);
        font_draw_large(x, DIGIT_Y, (char)('0' + digits_drop_last(&rest, 10)));
        if (place == editor.place) {
            canvas_invert((uint8_t)(x - 2), DIGIT_Y - 2, DIGIT_ADVANCE + 2, 2 * FONT_HEIGHT + 4);
        }
    }
    print_at(PRINT_LEFT, PRINT_ROW(4) + 4,
             editor.refused ? editor.range : TEXT("Left, Right: a digit\nUp, Down: turn it"));
}

/* The digits may pass through 0, as from 100 to 7, but may not stay there. */
static uint8_t on_key(uint8_t key)
{
    if (key == KEY_A && editor.value == 0) {
        editor.refused = true;
        return KEY_TAKEN;
    }
    if (key == KEY_A) {
        slate_put(editor.value, editor.letter);
        return KEY_B;
    }
    if (key != KEY_TICK) {
        editor_key(key, 0, UINT32_MAX);
    }
    return key;
}

static const ROM struct screen editor_screen = {
    .text = TEXT("Any number\n" KEYS("use it", "back")),
    .on_key = on_key,
    .draw = editor_draw,
};

void editor_open(char letter)
{
    editor.letter = letter;
    editor_start(slate(letter), FULL_WIDTH, TEXT("Pick a number from\n1 to 4294967295."));
    shell_open(&editor_screen);
}
