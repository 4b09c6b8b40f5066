/* For whoever has just soldered a board. Bit k of the step t is set once key k has been pressed. */
#include "gfx/canvas.h"
#include "hal/sound.h"
#include "screens/catalogue.h"
#include "screens/signals.h"

#define ALL_KEYS ((1U << KEY_COUNT) - 1)
#define BOX_WIDTH 35
#define BOX_HEIGHT 13

static uint8_t on_key(uint8_t key)
{
    static const ROM uint8_t beep[] = {NOTE(2000), NOTE(4000), 0};
    uint8_t pressed = slate8(SLATE_STEP);

    if (key == KEY_TICK || (key == KEY_B && (pressed & 1 << KEY_B))) {
        return key;
    }
    slate_put8((uint8_t)(pressed | 1 << key), SLATE_STEP);
    signal_tune(beep);
    return KEY_TAKEN;
}

static void draw(void)
{
    uint8_t pressed = slate8(SLATE_STEP);

    canvas_clear(); /* the title gives way to a frame on the outermost pixels */
    canvas_frame(0, 0, CANVAS_WIDTH, CANVAS_HEIGHT);
    print_set_number(pressed == ALL_KEYS);
    print_centred(CANVAS_WIDTH / 2, 3, TEXT("{#?Press every key|All six keys work}"));
    for (uint8_t key = 0; key < (uint8_t)KEY_COUNT; key++) {
        uint8_t x = (uint8_t)(6 + key / 2 * (BOX_WIDTH + 5));
        uint8_t y = (uint8_t)(13 + key % 2 * (BOX_HEIGHT + 2));
        canvas_frame(x, y, BOX_WIDTH, BOX_HEIGHT);
        print_set_number(key);
        print_centred((uint8_t)(x + BOX_WIDTH / 2), (uint8_t)(y + 3),
                      TEXT("{#:Up|Down|Left|Right|A|B}"));
        if (pressed & 1 << key) {
            canvas_invert((uint8_t)(x + 1), (uint8_t)(y + 1), BOX_WIDTH - 2, BOX_HEIGHT - 2);
        }
    }
    print_set_number(signal_sound_is_on());
    print_centred(CANVAS_WIDTH / 2, 44, TEXT("{#?Sound is set to off|Each should beep}"));
    print_at(3, 53, TEXT("B twice: back")); /* clear of the battery mark */
}

SCREEN selftest_screen = {.text = TEXT("Self-test"), .on_key = on_key, .draw = draw};
