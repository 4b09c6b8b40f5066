/* A lesson's question: picking an answer, and judging it. */
#include "gfx/canvas.h"
#include "hal/events.h"
#include "screens/lesson.h"
#include "screens/signals.h"
#include "screens/study.h"

enum footer { FOOTER_DIAL, FOOTER_CHOOSE, FOOTER_ANSWER };

static const struct lesson_step *const step = &reading.step;

static bool asks_for_seat(void)
{
    uint8_t place = step->task.place;

    return step->kind == LESSON_NUMBERS &&
           (place == PLACE_GAME || place == PLACE_ROTATE || place == PLACE_STEP);
}

static bool is_right(void)
{
    if (step->kind == LESSON_CHOICE) {
        return step->answers[reading.given] != 0;
    }
    if (step->kind != LESSON_MOVE) {
        return reading.given == step->answers[reading.found];
    }
    return study_is_right((uint16_t)reading.given);
}

/* For a move, answers[0] is the first that wins. */
void lesson_take_answer(void)
{
    reading.picked = true;
    if (step->kind == LESSON_CHOICE) {
        for (reading.given = 0; !is_right(); reading.given++) {
        }
    } else {
        reading.found = (uint8_t)(step->answer_count - 1);
        reading.given = step->answers[reading.found];
    }
}

/* The answer in hand is t, which as a move reads as u. e picks the last row. */
void lesson_solve_answer(void)
{
    lesson_choose();
    slate_put8(reading.picked                ? FOOTER_ANSWER
               : step->kind == LESSON_CHOICE ? FOOTER_CHOOSE
                                             : FOOTER_DIAL,
               'e');
    slate_put(reading.given, SLATE_STEP);
    if (step->kind == LESSON_MOVE && reading.given != 0) {
        study_name_move(duel_destination(&studied, (uint16_t)reading.given), 'u');
    }
}

static void draw_choices(void)
{
    uint8_t first_row = (uint8_t)(PRINT_BODY_ROWS - step->answer_count);

    for (uint8_t row = first_row; row < PRINT_BODY_ROWS; row++) {
        canvas_frame(PRINT_LEFT + 2, (uint8_t)(LESSON_ROW_Y(row) + 2), 3, 3);
    }
    if (reading.picked) {
        shell_darken_row(LESSON_ROW_Y(first_row + reading.given));
    }
}

static uint8_t digit_count(void)
{
    return print_length(step->answers[0]);
}

/* What a digit is worth; digit 0 is the first. */
static uint32_t digit_unit(uint8_t digit)
{
    uint32_t unit = 1;

    while (++digit < digit_count()) {
        unit *= 10;
    }
    return unit;
}

static void draw_digits(void)
{
    for (uint8_t digit = 0; digit < digit_count(); digit++) {
        uint8_t x = print_x();
        print_number(reading.given / digit_unit(digit) % 10);
        if (digit == reading.digit) {
            print_darken(x);
        }
    }
    print_with(TEXT(" {#?Up, Down|Too big}"), reading.too_big);
}

void lesson_draw_answer(bool live)
{
    if (step->kind == LESSON_CHOICE) {
        draw_choices();
        return;
    }
    print_move(PRINT_LEFT, LESSON_ROW_Y(PRINT_BODY_ROWS - 1));
    if (step->kind == LESSON_DIGITS && live && reading.picked) {
        draw_digits();
        return;
    }
    for (uint8_t term = 0; term < reading.found; term++) {
        print_with(TEXT("#+"), (uint16_t)step->answers[term]);
    }
    uint8_t x = print_x();
    print_with(TEXT("{#?|<}"), live);
    print(!reading.picked               ? TEXT(" ? ")
          : step->kind == LESSON_MOVE   ? TEXT("{t?no move wins|&m %u}")
          : step->kind == LESSON_DIGITS ? TEXT("%t")
          : asks_for_seat()             ? TEXT("seat %t")
                                        : TEXT("$t"));
    print(TEXT("{#?|>}"));
    print_darken(x);
}

void lesson_show_answered(uint8_t outcome)
{
    reading.outcome = outcome;
    lesson_pass();
    shell_replace(&lesson_page);
}

static void give_answer(void)
{
    if (!is_right()) {
        shell_open(&lesson_help);
    } else if (step->kind == LESSON_NUMBERS && reading.found + 1 < step->answer_count) {
        signal_click();
        reading.found++;
        reading.given = 0;
        reading.picked = false;
    } else {
        signal_result(true);
        lesson_show_answered(OUTCOME_RIGHT);
    }
}

/* Left and Right go to a digit, and Up and Down turn it. */
static void turn_digit(uint8_t key)
{
    uint8_t last = (uint8_t)(digit_count() - 1);
    uint32_t unit = digit_unit(reading.digit);
    uint8_t digit = (uint8_t)(reading.given / unit % 10);

    reading.too_big = key == KEY_UP && digit != 9 && UINT32_MAX - reading.given < unit;
    if ((key == KEY_LEFT || key == KEY_RIGHT) && reading.picked) {
        reading.digit = shell_go_round(reading.digit, last, key == KEY_RIGHT);
    } else if (key == KEY_UP && digit != 9 && !reading.too_big) {
        reading.given += unit;
    } else if (key == KEY_DOWN && digit != 0) {
        reading.given -= unit;
    }
}

static void dial(uint8_t key)
{
    static const ROM struct field any = {SLATE_STEP, LESSON_LEAST_DIALLED, LESSON_MOST_DIALLED};
    static const ROM struct field natural = {SLATE_STEP, 0, LESSON_MOST_DIALLED};
    static const ROM struct field seat = {SLATE_STEP, 1, LESSON_MOST_DIALLED};
    bool is_move = step->kind == LESSON_MOVE;
    const ROM struct field *field = step->task.place == PLACE_NONE ? &any
                                    : asks_for_seat()              ? &seat
                                                                   : &natural;

    /* The first press shows "no move wins", so that it is known to be there. */
    if (reading.picked || (!is_move && field != &seat && key != KEY_A)) {
        field_step(field, key == KEY_RIGHT || key == KEY_UP, events_repeats());
    }
    field_clamp(field);
    if (is_move) {
        slate_cap(duel_move_count(&studied), SLATE_STEP);
    } else if (field == &seat && step->task.n < LESSON_MOST_DIALLED) {
        slate_cap((uint16_t)step->task.n, SLATE_STEP);
    }
    reading.given = slate(SLATE_STEP);
}

static void choose(uint8_t key)
{
    uint8_t last = (uint8_t)(step->answer_count - 1);
    bool back = key == KEY_UP || key == KEY_LEFT;

    if (back || reading.picked) {
        reading.given = shell_go_round((uint8_t)reading.given, last, !back);
    }
}

static uint8_t on_key(uint8_t key)
{
    if (key == KEY_B) {
        shell_open(&lesson_menu);
    } else if (key == KEY_A && reading.picked) {
        give_answer();
    } else if (key != KEY_TICK) {
        (step->kind == LESSON_CHOICE   ? choose
         : step->kind == LESSON_DIGITS ? turn_digit
                                       : dial)(key);
        reading.picked = true;
    }
    return KEY_TAKEN;
}

static void draw(void)
{
    lesson_draw_step();
    lesson_draw_answer(true);
}

SCREEN lesson_question = {
    .text = TEXT("\v{e:< > pick|Down picks|A answer}\tB menu"),
    .solve = lesson_solve_answer,
    .on_key = on_key,
    .draw = draw,
};
