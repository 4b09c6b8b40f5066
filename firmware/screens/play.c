#include "screens/play.h"

#include "base/carries.h"
#include "screens/catalogue.h"
#include "screens/choice.h"
#include "store/saved.h"

bool play_leads_back;

static uint16_t in_hand;

OUT_OF_LINE void play_put_down(void)
{
    if (CARRIES(fast_paths)) {
        in_hand = slate16(SLATE_STEP);
    }
}

OUT_OF_LINE void play_drop(void)
{
    if (CARRIES(fast_paths)) {
        in_hand = 0;
    }
}

OUT_OF_LINE void play_pick_up(void)
{
    if (CARRIES(fast_paths) && in_hand != 0) {
        slate_put16(in_hand, SLATE_STEP);
    }
    play_drop();
}

void play_restart(void)
{
    play_drop();
    saved.playing = true;
    saved.seat = 0;
    saved.said = 0;
    match_restart(&saved.match);
}

OUT_OF_LINE void play_resume(void)
{
    shell_open(saved.match.game.kind == GAME_JOSEPHUS ? &circle_screen : &duel_screen);
}

void play_chosen(void)
{
    play_leads_back = false;
    choice_read(&saved.match.game);
    saved.match.opponent = slate8('o');
    saved.match.opener = slate8('f');
    play_restart();
    play_resume();
}

void play_against_perfect(bool device_opens)
{
    slate_put8(OPPONENT_PERFECT, 'o');
    slate_put8(device_opens, 'f');
    play_chosen();
}

static void restart(void)
{
    play_restart();
    shell_close();
}

static void quit(void)
{
    play_drop();
    saved.playing = false;
    shell_close();
    shell_close();
}

SCREEN restart_item = {.text = TEXT("Restart"), .solve = restart};
SCREEN quit_item = {.text = TEXT("Quit"), .solve = quit};
