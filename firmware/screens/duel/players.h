/* Who plays: the last two fields of a duel's set-up form, whose struct has them as `players`. */
#pragma once

#include "games/match.h"
#include "ui/field.h"

struct players {
    uint8_t opponent; /* enum opponent */
    uint8_t opener;
};

#define PLAYER_FIELDS                                                                              \
    FIELD(players.opponent, OPPONENT_FRIEND, OPPONENT_PERFECT), FIELD(players.opener, 0, 1)

/* Their two rows. */
void players_print(const struct players *players);

/* The form's `on_key`: A starts the game. */
uint8_t players_on_key(const struct position *opening, uint8_t key, const struct players *players);
