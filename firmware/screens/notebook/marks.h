/* A duel's grid, in which A marks a start won or lost, and the screen that folds it. */
#pragma once

#include "ui/screen.h"

/* Both are told the cursor. */
extern SCREEN marks_grid, marks_fold;
