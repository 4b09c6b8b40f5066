/* Paging through a lesson. A question that has been passed is a page too, with its answer. */
#include "gfx/canvas.h"
#include "pack/progress.h"
#include "screens/confirm.h"
#include "screens/lesson.h"
#include "store/saved.h"

enum page { PAGE_TO_READ, PAGE_TO_TRY, PAGE_TRIED, PAGE_END };

_Static_assert(PACK_ROWS == PRINT_BODY_ROWS && PACK_COLUMNS == PRINT_COLUMNS &&
                   PACK_FIRST_GLYPH == FONT_FIRST && PACK_LAST_GLYPH == FONT_LAST,
               "all that the pack's reader lets through can be shown");

struct reading reading;

static bool at_end(void)
{
    return reading.at == reading.lesson.step_count;
}

static bool at_question(void)
{
    return !at_end() && reading.step.kind > LESSON_TRY;
}

static void keep_progress(uint8_t passed)
{
    reading.passed = passed;
    progress_set(saved.lessons, reading.lesson.tag,
                 passed == reading.lesson.step_count ? PROGRESS_FINISHED : passed);
}

void lesson_pass(void)
{
    if (reading.at == reading.passed) {
        keep_progress((uint8_t)(reading.at + 1));
    }
}

static void turn_to(uint8_t at)
{
    reading.at = at;
    reading.outcome = OUTCOME_NONE;
    reading.found = 0;
    reading.digit = 0;
    reading.too_big = false;
    reading.picked = false;
    reading.given = 0;
    if (!at_end()) {
        lesson_read_step(&reading.lesson, at, &reading.step);
    }
    if (at_question() && at == reading.passed) {
        shell_replace(&lesson_question);
        return;
    }
    if (at_question()) {
        lesson_take_answer();
    }
    shell_replace(&lesson_page);
}

void lesson_open(uint8_t index)
{
    lesson_find(index, &reading.lesson);
    uint8_t count = reading.lesson.step_count;
    uint8_t passed = progress_of(saved.lessons, reading.lesson.tag);

    /* The lesson may have been shortened since it was left. */
    reading.passed = passed == PROGRESS_FINISHED ? count
                     : passed < count            ? passed
                                                 : (uint8_t)(count - 1);
    shell_open(&lesson_page);
    turn_to(reading.passed);
}

/* Where the dark type in this row began, or 0. */
static uint8_t dark_from;

static void put(char c)
{
    if (c != PACK_DARK) {
        print_plain(c);
    } else if (dark_from == 0) {
        dark_from = print_x();
    } else {
        print_darken(dark_from);
        /* Dark type in the row above shares this line of pixels. */
        canvas_fill((uint8_t)(dark_from - 1), (uint8_t)(print_y() - 1),
                    (uint8_t)(print_x() - dark_from + 1), 1);
        dark_from = 0;
    }
}

void lesson_print(const struct prose *text)
{
    prose_unpack(text, put);
}

/* A dark row, with the title and as much of the place "12/31" as there is room for. */
static void draw_heading(void)
{
    uint8_t step = (uint8_t)(reading.at + !at_end());
    uint8_t x = PRINT_COLUMN(PRINT_COLUMNS - (step > 9 ? 2 : 1));
    uint8_t full_x = (uint8_t)(x - (reading.lesson.step_count > 9 ? 3 : 2) * FONT_ADVANCE);

    lesson_print(&reading.lesson.title);
    if (print_x() < x) {
        bool in_full = print_x() < full_x;
        print_move(in_full ? full_x : x, 0);
        print_number(step);
        print_with(in_full ? TEXT("/#") : TEXT(""), reading.lesson.step_count);
    }
    canvas_invert(0, 0, CANVAS_WIDTH, FONT_LINE);
}

void lesson_draw_step(void)
{
    print_move(PRINT_LEFT, 0);
    if (reading.outcome == OUTCOME_RIGHT) {
        print(TEXT("Right!\n"));
    } else if (reading.outcome == OUTCOME_TOLD) {
        print(TEXT("The answer\n"));
    } else {
        draw_heading();
    }
    if (!at_end()) {
        print_move(PRINT_LEFT, LESSON_ROW_Y(0));
        lesson_print(&reading.step.text);
        if (reading.step.damaged) {
            print(TEXT("This screen of the\nlesson is damaged."));
        }
    }
}

/* h is the kind of page. */
static void solve(void)
{
    if (at_question()) {
        lesson_solve_answer();
    } else if (reading.outcome == OUTCOME_ASKED) {
        lesson_visit();
    }
    slate_put8(at_end()                           ? PAGE_END
               : reading.step.kind != LESSON_TRY  ? PAGE_TO_READ
               : reading.outcome == OUTCOME_TRIED ? PAGE_TRIED
                                                  : PAGE_TO_TRY,
               'h');
}

static void draw(void)
{
    lesson_draw_step();
    if (at_question()) {
        lesson_draw_answer(false);
    }
    if (at_end()) {
        print_centred(CANVAS_WIDTH / 2, PRINT_ROW(2), TEXT("\fFinished!\f"));
        print_centred(CANVAS_WIDTH / 2, PRINT_ROW(5), TEXT("Left looks back."));
    }
}

static void leave_for_next_lesson(void)
{
    if (reading.index + 1 < lesson_count()) {
        reading.index++;
    }
    shell_close();
}

static uint8_t on_key(uint8_t key)
{
    uint8_t page = slate8('h');

    if (key == KEY_B) {
        shell_open(&lesson_menu);
    } else if (key == KEY_LEFT && page == PAGE_TRIED) {
        reading.outcome = OUTCOME_NONE;
    } else if ((key == KEY_LEFT || key == KEY_UP) && reading.at != 0) {
        turn_to((uint8_t)(reading.at - 1));
    } else if (key == KEY_A && page == PAGE_END) {
        leave_for_next_lesson();
    } else if (key == KEY_A && page == PAGE_TO_TRY) {
        reading.outcome = OUTCOME_TRIED;
        lesson_visit();
    } else if ((key == KEY_A || key == KEY_RIGHT || key == KEY_DOWN) && page != PAGE_END) {
        lesson_pass();
        turn_to((uint8_t)(reading.at + 1));
    }
    return KEY_TAKEN;
}

SCREEN lesson_page = {
    .text = TEXT(KEYS("{h:next|try, > skip|next, < try|lessons}", "menu")),
    .solve = solve,
    .on_key = on_key,
    .draw = draw,
};

static void look_back(void)
{
    shell_close();
    turn_to(reading.at == 0 ? 0 : (uint8_t)(reading.at - 1));
}

static uint8_t on_again_key(uint8_t key)
{
    if (!confirm_is_given(key)) {
        return shell_a_closes(key);
    }
    shell_close();
    keep_progress(0);
    turn_to(0);
    return KEY_TAKEN;
}

static SCREEN again_screen = {
    .text = TEXT("Start again\n\n"
                 "This lesson forgets\n"
                 "your answers, and\n"
                 "goes to page 1.\n\n" CONFIRM("keep all", "start again")),
    .fields = confirm_fields,
    .on_key = on_again_key,
};

static void leave(void)
{
    shell_close();
    shell_close();
}

static SCREEN back_item = {.text = TEXT("Look back a page"), .solve = look_back};
static SCREEN leave_item = {.text = TEXT("Leave, keep my place"), .solve = leave};

SCREEN lesson_menu = {
    .text = TEXT("Lesson\n"),
    .items = ITEMS(&back_item, &again_screen, &leave_item),
    .on_key = shell_give_way,
};
