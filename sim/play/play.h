/* Playing in real time, in a window or a terminal. */
#pragma once

#include "session/session.h"
#include "speaker.h"

struct play {
    struct session *session;
    struct speaker *speaker; /* NULL for silence */
    struct screen screen;
    bool screen_changed; /* the view clears this once it has drawn */
    bool failed;         /* the cause is for command_play to tell, once the view has closed */
    uint8_t keys_down;   /* a bit for each enum key */

    char warning[64];     /* why the save cannot be written, while that lasts; or empty */
    bool warning_changed; /* the view clears this too */

    uint64_t host_time;   /* of the last play_catch_up, in microseconds */
    int64_t time_owed;    /* to the machine; negative when it is ahead */
    uint64_t last_change; /* of a key, the screen or the sound, in host time */
    uint64_t last_save;
};

/* Runs the machine up to the present. Returns false once the run has failed or a signal has asked
 * the program to end. */
bool play_catch_up(struct play *play);

/* How long the view may wait for input before the next play_catch_up. */
int play_patience_ms(const struct play *play);

/* Moves a key, and lets the firmware see it, however soon it moves again. */
void play_key(struct play *play, enum key key, bool down);

/* The key for a typed character, or KEY_COUNT. */
enum key play_key_typed(int character);

/* Each plays until the person quits. The first returns false if no window would open. */
bool play_in_window(struct play *play);
void play_in_terminal(struct play *play);

/* Shows a complaint in a message box, and waits for it to be closed. */
void play_show_failure(const char *complaint);
