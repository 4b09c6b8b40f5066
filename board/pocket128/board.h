/* The pocket's circuit board with an ATmega1284P, which has the ATmega644PA's pins. */
#pragma once

#include "../pocket/board.h"

#undef BOARD_NAME
#define BOARD_NAME "pocket128"
