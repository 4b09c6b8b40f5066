/* What the lesson screens share. It lives outside the slate, as it must outlast a game or a lab. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "pack/lessons.h"
#include "screens/catalogue.h"

#define LESSON_ROW_Y(row) ((uint8_t)(PRINT_ROW((row) + 1) + 1))
#define LESSON_ITEM_Y(row) ((uint8_t)(MENU_Y + (row)*MENU_PITCH))

/* OUTCOME_ASKED: whether the notebook may be cleared. The visit goes on after the reply. */
enum outcome { OUTCOME_NONE, OUTCOME_ASKED, OUTCOME_TRIED, OUTCOME_RIGHT, OUTCOME_TOLD };

struct reading {
    struct lesson lesson;
    struct lesson_step step;
    uint8_t index;   /* of the lesson, in the list */
    uint8_t at;      /* the step on show, or step_count at the end */
    uint8_t passed;  /* the steps before this one are done: their questions show their answers */
    uint8_t outcome; /* enum outcome, of the step on show */
    uint8_t found;   /* how many terms of a sum have been given */
    uint8_t digit;   /* the one being turned, of a large answer */
    bool too_big;    /* its last turn was refused */
    bool picked;     /* nothing is in hand until a key picks it, so no answer is given by default */
    uint32_t given; /* the answer in hand: a number, a choice from 0, a move from 1 or 0 for none */
};

extern struct reading reading;
extern SCREEN lesson_page, lesson_question, lesson_help, lesson_menu;

/* lesson_page.c */

/* Opens a lesson where it was left. */
void lesson_open(uint8_t index);

/* Notes that the step on show is done. */
void lesson_pass(void);

/* Prints a lesson's text from the pen, with no marks but \n and PACK_DARK. */
void lesson_print(const struct prose *text);

/* The top row and the step's text. */
void lesson_draw_step(void);

/* lesson_question.c */

/* Puts a right answer in hand. */
void lesson_take_answer(void);

/* Passes the question, and shows it with the answer in hand. */
void lesson_show_answered(uint8_t outcome);

/* Puts the answer in hand on the slate, and draws it. */
void lesson_solve_answer(void);
void lesson_draw_answer(bool live);

/* lesson_visit.c */

/* Makes the step's game the chosen one, and if it is a duel, the studied one. */
void lesson_choose(void);

/* Opens the step's game, notebook or lab, or the screen that holds a question's working. */
void lesson_visit(void);
