#pragma once

#include "ui/screen.h"

/* Who has gone out so far, in the game in progress. Told the circle. */
extern SCREEN order_screen;
