/* Where saves are kept, and whose they are. */
#pragma once

#include <limits.h>
#include <stdbool.h>

/* A board's file in the user's data directory, whose folders this makes. Complains if it cannot. */
bool save_place_of(const char *board, char path[PATH_MAX]);

/* What root has just made in someone's folder, as under sudo, becomes that person's. */
void save_place_give_away(const char *path);
