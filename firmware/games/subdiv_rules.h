/* Subtract or Divide. Its moves are the subtractions and then the divisions, each from the least.
 */
#pragma once

#include "games/rules.h"

/* -s for the move that subtracts s, d for the one that divides by d, and 0 past the last move. */
int8_t subdiv_operand(const struct position *position, uint8_t move);
