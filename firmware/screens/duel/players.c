#include "screens/duel/players.h"

#include "screens/common/play.h"

void players_print(const struct players *players)
{
    PRINT(players, "Against   [{opponent:a friend|Easy|Fair|Perfect}]\r"
                   "First     ");
    if (players->opponent == OPPONENT_FRIEND) {
        PRINT(players, "[{opener:P1|P2}]\r");
    } else {
        PRINT(players, "[{opener:you|device}]\r");
    }
}

OUT_OF_LINE uint8_t players_on_key(const struct position *opening, uint8_t key,
                                   const struct players *players)
{
    if (key != KEY_A) {
        return key;
    }
    play_new(opening, players->opponent, players->opener);
    return KEY_TAKEN;
}
