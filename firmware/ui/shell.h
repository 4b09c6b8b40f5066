/* A stack of screens, and what keys do on one unless it says otherwise: Up and Down choose, Left
 * and Right change, A opens, B goes back. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/keys.h"
#include "base/text.h"
#include "ui/field.h"
#include "ui/print.h"
#include "ui/slate.h"

/* Beside the keys, `on_key` gets the tick that a screen asked for. */
#define KEY_TICK KEY_COUNT
#define KEY_TAKEN 255

#define MENU_ROWS 5
#define MENU_Y 10
#define MENU_PITCH (FONT_LINE + 1)

/* All but `text` may be left out. */
struct screen {
    /* The whole screen, title first, in the marks of ui/print.h. */
    text_t text;
    /* The fields that the text marks, in order; or for a menu, the screens that it lists. */
    const ROM struct field *fields;
    const ROM struct screen *const ROM *items;
    /* Brings the slate up to date: on opening, on coming back, and after a change. */
    void (*solve)(void);
    /* Sees a key first. Returns KEY_TAKEN, or the key that the shell should act on. */
    uint8_t (*on_key)(uint8_t key);
    /* Adds what text cannot show. It changes no state. */
    void (*draw)(void);
};

typedef const ROM struct screen *screen_t;

/* NULL points into RAM, so it will not do. */
#define NO_SCREEN ((screen_t)0)
#define ITEMS(...) ((const ROM screen_t[]){__VA_ARGS__, NO_SCREEN})

/* A menu item that only acts is a screen whose `solve` does the deed and leaves. */
void shell_open(screen_t screen);
void shell_close(void);
void shell_replace(screen_t screen);
void shell_close_all(void);

/* Solves whatever has been opened or changed. shell_key ends with it. */
void shell_settle(void);

screen_t shell_top(void);
uint8_t shell_focus(void);
void shell_set_focus(uint8_t focus);

/* The next place of 0..last, or the one before, going round at the ends. */
uint8_t shell_go_round(uint8_t place, uint8_t last, bool onward);

/* Marks the row of text at y as the one in focus. */
void shell_darken_row(uint8_t y);

void shell_key(uint8_t key, uint8_t repeats);
void shell_draw(void);

/* An `on_key` for pages, whose one field, if there are several, is SLATE_PAGE: A turns the page,
 * and after the last closes the screen. */
bool shell_on_last_page(void);
uint8_t shell_turn_page(uint8_t key);

/* An `on_key` for a form that A leaves, as B does. */
uint8_t shell_a_closes(uint8_t key);

/* An `on_key` for a menu that gives way to the item chosen, so that B then goes back past it. */
uint8_t shell_give_way(uint8_t key);
