#include "screens/lesson/help.h"

#include "screens/common/play.h"
#include "screens/lesson/text.h"
#include "screens/lesson/visit.h"
#include "ui/list.h"
#include "ui/shell.h"

enum help { HELP_RETRY, HELP_HINT, HELP_PLAY, HELP_WORKING, HELP_ANSWER, HELP_KINDS };

struct state {
    struct reading *reading;
    uint8_t items[HELP_KINDS];
    uint8_t last;
};

static uint8_t on_note_key(struct state *state, uint8_t key)
{
    (void)state;
    return shell_a_closes(key);
}

static void draw_hint(const struct state *state)
{
    lesson_print_body(&state->reading->step.hint);
}

static SCREEN lesson_hint = {
    TOLD(reading),
    .text = TEXT("A hint\n" KEYS("try again", "back")),
    .on_key = on_note_key,
    .draw = draw_hint,
};

static void draw_working(const struct state *state)
{
    lesson_print_body(&state->reading->step.working_text);
}

static SCREEN lesson_working_page = {
    TOLD(reading),
    .text = TEXT("The working\n" KEYS("try again", "back")),
    .on_key = on_note_key,
    .draw = draw_working,
};

static void list_items(struct state *state)
{
    const struct lesson_step *step = &state->reading->step;
    uint8_t count = 0;

    state->items[count++] = HELP_RETRY;
    if (step->hint.length != 0) {
        state->items[count++] = HELP_HINT;
    }
    /* A game starts only from an opening, so a position with a limit cannot be played out. */
    if (step->task.place == PLACE_GAME && step->task.detail == 0) {
        state->items[count++] = HELP_PLAY;
    }
    if (step->working != WORKING_NONE) {
        state->items[count++] = HELP_WORKING;
    }
    state->items[count] = HELP_ANSWER;
    state->last = count;
}

static void give_help(struct reading *reading, uint8_t help)
{
    struct position opening;

    shell_close();
    if (help == HELP_HINT) {
        shell_open_on(&lesson_hint, &reading);
    } else if (help == HELP_PLAY) {
        answer_position(&reading->step, &opening);
        play_refute(&opening, (uint16_t)reading->answer.given);
    } else if (help == HELP_WORKING && reading->step.working == WORKING_TEXT) {
        shell_open_on(&lesson_working_page, &reading);
    } else if (help == HELP_WORKING) {
        lesson_visit(reading);
    } else if (help == HELP_ANSWER) {
        answer_reveal(&reading->answer, &reading->step);
        reading->outcome = OUTCOME_TOLD;
        reading_pass(reading);
    }
}

static uint8_t on_key(struct state *state, uint8_t key)
{
    if (key == KEY_A) {
        give_help(state->reading, state->items[shell_focus()]);
    } else if (key == KEY_DOWN || key == KEY_UP) {
        shell_set_focus(list_go_round(shell_focus(), state->last, key == KEY_DOWN));
    } else {
        return key;
    }
    return KEY_TAKEN;
}

static void print_item(const void *items, uint8_t index)
{
    static const ROM text_t names[HELP_KINDS] = {
        TEXT("Try again"),       TEXT("A hint"),          TEXT("Play it out"),
        TEXT("See the working"), TEXT("Show the answer"),
    };

    print(names[((const uint8_t *)items)[index]]);
}

static void draw(const struct state *state)
{
    list_draw(shell_focus(), state->last, state->items, print_item);
}

SCREEN lesson_help = {
    TOLD(reading), .text = TEXT("Not quite\n"), .open = list_items, .on_key = on_key, .draw = draw,
};
