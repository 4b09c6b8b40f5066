#include "screens/subdiv/table.h"

#include "games/subdiv_rules.h"
#include "gfx/canvas.h"
#include "ui/print.h"

#define OPTIONS_A_ROW 3
#define OPTION_WIDTH (7 * FONT_ADVANCE)
#define OPTION_HEIGHT 10

void subdiv_draw_options(const struct position *position, uint8_t y, uint8_t dark)
{
    uint8_t count = (uint8_t)position->moves;
    bool roomy = count < OPTIONS_A_ROW;
    uint8_t x = roomy ? PRINT_COLUMN(2) : PRINT_LEFT;

    for (uint8_t move = 1; move <= count; move++) {
        int8_t operand = subdiv_operand(position, move);
        print_move(x, y);
        if (operand > 0) {
            print_plain('/');
        }
        print_signed((uint32_t)operand);
        print(roomy ? TEXT(": ") : TEXT(":"));
        print_number(position_destination(position, move));
        dark >>= 1;
        if (dark & 1) {
            print_darken(x);
        }
        x = (uint8_t)(x + (roomy ? PRINT_COLUMN(10) : OPTION_WIDTH));
        if (move == OPTIONS_A_ROW) {
            x = PRINT_LEFT;
            y = (uint8_t)(y + OPTION_HEIGHT);
        }
    }
}

void subdiv_draw_turn(const struct turn *turn)
{
    turn_draw_pile(turn, CANVAS_WIDTH / 2, 10);
    subdiv_draw_options(&turn->position, 28, (uint8_t)(1 << turn->move));
    print_move(PRINT_LEFT, turn->move == 0 ? PRINT_ROW(5) - 1 : PRINT_ROW(6));
    PRINT(turn, "{earlier?{turn_print_mover(last_mover)} went {earlier}" ARROW "{position.pile}"
                "|Say 1 to win}\r"
                "{move?" KEYS("move", "menu") "}");
}

void subdiv_print_ending(const struct turn *turn)
{
    PRINT(turn, "{earlier?\n{turn_print_mover(last_mover)} went {earlier}" ARROW "1."
                "|There is no move\n"
                "from 1.}");
}

void subdiv_print_set(uint32_t set)
{
    uint16_t rest = (uint16_t)set;

    for (uint8_t member = 0; rest != 0; member++, rest >>= 1) {
        if (rest & 1) {
            print_number(member);
            if (rest != 1) {
                print_plain(',');
            }
        }
    }
}
