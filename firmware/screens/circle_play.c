/* The Josephus game. Its step t is the seat in hand, less 1, until one is taken; after that it is 1
 * while the count runs. */
#include "screens/circle_play.h"

#include "hal/events.h"
#include "screens/catalogue.h"
#include "screens/choice.h"
#include "screens/play.h"
#include "screens/ring.h"
#include "screens/signals.h"
#include "screens/view.h"
#include "store/saved.h"

/* A running count with a longer step than this goes a whole round at a time. */
#define LONGEST_STEP_COUNTED 5

enum phase { PHASE_PICKING, PHASE_PAUSED, PHASE_RUNNING, PHASE_OVER };

/* h is the phase. Seat y is the player's, and was out z-th. u says v next. j was out c-th. */
static void solve(void)
{
    const struct circle *circle = &view.circle;

    play_pick_up();
    uint8_t step = slate8(SLATE_STEP);
    uint8_t phase = saved.seat == 0 ? PHASE_PICKING : (uint8_t)(PHASE_PAUSED + step);

    choice_write(&saved.match.game);
    circle_count(&view.circle, slate8('n'), slate8('k'), saved.said);
    slate_put8(saved.seat == 0 ? (uint8_t)(step + 1) : saved.seat, 'y');
    slate_put8(circle->seat[circle->speaker], 'u');
    slate_put8(circle->says, 'v');
    slate_put8(circle->out, 'c');
    slate_put8(0, 'z');
    for (uint8_t i = 0; i < circle->out; i++) {
        slate_put8(circle->seat[i], 'j');
        if (circle->seat[i] == saved.seat) {
            slate_put8((uint8_t)(i + 1), 'z');
        }
    }

    if (circle->out == circle->size - 1) {
        phase = PHASE_OVER;
        slate_put8(0, SLATE_STEP);
        if (saved.playing) {
            signal_result(slate8('z') == 0);
        }
    } else if (phase == PHASE_RUNNING) {
        events_request_tick();
    }
    saved.playing = phase != PHASE_OVER;
    slate_put8(phase, 'h');
}

static void pick(uint8_t key)
{
    uint8_t n = view.circle.size;
    uint8_t step = slate8(SLATE_STEP);

    if (key == KEY_A) {
        saved.seat = (uint8_t)(step + 1);
        step = 0;
    } else if (key != KEY_TICK) {
        step = shell_go_round(step, (uint8_t)(n - 1), key == KEY_RIGHT || key == KEY_DOWN);
    }
    slate_put8(step, SLATE_STEP);
}

/* Right and Left move the count by a number, and Down and Up by a whole round. */
static void count(uint8_t key)
{
    uint8_t k = slate8('k');
    uint8_t said_this_round = (uint8_t)(view.circle.says - 1);
    bool running = slate8(SLATE_STEP);
    uint16_t end = (uint16_t)((uint8_t)(view.circle.size - 1) * k);
    uint16_t said = saved.said;

    if (key != KEY_TICK) {
        slate_put8(key == KEY_A, SLATE_STEP);
    } else if (running) {
        key = k > LONGEST_STEP_COUNTED ? KEY_DOWN : KEY_RIGHT;
    }
    if (key == KEY_A && running) {
        said = end;
    } else if (key == KEY_RIGHT) {
        said++;
    } else if (key == KEY_LEFT) {
        said--;
    } else if (key == KEY_DOWN) {
        said = (uint16_t)(said + k - said_this_round);
    } else if (key == KEY_UP) {
        said = (uint16_t)(said - (said_this_round != 0 ? said_this_round : k));
    }
    if (said <= end) {
        saved.said = said;
    }
}

static uint8_t on_key(uint8_t key)
{
    if (key == KEY_B) {
        if (saved.seat == 0) {
            play_put_down();
        }
        shell_open(&circle_menu);
    } else if (saved.seat == 0) {
        pick(key);
    } else if (key == KEY_A && !saved.playing) {
        if (play_leads_back) {
            return KEY_B;
        }
        play_restart();
    } else {
        count(key);
    }
    return KEY_TAKEN;
}

static void draw(void)
{
    ring_draw(slate8('y'), saved.seat != 0, false);
    print_set_number(play_leads_back);
    print(TEXT("n=%n k=%k\n"
               "{h?Who will be\nleft? Pick\rseat [%y]|"
               "{z?you: %y|you out @z}\n"
               "{h:|%u says %v|%u says %v|%u is left}\n"
               "{h:|{c?|@c out: %j}|{c?|@c out: %j}|{z?You win!|Try again}}}" KEYS(
                   "{h:sit here|run, > step|to the end|{#?again|go back}}", "menu")));
}

SCREEN circle_screen = {.text = TEXT(""), .solve = solve, .on_key = on_key, .draw = draw};

void circle_play_from_seat(uint8_t seat)
{
    play_chosen();
    play_leads_back = true;
    saved.seat = seat;
    slate_put8(1, SLATE_STEP);
}
