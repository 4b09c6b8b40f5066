#include "board/pocket128/board.h"
#include "machine/boards.h"

const struct board board_pocket128 = BOARD_FROM_FACTS(pocket128_MCU, pocket128_HZ, 4096);
