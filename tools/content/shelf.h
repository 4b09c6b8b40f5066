/* The lesson files of a folder, read in order. */
#pragma once

#include "tools/content/draft.h"

struct shelf {
    struct draft drafts[LESSON_MOST];
    size_t count;
};

/* Adds a file, or each .txt file of a folder. It reports the first mistake of each on standard
 * error, and returns whether there was none. */
bool shelf_add(struct shelf *shelf, const char *path);
