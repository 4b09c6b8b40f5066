/* The lessons in flash, as tools/content packs them from the .txt files beside this one:
 *
 *   the pack   128 pairs of bytes, how many lessons, and the lessons
 *   a lesson   its tag, how many steps, how many bytes the rest takes, its title, and the steps
 *   a step     its kind; but for a page, its task; for a question, its answers and hint; its text
 *
 * A number is seven bits a byte, lowest first, with the top bit set while more follow. A text ends
 * with 0, is already broken into rows, and has a dictionary apart from that of base/text.h: a byte
 * of 128 or more stands for one of the pairs. */
#pragma once

#include <stdint.h>

#include "base/rom.h"
#include "games/game.h"

#define LESSON_FIRST_PAIR 128
#define LESSON_PAIRS 128
#define LESSON_PAIR_DEPTH 8 /* pairs nest no deeper */

/* In a text: into, or out of, dark type. Every other character but \n is a glyph. */
#define LESSON_DARK '\001'

#define LESSON_MAX_ANSWERS 6
#define LESSON_LEAST_DIALLED (-99)
#define LESSON_MOST_DIALLED 9999

/* A step is one screen. */
enum lesson_kind {
    LESSON_PAGE,
    LESSON_TRY,
    LESSON_NUMBERS, /* one number to dial, or the terms of a sum, one after another */
    LESSON_DIGITS,  /* one number, set digit by digit */
    LESSON_MOVE,    /* a winning move, or that there is none */
    LESSON_CHOICE,  /* the text's last rows are the choices, and an answer is 1 for a right one */
};

enum lesson_place {
    PLACE_NONE,
    PLACE_GAME,
    PLACE_NOTEBOOK,
    PLACE_ROTATE,
    PLACE_HALVE,
    PLACE_REPEAT,
    PLACE_FIXED,
    PLACE_HALF,
    PLACE_STEP,
    PLACE_PLOT,
    PLACE_REPERTOIRE,
    PLACE_RADIX,
    PLACE_OPENINGS,
    PLACE_TERMS,
    PLACE_BINARY,
    PLACE_VERDICT,
    PLACE_GRUNDY,
    PLACE_DIGITS,
    PLACE_SETS,
    PLACE_COUNT,
};

/* What a `try` opens, or where a question's working is. It is packed in this order. */
struct lesson_task {
    uint8_t place; /* enum lesson_place */
    uint8_t kind;  /* enum game_kind */
    union game_rule rule;
    uint32_t n;
    /* For a game to try, twice the opponent plus the opener; for a notebook, the fold; else the
     * limit, or the i of "out i-th". It is 0 where the lesson gives none. */
    uint32_t detail;
};

typedef const ROM uint8_t *lesson_text_t;

struct lesson {
    uint16_t tag; /* the hash of its name */
    uint8_t step_count;
    lesson_text_t title;
};

struct lesson_step {
    uint8_t kind; /* enum lesson_kind */
    struct lesson_task task;
    uint8_t answer_count;
    uint32_t answers[LESSON_MAX_ANSWERS];
    lesson_text_t hint; /* may be empty */
    lesson_text_t text;
};

uint8_t lesson_count(void);
void lesson_find(uint8_t index, struct lesson *lesson);
void lesson_read_step(const struct lesson *lesson, uint8_t index, struct lesson_step *step);

/* Hands each character to `put`, in order. */
void lesson_unpack(lesson_text_t text, void (*put)(char));
