/* Ways into a game. It opens over the screen that asked, and Quit comes back there. */
#pragma once

#include <stdbool.h>

/* Set after opening a game that refutes an answer: at its end, A goes back to the question. */
extern bool play_leads_back;

/* The seat or move in hand is the slate's step, which every screen opens afresh. It is put down
 * before a menu, picked up by the next `solve`, and dropped if the position changes meanwhile. */
void play_put_down(void);
void play_pick_up(void);
void play_drop(void);

/* The game of screens/choice.h, with the opponent and opener chosen there. */
void play_chosen(void);

void play_against_perfect(bool device_opens);

/* The game in `saved`, as it stands. */
void play_resume(void);

/* Takes the game in `saved` back to its start. */
void play_restart(void);
