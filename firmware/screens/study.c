#include "screens/study.h"

#include "screens/catalogue.h"
#include "screens/choice.h"
#include "screens/play.h"
#include "screens/signals.h"
#include "store/saved.h"

struct position studied;

void study_write(void)
{
    choice_write(&studied.game);
    slate_put16(studied.pile, 'x');
    slate_put16(studied.limit, 'l');
}

void study_name_move(uint16_t pile, char letter)
{
    slate_put16(studied.game.kind == GAME_TAKEAWAY ? (uint16_t)(studied.pile - pile) : pile,
                letter);
}

uint16_t study_solve(void)
{
    study_write();
    signal_working_if_large();

    uint16_t best = duel_winning_move(&studied);
    slate_put8(best != DUEL_LOST, 'w');
    study_name_move(best, 'y');
    slate_put8(best != DUEL_LOST && saved.playing && shell_on_last_page(), 'e');
    return best;
}

bool study_is_right(uint16_t move)
{
    struct position after = studied;

    if (move != 0) {
        duel_move(&after, duel_destination(&studied, move));
    }
    return duel_winning_move(&after) == DUEL_LOST;
}

uint8_t study_on_key(uint8_t key)
{
    if (key == KEY_A && slate8('e')) {
        play_drop();
        match_play(&saved.match, study_solve());
    }
    return shell_turn_page(key);
}

screen_t study_why(void)
{
    const struct subdiv_sets *sets = &studied.game.rule.sets;

    if (slate8('g') != GAME_SUBDIV) {
        return slate8('g') == GAME_JOSEPHUS ? &circle_why : &takeaway_why;
    }
    if (subdiv_needs_sieve(sets)) {
        return &sieve_why;
    }
    return sets->subtract == 1 << 1 && subdiv_least_member(sets->divide) % 2 == 0 ? &digit_rule_why
                                                                                  : &grundy_why;
}

static void open_why(void)
{
    shell_replace(study_why());
}

SCREEN why_item = {.text = TEXT("Why?"), .solve = open_why};
