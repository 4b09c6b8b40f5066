#pragma once

#include "ui/screen.h"

/* The game: pick a seat, and watch the count. It is the kit's `play`. */
extern SCREEN circle_screen;
