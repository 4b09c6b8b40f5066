/* Console requests with their right replies, for the host build and the shipped images alike. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "games/quiz.h"

#define EXCHANGE_TEXT 400

struct exchange {
    char request[EXCHANGE_TEXT];
    char reply[EXCHANGE_TEXT]; /* "error" stands for "error: " and any cause */
};

/* A code of each topic, with its replies to `quiz`. A code of 0 ends the list. */
extern const struct promised_quiz {
    unsigned code;
    const char *questions[QUIZ_QUESTIONS];
} promised_quizzes[];

/* Hands each case of cases.tsv to `check`, and returns how many: 0 if the file is missing. */
int exchange_check_listed(void (*check)(const struct exchange *));

/* A seeded request for any solver, answered by the oracles. */
void exchange_draw(uint64_t *seed, struct exchange *exchange);

/* Retypes the request with other letter case, spacing, leading zeros and decimal mark. */
void exchange_retype(uint64_t *seed, struct exchange *exchange);

bool exchange_accepts(const struct exchange *exchange, const char *reply);
