/* A game's short description: what a set-up form, a quiz, a lesson or `play` hands over. */
#pragma once

#include <stdint.h>

#include "math/subdiv.h"

#define CIRCLE_MIN_SEATS 2
#define CIRCLE_MAX_SEATS 64
#define DUEL_MAX_START 9999

enum game_kind { GAME_JOSEPHUS, GAME_TAKEAWAY, GAME_SUBDIV, GAME_KINDS };

union game_rule {
    uint16_t step;           /* Josephus: k */
    uint16_t takeaway;       /* as in math/takeaway.h */
    struct subdiv_sets sets; /* the other two leave sets.divide 0 */
};

/* Josephus has 2..64 seats, Take-Away a pile of 1..9,999, and Subtract or Divide a start of
 * 2..9,999, or 2..1,000 where it needs the sieve. */
struct game {
    uint16_t start;
    union game_rule rule;
    uint8_t kind; /* enum game_kind */
    uint8_t unused;
};

/* The largest start that is played under this rule, or 0 if there is no such game or rule. */
uint16_t game_largest_start(uint8_t kind, const union game_rule *rule);
