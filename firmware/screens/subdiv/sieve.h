/* Sets of up to three members, by the sieve, as the lab and Why both show them. */
#pragma once

#include "screens/duel/advice.h"

/* Gives the advice, and puts the last few lost numbers up to the pile in the workings' list.
 * Returns the moves that go to a lost number: bit m is move m. */
uint8_t sieve_solve(struct advice *advice, const struct position *position);
