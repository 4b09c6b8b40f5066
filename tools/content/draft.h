/* A lesson file as the compiler understands it. docs/lessons.md is the format. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include "pack/lessons.h"
#include "tools/content/mistake.h"

#define CHOICE_COLUMNS (PACK_COLUMNS - 2)

/* Each glyph may have a PACK_DARK either side of it. */
#define SCREEN_BYTES (PACK_ROWS * (3 * PACK_COLUMNS + 1))

struct draft_step {
    unsigned long line;
    enum lesson_kind kind;
    struct lesson_task task;
    enum lesson_working working;
    uint8_t answer_count;
    uint32_t answers[LESSON_MAX_ANSWERS];
    char working_text[SCREEN_BYTES];
    char hint[SCREEN_BYTES];
    char text[SCREEN_BYTES];
};

struct draft {
    const char *path;
    uint16_t tag;
    char title[PACK_TITLE_COLUMNS + 1];
    size_t step_count;
    struct draft_step steps[LESSON_MAX_STEPS];
};

/* Fills all of a draft but its path and tag, or else `mistake`. */
bool draft_read(FILE *file, struct draft *draft);

/* Every screen as the device will show it, with the answers. */
void draft_show(const struct draft *draft);
