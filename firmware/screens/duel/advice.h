/* The verdict on a position, which hints, Why and the review all start from. */
#pragma once

#include "games/position.h"

struct advice {
    bool won;
    bool playable; /* it is won, and is the game in progress */
    uint16_t pile; /* that the winning move leaves */
    uint16_t move; /* the same, as players name it */
};

void advice_solve(struct advice *advice, const struct position *position);

/* The same, where the pile that the winning move leaves is known already, or is NO_WIN. */
void advice_give(struct advice *advice, const struct position *position, uint16_t pile);

/* For a last page: offers to make the move, if it is playable. */
void advice_print_offer(const struct advice *advice);

/* An `on_key` for pages that end with that offer. */
uint8_t advice_on_key(const struct advice *advice, uint8_t key);
