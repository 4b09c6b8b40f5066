#include "screens/josephus/presets.h"

#include "ui/shell.h"

struct state {
    uint8_t *preset;
    bool sure;
};

OUT_OF_LINE void result_solve(struct result *result, uint32_t n,
                              const struct recurrence *recurrence)
{
    result->fits = recurrence_value(recurrence, n, (int32_t *)&result->value);
}

OUT_OF_LINE void result_print(const struct result *result)
{
    PRINT(result, "{fits?{print_signed(value)}|too large}");
}

static uint8_t on_replace_key(struct state *state, uint8_t key)
{
    if (key == KEY_A && state->sure) {
        *state->preset = PRESET_OWN;
    }
    return shell_a_closes(key);
}

static SCREEN replace_question = {
    TOLD(preset),
    .text = TEXT("Change this one\n\n"
                 "It takes the place of\n"
                 "your own recurrence.\n\n\n" ARE_YOU_SURE("replace", "keep mine")),
    FORM(FIELD(sure, 0, 1)),
    .on_key = on_replace_key,
};

uint8_t presets_on_key(uint8_t *preset, uint8_t key, bool has_own)
{
    if ((key != KEY_LEFT && key != KEY_RIGHT) || shell_focus() < FIRST_FIELD_OF_A_PRESET) {
        return key;
    }
    if (has_own) {
        shell_open_on(&replace_question, &preset);
        return KEY_TAKEN;
    }
    *preset = PRESET_OWN;
    return key;
}
