#pragma once

#include "ui/screen.h"

/* The menu within a game. Told the circle. */
extern SCREEN circle_menu;
