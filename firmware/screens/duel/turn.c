#include "screens/duel/turn.h"

#include "ui/print.h"

void turn_draw_pile(const struct turn *turn, uint8_t x, uint8_t y)
{
    print_move((uint8_t)(x + 1 - print_length(turn->position.pile) * FONT_ADVANCE), y);
    PRINT(turn, LARGE("{position.pile}"));
}

void turn_print_mover(uint32_t last_mover)
{
    static const ROM text_t names[] = {TEXT("I"), TEXT("You"), TEXT("P2"), TEXT("P1")};
    print(names[(uint8_t)last_mover]);
}
