/* A learner's marks on the starts 1..64 of one game under one rule. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "games/game.h"

#define NOTEBOOK_STARTS 64
#define NOTEBOOK_MAX_FOLD 32
#define NOTEBOOK_POWERS_OF_TWO 1 /* as a fold: rows of 1, 2, 4, ... starts */

/* In Josephus, MARK_WON is a right prediction and MARK_LOST a wrong one. */
enum mark { MARK_NONE, MARK_WON, MARK_LOST };

struct notebook {
    union game_rule rule;
    uint8_t marks[NOTEBOOK_STARTS / 4];
    uint8_t fold; /* starts in a row, or 0 until the notebook is first opened */
    uint8_t unused;
};

bool notebook_has_rule(const struct notebook *notebook, const union game_rule *rule);

/* A rule that is new clears the marks. */
void notebook_take_rule(struct notebook *notebook, const union game_rule *rule);

uint8_t notebook_mark(const struct notebook *notebook, uint8_t start);
void notebook_set_mark(struct notebook *notebook, uint8_t start, uint8_t mark);
uint8_t notebook_mark_count(const struct notebook *notebook);

/* The smallest start of a duel that is wrongly marked, or 0. */
uint8_t notebook_first_wrong(const struct notebook *notebook, uint8_t kind);
