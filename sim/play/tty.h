/* The terminal, taken over for play and given back however the program ends or pauses. */
#pragma once

#include <stdbool.h>

void tty_take(void);
void tty_give_back(void);

/* Has the terminal been taken, resized or resumed since the last call? */
bool tty_needs_redraw(void);

#define TTY_NOTHING (-1)
#define TTY_GONE (-2)

/* The next byte typed, waiting at most that long. */
int tty_read(int milliseconds);
