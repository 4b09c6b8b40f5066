/* How a game of Take-Away looks. */
#pragma once

#include "screens/duel/turn.h"

void takeaway_draw_turn(const struct turn *turn);
void takeaway_print_ending(const struct turn *turn);
