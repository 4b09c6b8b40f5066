#pragma once

#include "ui/screen.h"

/* The screen on which any duel is played: a kit's `play`. */
extern SCREEN duel_screen;
