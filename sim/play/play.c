#include "play.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "commands/commands.h"
#include "session/ending.h"
#include "text/complain.h"

#define SOUND_SLICE (2 * MILLISECOND)
#define LIVELY_MS 10
#define IDLE_MS 150

/* After a suspend or a stop in the debugger, the machine does not race to make up the time. */
#define MOST_OWED ((int64_t)SECOND)
#define MOST_AHEAD ((int64_t)(200 * MILLISECOND))

static uint64_t host_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * SECOND + (uint64_t)now.tv_nsec / 1000;
}

static void advance(struct play *play, uint64_t microseconds)
{
    struct machine *machine = play->session->machine;
    play->time_owed -= (int64_t)microseconds;
    while (microseconds && !play->failed) {
        uint64_t slice = play->speaker && microseconds > SOUND_SLICE ? SOUND_SLICE : microseconds;
        microseconds -= slice;
        play->failed = !machine_run(machine, slice);
        if (machine_tone(machine)) {
            play->last_change = play->host_time;
        }
        if (play->speaker) {
            speaker_play(play->speaker, machine_tone(machine), slice);
        }
    }
}

static void watch_screen(struct play *play)
{
    struct screen screen;
    machine_screen(play->session->machine, &screen);
    if (memcmp(&screen, &play->screen, sizeof screen) != 0) {
        play->screen = screen;
        play->screen_changed = true;
        play->last_change = play->host_time;
    }
}

static void keep_save(struct play *play)
{
    if (play->host_time - play->last_save < SECOND) {
        return;
    }
    int failure = session_keep_save(play->session);
    char warning[sizeof play->warning] = "";
    if (failure) {
        snprintf(warning, sizeof warning, "Not saved: %s", strerror(failure));
    }
    play->warning_changed |= strcmp(warning, play->warning) != 0;
    memcpy(play->warning, warning, sizeof warning);
    play->last_save = play->host_time;
}

bool play_catch_up(struct play *play)
{
    uint64_t now = host_now();
    play->time_owed = play->time_owed < -MOST_AHEAD ? -MOST_AHEAD : play->time_owed;
    play->time_owed += (int64_t)(now - play->host_time);
    play->time_owed = play->time_owed > MOST_OWED ? MOST_OWED : play->time_owed;
    play->host_time = now;
    if (play->time_owed > 0) {
        advance(play, (uint64_t)play->time_owed);
    }
    watch_screen(play);
    keep_save(play);
    return !play->failed && !ending_asked();
}

int play_patience_ms(const struct play *play)
{
    return play->keys_down || play->host_time - play->last_change < SECOND ? LIVELY_MS : IDLE_MS;
}

void play_key(struct play *play, enum key key, bool down)
{
    if ((play->keys_down >> key & 1) == down) {
        return;
    }
    play_catch_up(play);
    play->keys_down ^= (uint8_t)(1U << key);
    play->last_change = play->host_time;
    machine_key(play->session->machine, key, down, 0);
    advance(play, CLIENT_PRESS_MS * MILLISECOND);
}

enum key play_key_typed(int character)
{
    if (character <= 0 || character > '\x7F') {
        return KEY_COUNT;
    }
    if (strchr("az \r\n", tolower(character))) {
        return KEY_A;
    }
    return strchr("bx\b\x7F\033", tolower(character)) ? KEY_B : KEY_COUNT;
}

static bool open_game(struct session *session)
{
    char reply[CLIENT_REPLY_SIZE];
    return session->options->word_count == 0 ||
           (request_words(session, "play", reply) &&
            (!client_is_error(reply) || complain("%s", reply + strlen("error: "))));
}

bool command_play(struct session *session)
{
    if (!open_game(session)) {
        return false;
    }
    uint64_t now = host_now();
    struct play play = {.session = session, .host_time = now, .last_change = now, .last_save = now};
    if (session->options->terminal || !play_in_window(&play)) {
        if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
            session->nowhere_to_play = true;
            return complain("there is no %sterminal to play in; lastone run and ask need none",
                            session->options->terminal ? "" : "display and no ");
        }
        play_in_terminal(&play);
    }
    return session_check(session, !play.failed);
}
