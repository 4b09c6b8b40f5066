#pragma once

#include "ui/screen.h"

/* Finds the smallest start that is wrongly marked, and offers to prove it. Told the cursor. */
extern SCREEN check_screen;
