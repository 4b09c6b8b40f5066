#include "referee.h"

#include "math/takeaway.h"
#include "oracle.h"

struct referee referee_open(struct game game)
{
    return (struct referee){game, game.start, game.start - 1U};
}

struct referee referee_after(struct referee now, uint32_t pile)
{
    if (now.game.kind == GAME_TAKEAWAY) {
        now.limit = (uint32_t)oracle_limit(now.game.rule.takeaway, now.pile - pile);
    }
    now.pile = pile;
    return now;
}

uint32_t referee_options(struct referee now, uint32_t piles[DUEL_MAX_START])
{
    uint32_t count = 0;

    if (now.game.kind == GAME_TAKEAWAY) {
        for (uint32_t take = 1; take <= now.limit && take <= now.pile; take++) {
            piles[count++] = now.pile - take;
        }
        return count;
    }
    for (uint32_t s = 1; s <= SUBDIV_MAX_SUBTRAHEND && s < now.pile; s++) {
        if (now.game.rule.sets.subtract >> s & 1) {
            piles[count++] = now.pile - s;
        }
    }
    for (uint32_t d = 2; d <= SUBDIV_MAX_DIVISOR && now.pile > 1; d++) {
        if (now.game.rule.sets.divide >> d & 1) {
            piles[count++] = (now.pile + d - 1) / d;
        }
    }
    return count;
}

bool referee_allows(struct referee now, uint32_t pile)
{
    uint32_t piles[DUEL_MAX_START];

    for (uint32_t count = referee_options(now, piles); count != 0; count--) {
        if (piles[count - 1] == pile) {
            return true;
        }
    }
    return false;
}

bool referee_is_over(struct referee now)
{
    return now.game.kind == GAME_TAKEAWAY ? now.pile == 0 || now.limit == 0 : now.pile == 1;
}

bool referee_can_finish(struct referee now)
{
    return referee_allows(now, now.game.kind == GAME_TAKEAWAY ? 0 : 1);
}

bool referee_mover_wins(struct referee now)
{
    static uint32_t moves[DUEL_MAX_START + 1];
    static struct subdiv_sets known;
    static uint32_t known_to;
    const struct subdiv_sets sets = now.game.rule.sets;

    if (now.game.kind == GAME_TAKEAWAY) {
        return now.pile != 0 && oracle_least_take(now.game.rule.takeaway, now.pile) <= now.limit;
    }
    if (sets.subtract != known.subtract || sets.divide != known.divide || now.pile > known_to) {
        known = sets;
        known_to = now.game.start;
        oracle_subdiv_moves(sets.subtract, sets.divide, known_to, moves);
    }
    return moves[now.pile] != 0;
}

struct game referee_draw_game(uint64_t *seed, uint32_t most)
{
    static const uint16_t named[] = {TAKEAWAY_X, TAKEAWAY_2X_LESS_1, TAKEAWAY_2X};
    const uint32_t choice = oracle_between(seed, 0, 9);
    struct game game = {.kind = choice < 5 ? GAME_TAKEAWAY : GAME_SUBDIV};

    if (game.kind == GAME_TAKEAWAY) {
        game.rule.takeaway = choice < 3
                                 ? named[choice]
                                 : (uint16_t)oracle_between(seed, TAKEAWAY_X, TAKEAWAY_MAX_RATIO);
    } else {
        const uint32_t members = choice < 8 ? 1 : SUBDIV_MAX_MEMBERS;
        for (uint32_t i = 0; i < members; i++) {
            const uint32_t s = choice == 5 ? 1 : oracle_between(seed, 1, SUBDIV_MAX_SUBTRAHEND);
            game.rule.sets.subtract |= (uint16_t)(1U << s);
            game.rule.sets.divide |= (uint16_t)(1U << oracle_between(seed, 2, SUBDIV_MAX_DIVISOR));
        }
        if (members > 1 && most > SUBDIV_SIEVE_MAX) {
            most = SUBDIV_SIEVE_MAX;
        }
    }
    game.start = (uint16_t)oracle_between(seed, 2, most);
    return game;
}
