/* The answer in hand to a lesson's question: picking it, judging it and drawing it. */
#pragma once

#include "games/position.h"
#include "pack/step.h"
#include "ui/dial.h"

/* All zeros is nothing picked, so no answer is given by default. */
struct answer {
    bool picked;
    uint8_t found;    /* how many terms of a sum have been given */
    uint32_t given;   /* a number, a choice from 0, a move from 1 or 0 for none */
    struct dial dial; /* for a large number */
};

/* The position that a step about a game is about. */
void answer_position(const struct lesson_step *step, struct position *position);

/* Changes it by an arrow, or by A while nothing is picked. */
void answer_pick(struct answer *answer, const struct lesson_step *step, uint8_t key);

bool answer_is_right(const struct answer *answer, const struct lesson_step *step);

/* Makes it a right one. */
void answer_reveal(struct answer *answer, const struct lesson_step *step);

/* One that is `live` looks as if it can be changed. */
void answer_draw(const struct answer *answer, const struct lesson_step *step, bool live);
