/* What must hold of the saved state whenever the firmware is at rest. */
#pragma once

#include "referee.h"
#include "store/saved.h"

/* The position at a ply that the log holds, by the referee's rules. */
struct referee rules_position(const struct match *match, uint16_t ply);

/* Calls `fault` if a logged move is illegal, or if the next boot would throw the state away. */
void rules_check(void);
