#pragma once

#include "ui/screen.h"

/* A tile for each game, and one for everything else. */
extern SCREEN home_screen;
