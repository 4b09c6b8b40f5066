/* The stack of open screens, and what keys do on the top one unless it says otherwise: Up and Down
 * choose, Left and Right change, A opens, B goes back. */
#pragma once

#include "base/check.h"
#include "ui/screen.h"

/* Opens a screen that is told nothing. */
void shell_open(screen_t screen);

/* Opens a screen with a copy of *told, whose type is that of the screen's TOLD member. */
#define shell_open_on(screen, told)                                                                \
    (CHECK((screen)->told_bytes == sizeof *(told)), shell_open_copying(screen, told))
void shell_open_copying(screen_t screen, const void *told);

/* Opens a screen that is told the top one's whole struct and shares it, as a menu's item does. */
void shell_open_sharing(screen_t screen);

/* The top screen gives way to one that is told the first part of its struct, or nothing. */
void shell_replace(screen_t screen);

void shell_close(void);

/* Makes this the only screen. */
void shell_start(screen_t home);

/* Closes all but that one. */
void shell_close_all(void);

screen_t shell_top(void);

/* The top screen's field, item or page, from 0. */
uint8_t shell_focus(void);
void shell_set_focus(uint8_t focus);

bool shell_on_last_page(void);

/* Prints the page's number, from 1. */
void shell_print_page(void);

/* An `on_key` for a menu that gives way to the item chosen, so that B then goes back past it. */
uint8_t shell_give_way(struct state *state, uint8_t key);

/* What an `on_key` returns on a form that A leaves, as B does. */
uint8_t shell_a_closes(uint8_t key);

/* The number in focus if it may have ten digits, or else NULL. */
uint32_t *shell_huge_field(void);

/* Returns the key as the screen's `on_key` left it. */
uint8_t shell_key(uint8_t key, uint8_t repeats);

/* Solves the top screen if it has been opened, changed or uncovered. */
void shell_settle(void);

void shell_draw(void);
