/* What a wrong answer leads to: a menu of as much help as its question has. */
#include "screens/circle_play.h"
#include "screens/lesson.h"
#include "screens/play.h"
#include "screens/study.h"
#include "store/saved.h"

enum help { HELP_RETRY, HELP_HINT, HELP_PLAY, HELP_WORKING, HELP_ANSWER, HELP_COUNT };

static void draw_hint(void)
{
    print_move(PRINT_LEFT, LESSON_ROW_Y(0));
    lesson_print(&reading.step.hint);
}

static SCREEN hint_screen = {
    .text = TEXT("A hint\n" KEYS("try again", "back")),
    .on_key = shell_turn_page,
    .draw = draw_hint,
};

static void draw_working(void)
{
    print_move(PRINT_LEFT, LESSON_ROW_Y(0));
    lesson_print(&reading.step.working_text);
}

static SCREEN working_page = {
    .text = TEXT("The working\n" KEYS("try again", "back")),
    .on_key = shell_turn_page,
    .draw = draw_working,
};

/* The device takes the other side of the claim. */
static void play_it_out(void)
{
    lesson_choose();
    if (reading.step.kind != LESSON_MOVE) {
        circle_play_from_seat((uint8_t)reading.given);
        return;
    }
    play_against_perfect(reading.given == 0);
    play_leads_back = true;
    if (reading.given != 0) {
        match_play(&saved.match, duel_destination(&studied, (uint16_t)reading.given));
    }
}

static void give_help(uint8_t help)
{
    shell_close();
    if (help == HELP_HINT) {
        shell_open(&hint_screen);
    } else if (help == HELP_PLAY) {
        play_it_out();
    } else if (help == HELP_WORKING && reading.step.working == WORKING_TEXT) {
        shell_open(&working_page);
    } else if (help == HELP_WORKING) {
        lesson_visit();
    } else if (help == HELP_ANSWER) {
        lesson_take_answer();
        lesson_show_answered(OUTCOME_TOLD);
    }
}

static uint8_t list_items(uint8_t items[HELP_COUNT])
{
    const struct lesson_task *task = &reading.step.task;
    uint8_t count = 0;

    items[count++] = HELP_RETRY;
    if (reading.step.hint.length != 0) {
        items[count++] = HELP_HINT;
    }
    /* A game starts only from an opening, so a position with a limit cannot be played out. */
    if (task->place == PLACE_GAME && task->detail == 0) {
        items[count++] = HELP_PLAY;
    }
    if (reading.step.working != WORKING_NONE) {
        items[count++] = HELP_WORKING;
    }
    items[count++] = HELP_ANSWER;
    return count;
}

static uint8_t on_key(uint8_t key)
{
    uint8_t items[HELP_COUNT];
    uint8_t last = (uint8_t)(list_items(items) - 1);
    uint8_t focus = shell_focus();

    if (key == KEY_A) {
        give_help(items[focus]);
    } else if (key == KEY_DOWN || key == KEY_UP) {
        shell_set_focus(shell_go_round(focus, last, key == KEY_DOWN));
    } else {
        return key;
    }
    return KEY_TAKEN;
}

static void draw(void)
{
    uint8_t items[HELP_COUNT];
    uint8_t count = list_items(items);

    for (uint8_t row = 0; row < count; row++) {
        print_move(PRINT_COLUMN(1), LESSON_ITEM_Y(row));
        print_with(TEXT("{#:Try again|A hint|Play it out|See the working|Show the answer}"),
                   items[row]);
    }
    shell_darken_row(LESSON_ITEM_Y(shell_focus()));
}

SCREEN lesson_help = {
    .text = TEXT("Not quite\n" KEYS("open", "back")), .on_key = on_key, .draw = draw};
