/* A machine set up as the command line asks, with its save file. Every call complains of its own
 * failure. */
#pragma once

#include "machine/client.h"
#include "options.h"
#include "save.h"

struct session {
    const struct options *options;
    struct machine *machine;
    bool saving;
    struct save save;
    bool nowhere_to_play;
};

/* Powers on, and waits for the first screen. */
bool session_open(struct session *session, const struct options *options);

/* Lets the firmware finish saving, writes the save file and the profile, and powers off. */
bool session_close(struct session *session);

/* Passes on the result of a machine_ or client_ call, complaining of the cause if it is false. */
bool session_check(const struct session *session, bool result);

bool session_request(struct session *session, const char *request, char reply[CLIENT_REPLY_SIZE]);
