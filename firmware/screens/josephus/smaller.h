/* The one idea of the hints and of Why: once some are out, what is left is a smaller circle. */
#pragma once

#include "games/position.h"

struct smaller {
    uint8_t first_out, last_out;
    uint8_t seats;        /* that are left */
    uint8_t first_seat;   /* the one that becomes seat 1 */
    uint8_t new_survivor; /* as the smaller circle numbers it */
    uint8_t survivor;
};

/* Needs 1 <= gone < seats. The workings' circle is left at that moment. */
void smaller_solve(struct smaller *smaller, const struct position *circle, uint8_t gone);
