#include "ui/shell.h"

#include "gfx/canvas.h"
#include "ui/editor.h"

/* The deepest path runs from a lesson into a notebook, a game and its menu. The random walk of
 * tests/abuse reports how deep it got, and fails on an overflow. */
#define SHELL_DEPTH 10

static struct level {
    screen_t screen;
    uint8_t focus;
} stack[SHELL_DEPTH], *top = stack;

static bool stale;

OUT_OF_LINE screen_t shell_top(void)
{
    return top->screen;
}

OUT_OF_LINE uint8_t shell_focus(void)
{
    return top->focus;
}

void shell_set_focus(uint8_t focus)
{
    top->focus = focus;
}

OUT_OF_LINE void shell_replace(screen_t screen)
{
    top->screen = screen;
    top->focus = 0;
    slate_put8(0, SLATE_PAGE);
    slate_put8(0, SLATE_STEP);
    stale = true;
}

OUT_OF_LINE void shell_open(screen_t screen)
{
    top++;
    shell_replace(screen);
}

OUT_OF_LINE void shell_close(void)
{
    if (top != stack) {
        top--;
    }
    slate_put8(0, SLATE_STEP);
    stale = true;
}

OUT_OF_LINE void shell_close_all(void)
{
    top = stack;
    stale = true;
}

void shell_settle(void)
{
    while (stale) {
        screen_t screen = shell_top();
        stale = false;
        for (const ROM struct field *field = screen->fields; field && field->letter; field++) {
            field_clamp(field);
        }
        if (screen->solve) {
            screen->solve();
        }
    }
}

/* Its letter, or 0. */
static char huge_field_in_focus(void)
{
    const ROM struct field *fields = shell_top()->fields;
    return (char)(fields && fields[top->focus].most == FIELD_HUGE ? fields[top->focus].letter : 0);
}

OUT_OF_LINE uint8_t shell_go_round(uint8_t place, uint8_t last, bool onward)
{
    if (onward) {
        return place == last ? 0 : (uint8_t)(place + 1);
    }
    return place == 0 ? last : (uint8_t)(place - 1);
}

static void move_focus(screen_t screen, bool down)
{
    uint8_t last = 0;

    if (screen->items) {
        while (screen->items[last + 1]) {
            last++;
        }
    } else if (screen->fields) {
        while (screen->fields[last + 1].letter != 0) {
            last++;
        }
    }
    top->focus = shell_go_round(top->focus, last, down);
}

void shell_key(uint8_t key, uint8_t repeats)
{
    screen_t screen = shell_top();
    char huge = huge_field_in_focus();

    if (key == KEY_A && huge) {
        editor_open(huge);
        key = KEY_TAKEN;
    } else if (screen->on_key) {
        key = screen->on_key(key);
    }

    if (key == KEY_TAKEN) {
        stale = true;
    } else if (key == KEY_B) {
        shell_close();
    } else if (key == KEY_UP || key == KEY_DOWN) {
        move_focus(screen, key == KEY_DOWN);
    } else if (key == KEY_A) {
        if (screen->items) {
            shell_open(screen->items[top->focus]);
        }
    } else if (key != KEY_TICK && screen->fields) {
        field_step(&screen->fields[top->focus], key == KEY_RIGHT, repeats);
        stale = true;
    }
    shell_settle();
}

void shell_darken_row(uint8_t y)
{
    canvas_invert(0, (uint8_t)(y - 1), CANVAS_WIDTH, MENU_PITCH);
}

static void draw_menu(const ROM screen_t *items)
{
    uint8_t focus = top->focus;
    uint8_t index = focus < MENU_ROWS ? 0 : (uint8_t)(focus - (MENU_ROWS - 1));
    uint8_t y = MENU_Y;

    for (; items[index] && y < MENU_Y + MENU_ROWS * MENU_PITCH;
         index++, y = (uint8_t)(y + MENU_PITCH)) {
        print_move(PRINT_COLUMN(1), y);
        print_title(items[index]->text);
        if (index == focus) {
            shell_darken_row(y);
        }
    }
    print(items[index] ? TEXT(KEYS("open v more", "back")) : TEXT(KEYS("open", "back")));
}

void shell_draw(void)
{
    screen_t screen = shell_top();

    canvas_clear();
    print_begin(top->focus);
    print(screen->text);
    if (screen->items) {
        draw_menu(screen->items);
    }
    if (screen->draw) {
        screen->draw();
    }
    if (huge_field_in_focus()) {
        print_over_footer(TEXT(KEYS("edit digits", "back")));
    }
}

bool shell_on_last_page(void)
{
    const ROM struct field *page = shell_top()->fields;
    return !page || slate8(SLATE_PAGE) == page->most;
}

uint8_t shell_turn_page(uint8_t key)
{
    if (key != KEY_A) {
        return key;
    }
    return shell_on_last_page() ? KEY_B : KEY_RIGHT;
}

uint8_t shell_a_closes(uint8_t key)
{
    return key == KEY_A ? KEY_B : key;
}

uint8_t shell_give_way(uint8_t key)
{
    if (key != KEY_A) {
        return key;
    }
    shell_replace(shell_top()->items[top->focus]);
    return KEY_TAKEN;
}
