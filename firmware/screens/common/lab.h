/* What a lab is told. Its menu keeps this from one lab to the next, and a lesson gives its own. */
#pragma once

#include <stdint.h>

#include "games/game.h"
#include "ui/field.h"

struct lab {
    uint32_t n;
    union game_rule rule;
    union {
        uint32_t place; /* Any step: who is out at this place in the order */
        uint32_t limit; /* Verdict: the most that the mover may take */
        bool example;   /* Any radix and the sieve: open on the example */
    };
};

#define ANY_N FIELD(lab.n, 1, FIELD_HUGE)
