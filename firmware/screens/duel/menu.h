#pragma once

#include "ui/screen.h"

/* In a duel, and after it. Both are told the position. */
extern SCREEN duel_menu, duel_end_menu;
