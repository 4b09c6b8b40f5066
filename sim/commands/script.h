/* The script language: text in, checked steps out. See docs/simulator.md. */
#pragma once

#include <stdint.h>

#include "text/lines.h"

#define SCRIPT_WAIT_LIMIT_MS 3600000
#define SCRIPT_HOLD_LIMIT_MS 600000
#define SCRIPT_RECORDING_LIMIT_MS 600000

enum step_kind {
    STEP_PRESS,
    STEP_HOLD,
    STEP_WAIT,
    STEP_SEND,
    STEP_EXPECT,
    STEP_TEXT,
    STEP_SCREENSHOT,
    STEP_RECORD,
    STEP_POWER_CYCLE,
};

struct step {
    enum step_kind kind;
    const char *text;      /* a request, a text or a file's name; good until the next step */
    uint32_t milliseconds; /* of a wait, or for which each chord is down */
    size_t chord_count;
    uint8_t chords[LINE_LIMIT / 2]; /* keys that go down together: a bit for each enum key */
};

/* Start with {.lines.file = file}. */
struct script {
    struct lines lines;
    bool recording;
    uint32_t recorded_ms;
    char problem[160];
};

enum script_status { SCRIPT_STEP, SCRIPT_END, SCRIPT_BAD };

/* After SCRIPT_BAD, `problem` has the cause and `lines.number` the place. */
enum script_status script_next(struct script *script, struct step *step);
