/* A lesson that is being read: where the learner is in it, and what has become of that screen. Each
 * lesson screen is told a pointer to it. */
#pragma once

#include "pack/lessons.h"
#include "screens/lesson/answer.h"

/* The bookmark keeps these numbers. */
enum outcome {
    OUTCOME_NONE,
    OUTCOME_ASKED, /* whether the notebook may be cleared; the visit goes on after the reply */
    OUTCOME_TRIED,
    OUTCOME_RIGHT,
    OUTCOME_TOLD,
};

struct reading {
    uint8_t index;   /* of the lesson, in the list */
    uint8_t at;      /* the step on show, or step_count at the end */
    uint8_t passed;  /* the steps before this one are done: their questions show their answers */
    uint8_t outcome; /* enum outcome, of the step on show */
    struct answer answer;
    struct lesson lesson;
    struct lesson_step step;
};

/* Goes to where lesson number reading->index was left. */
void reading_open(struct reading *reading);

/* Needs at <= reading->passed. */
void reading_turn_to(struct reading *reading, uint8_t at);

/* Notes that the step on show is done. */
void reading_pass(struct reading *reading);

void reading_start_again(struct reading *reading);

bool reading_at_end(const struct reading *reading);
bool reading_at_question(const struct reading *reading);

/* Whether that question waits for its answer. */
bool reading_is_asking(const struct reading *reading);
