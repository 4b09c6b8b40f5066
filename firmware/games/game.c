#include "games/game.h"

#include "base/rom.h"
#include "math/josephus.h"
#include "math/takeaway.h"

static OUT_OF_LINE bool set_is_sane(uint16_t set, uint16_t allowed)
{
    if ((set & allowed) != set) {
        return false;
    }
    for (uint8_t members = 0; set != 0 && members < SUBDIV_MAX_MEMBERS; members++) {
        set &= (uint16_t)(set - 1);
        if (set == 0) {
            return true;
        }
    }
    return false;
}

OUT_OF_LINE uint16_t game_largest_start(uint8_t kind, const union game_rule *rule)
{
    if (kind == GAME_JOSEPHUS && rule->step >= 1 && rule->step <= JOSEPHUS_MAX_STEP) {
        return CIRCLE_MAX_SEATS;
    }
    if (kind == GAME_TAKEAWAY && rule->takeaway >= TAKEAWAY_2X_LESS_1 &&
        rule->takeaway <= TAKEAWAY_MAX_RATIO) {
        return DUEL_MAX_START;
    }
    if (kind == GAME_SUBDIV && set_is_sane(rule->sets.subtract, (2 << SUBDIV_MAX_SUBTRAHEND) - 2) &&
        set_is_sane(rule->sets.divide, (2 << SUBDIV_MAX_DIVISOR) - 4)) {
        return subdiv_needs_sieve(&rule->sets) ? SUBDIV_SIEVE_MAX : DUEL_MAX_START;
    }
    return 0;
}
