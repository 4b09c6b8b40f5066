#include "ui/editor.h"

#include "ui/dial.h"
#include "ui/shell.h"

#define DIGITS 10

struct state {
    uint32_t *result;
    struct dial dial;
};

static void open(struct state *state)
{
    state->dial.number = *state->result;
    state->dial.width = DIGITS;
}

/* The digits may pass through 0, as from 100 to 7, but may not stay there. */
static uint8_t on_key(struct state *state, uint8_t key)
{
    if (key != KEY_A) {
        dial_key(&state->dial, key);
    } else if (state->dial.number == 0) {
        state->dial.refused = true;
    } else {
        *state->result = state->dial.number;
        key = KEY_B;
    }
    return key;
}

static void draw(const struct state *state)
{
    dial_draw(&state->dial, TEXT("Pick a number from\n1 to 4294967295."));
}

static SCREEN editor_screen = {
    TOLD(result), .text = TEXT("Any number\n" KEYS("use it", "back")),
    .open = open, .on_key = on_key,
    .draw = draw,
};

void editor_open(uint32_t *number)
{
    shell_open_on(&editor_screen, &number);
}
