/* The list of lessons, each with a box that fills as it is worked through. */
#include <string.h>

#include "gfx/canvas.h"
#include "pack/progress.h"
#include "screens/confirm.h"
#include "screens/lesson.h"
#include "screens/signals.h"
#include "store/saved.h"

#define BOX_WIDTH 5

enum state { STATE_NEW, STATE_BEGUN, STATE_FINISHED, STATE_NO_LESSON };

_Static_assert(PROGRESS_BYTES == SAVED_LESSON_BYTES, "the records fill their bytes");

static uint8_t state_of(uint8_t index)
{
    struct lesson lesson;

    if (index == lesson_count()) {
        return STATE_NO_LESSON;
    }
    lesson_find(index, &lesson);
    uint8_t passed = progress_of(saved.lessons, lesson.tag);
    return passed == 0 ? STATE_NEW : passed == PROGRESS_FINISHED ? STATE_FINISHED : STATE_BEGUN;
}

/* c of m lessons are finished. The rows in view start at lesson i, their states are u to y, and e
 * says that there are more below. */
static void solve(void)
{
    uint8_t top = reading.index < MENU_ROWS ? 0 : (uint8_t)(reading.index - MENU_ROWS + 1);
    uint8_t finished = 0;

    for (uint8_t index = 0; index <= lesson_count(); index++) {
        uint8_t state = state_of(index);
        uint8_t row = (uint8_t)(index - top);
        finished = (uint8_t)(finished + (state == STATE_FINISHED));
        if (row < MENU_ROWS) {
            slate_put8(state, (char)('u' + row));
        }
    }
    shell_set_focus(reading.index);
    slate_put8(top, 'i');
    slate_put8(top + MENU_ROWS <= lesson_count(), 'e');
    slate_put8(finished, 'c');
    slate_put8(lesson_count(), 'm');
}

static void draw(void)
{
    static const ROM uint8_t boxes[][BOX_WIDTH] = {
        [STATE_NEW] = {0x1C, 0x14, 0x1C},
        [STATE_BEGUN] = {0x3E, 0x3E, 0x3E, 0x22, 0x3E},
        [STATE_FINISHED] = {0x10, 0x20, 0x18, 0x06, 0x01},
    };
    uint8_t index = slate8('i');

    for (uint8_t row = 0; row < MENU_ROWS && index <= lesson_count(); row++, index++) {
        uint8_t y = LESSON_ITEM_Y(row);
        print_move(PRINT_COLUMN(1) + 1, y);
        if (index == lesson_count()) {
            print(TEXT("Clear progress"));
        } else {
            struct lesson lesson;
            lesson_find(index, &lesson);
            lesson_print(&lesson.title);
            canvas_picture(PRINT_LEFT, y, boxes[slate8((char)('u' + row))], BOX_WIDTH);
        }
    }
    shell_darken_row(LESSON_ITEM_Y(shell_focus() - slate8('i')));
}

static uint8_t on_clear_key(uint8_t key)
{
    if (confirm_is_given(key)) {
        memset(saved.lessons, 0, sizeof saved.lessons);
        reading.index = 0;
    }
    return shell_a_closes(key);
}

static SCREEN clear_screen = {
    .text = TEXT("Clear progress\n\n"
                 "Every lesson will\n"
                 "start afresh, ready\n"
                 "for the next learner.\n\n" CONFIRM("keep all", "clear")),
    .fields = confirm_fields,
    .on_key = on_clear_key,
};

static uint8_t on_key(uint8_t key)
{
    uint8_t index = reading.index;

    if (key == KEY_DOWN || key == KEY_UP) {
        reading.index = shell_go_round(index, lesson_count(), key == KEY_DOWN);
    } else if (key != KEY_A) {
        return key;
    } else if (index == lesson_count()) {
        shell_open(&clear_screen);
    } else {
        lesson_open(index);
    }
    return KEY_TAKEN;
}

static SCREEN list_screen = {
    .text = TEXT("Lessons: %c/%m done\n" KEYS("open{e?| v more}", "back")),
    .solve = solve,
    .on_key = on_key,
    .draw = draw,
};

static void draw_trouble(void)
{
    static const ROM text_t troubles[] = {
        [PACK_MISSING] = TEXT("This device has no\nlessons on it."),
        [PACK_DAMAGED] = TEXT("The lessons on this\ndevice are damaged."),
        [PACK_NEWER] = TEXT("These lessons need a\nnewer LastOne."),
    };

    print_at(PRINT_LEFT, PRINT_ROW(2), troubles[pack_state()]);
}

static SCREEN trouble_screen = {
    .text = TEXT("Lessons\n\n\n\n\nThe games still work.\v\tB back"),
    .on_key = shell_turn_page,
    .draw = draw_trouble,
};

/* The list opens on the first lesson that has been begun, or else the first that is new. */
static void open_list(void)
{
    uint8_t best = STATE_FINISHED;

    signal_working(); /* the first look at the pack checks all of it */
    reading.index = 0;
    for (uint8_t index = 0; index < lesson_count() && best != STATE_BEGUN; index++) {
        uint8_t state = state_of(index);
        if (state != best && state != STATE_FINISHED) {
            best = state;
            reading.index = index;
        }
    }
    shell_replace(pack_state() == PACK_GOOD ? &list_screen : &trouble_screen);
}

SCREEN lessons_item = {.text = TEXT("Lessons"), .solve = open_list};
