/* The notebook's grid, in which A asks for a prediction, and the screen that folds it. */
#pragma once

#include "ui/screen.h"

/* Both are told the cursor. */
extern SCREEN predictions_grid, predictions_fold;
