/* The one screen of both duels. Its field t is the move in hand, or 0 for playing out. */
#include "base/carries.h"
#include "gfx/canvas.h"
#include "hal/events.h"
#include "screens/catalogue.h"
#include "screens/duel_picture.h"
#include "screens/play.h"
#include "screens/signals.h"
#include "screens/study.h"
#include "store/saved.h"

#define LAST_MOVE "{o?P{m?2|1}|{m?I|You}} {g:|took %y|went %u" ARROW "%x}"

static uint16_t seed;

static void load_position(void)
{
    match_position(&saved.match, &studied);
    study_write();
}

/* m is the mover, u and y tell of the last move, c says that there was one, and e is the end. */
static void solve(void)
{
    struct match *match = &saved.match;

    play_pick_up();
    seed = (uint16_t)(seed + events_entropy());
    load_position();
    if (match->opponent != OPPONENT_FRIEND && match_mover(match)) {
        signal_working_if_large();
        match_reply(match, &seed);
        load_position();
    }

    uint16_t moves = duel_move_count(&studied);
    uint16_t earlier = match_earlier_pile(match);
    slate_put8(match->opponent, 'o');
    slate_put8(match->opener, 'f');
    slate_put8(match_mover(match), 'm');
    slate_put8(match->ply != 0, 'c');
    slate_put16(earlier, 'u');
    slate_put16((uint16_t)(earlier - studied.pile), 'y');
    slate_put8(moves == 0, 'e');

    if (moves == 0 && saved.playing) {
        signal_result(match->opponent == OPPONENT_FRIEND || match_mover(match));
    }
    saved.playing = moves != 0;
    if (slate_cap(moves, SLATE_STEP) == 0 &&
        (duel_can_finish(&studied) || !duel_is_forced(&studied))) {
        slate_put8(1, SLATE_STEP);
    }
}

static uint8_t on_key(uint8_t key)
{
    uint16_t move = slate16(SLATE_STEP);

    if (key == KEY_B) {
        play_put_down();
        shell_open(saved.playing ? &duel_menu : &duel_end_menu);
    } else if (key != KEY_A) {
        return key == KEY_UP ? KEY_RIGHT : key == KEY_DOWN ? KEY_LEFT : key;
    } else if (!saved.playing && CARRIES(lessons) && play_leads_back) {
        return KEY_B;
    } else if (!saved.playing) {
        shell_open(&duel_review);
    } else {
        signal_click();
        signal_working_if_large();
        if (move == 0) {
            match_play_out(&saved.match);
        } else {
            match_play(&saved.match, duel_destination(&studied, move));
        }
        slate_put8(0, SLATE_STEP);
    }
    return KEY_TAKEN;
}

static void draw_end(void)
{
    print_centred(CANVAS_WIDTH / 2, 13, TEXT("\f{o?P{m?2|1} wins|{m?I win|You win!}}\f"));
    print_at(PRINT_LEFT, PRINT_ROW(4),
             TEXT("{c?{g:|The opener may not\n"
                  "take all, so a pile\n"
                  "of 1 is already lost.|There is no move\n"
                  "from 1.}|\n" LAST_MOVE "{g:|,\nand none is left}.}" KEYS("review", "menu")));
    if (CARRIES(lessons) && play_leads_back) {
        print_over_footer(TEXT(KEYS("go back", "menu")));
    }
}

static void draw(void)
{
    uint16_t move = slate16(SLATE_STEP);

    if (!saved.playing) {
        draw_end();
        return;
    }
    print_at(PRINT_COLUMN(18), 0, TEXT("{o?P{m?1|2}|YOU}"));
    print_darken(PRINT_COLUMN(18));
    if (studied.game.kind == GAME_TAKEAWAY) {
        duel_picture_pile(move);
        print_centred(103, 16, TEXT("\f%x\f"));
        print_move(PRINT_LEFT, PRINT_ROW(5) - 1);
    } else {
        print_centred(CANVAS_WIDTH / 2, 10, TEXT("\f%x\f"));
        duel_picture_options(28, (uint8_t)(1 << move));
        print_move(PRINT_LEFT, move == 0 ? PRINT_ROW(5) - 1 : PRINT_ROW(6));
    }
    print(TEXT(
        "{c?{g:|Opener can't take all|Say 1 to win}|" LAST_MOVE "}\r"
        "{t?Forced: [play it out]|{g:|Take [%t] max %l}}" KEYS("{t?play|{g:|take|move}}", "menu")));
}

SCREEN duel_screen = {
    .text = TEXT("&t{e?|\n}"),
    .fields = FIELDS({SLATE_STEP, 0, DUEL_MAX_START}),
    .solve = solve,
    .on_key = on_key,
    .draw = draw,
};
