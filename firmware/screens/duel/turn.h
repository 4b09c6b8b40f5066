/* A duel as it stands, for its game to draw. */
#pragma once

#include "games/position.h"

enum last_mover { MOVED_DEVICE, MOVED_YOU, MOVED_P2, MOVED_P1 };

struct turn {
    struct position position;
    uint16_t move;      /* the one in hand, or 0 for playing out a forced line */
    uint16_t earlier;   /* the pile before the last move, or 0 if there has been none */
    uint16_t taken;     /* by the last move */
    uint8_t last_mover; /* enum last_mover */
};

/* The pile in large type, centred on x. */
void turn_draw_pile(const struct turn *turn, uint8_t x, uint8_t y);

/* "I", "You", "P2" or "P1". */
void turn_print_mover(uint32_t last_mover);
