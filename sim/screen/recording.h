/* An animated GIF of the screen, written as it happens. Every call complains of its own failure. */
#pragma once

#include <gif_lib.h>
#include <limits.h>
#include <stdio.h>

#include "machine/machine.h"

/* Browsers slow down any frame shorter than 20 ms. */
#define RECORDING_FRAME_MS 20

/* Start with {0}. */
struct recording {
    GifFileType *gif; /* NULL unless recording */
    FILE *file;
    char path[PATH_MAX];
    bool has_frames;
    struct screen written; /* what the file's frames add up to */
    struct screen pending; /* the next frame, whose length is not yet known */
    uint64_t pending_since;
};

bool recording_start(struct recording *recording, const char *path, const struct machine *machine,
                     const struct board_facts *board);

/* Looks at the screen. Like recording_finish, it does nothing unless recording. */
bool recording_sample(struct recording *recording, const struct machine *machine);

bool recording_finish(struct recording *recording, const struct machine *machine);
