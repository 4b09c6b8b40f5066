/* What an answer in the quiz earns: right or not, the right one, and a way to its working. */
#pragma once

#include "games/position.h"

/* `move` is the answer that was given to question `number`, or 0 for "no move wins". */
void verdict_open(const struct position *question, uint8_t number, uint8_t move, bool right);
