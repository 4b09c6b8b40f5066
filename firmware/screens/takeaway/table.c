#include "screens/takeaway/table.h"

#include "gfx/canvas.h"
#include "ui/print.h"

#define MOST_TOKENS 50
#define TOKENS_A_ROW 10
#define TOKENS_A_GROUP 5
#define TOKEN_RADIUS 2
#define TOKEN_PITCH 7
#define BAR_WIDTH 74
#define BAR_Y 16
#define BAR_HEIGHT 14

/* The tokens that are about to be taken are hollow. */
static void draw_tokens(uint8_t pile, uint8_t kept)
{
    uint8_t column = 0;
    uint8_t y = 11;

    for (uint8_t token = 0; token < pile; token++) {
        uint8_t x = (uint8_t)(3 + column * TOKEN_PITCH + (column < TOKENS_A_GROUP ? 0 : 4));
        canvas_disc(x, y, TOKEN_RADIUS);
        if (token >= kept) {
            canvas_erase((uint8_t)(x - 1), (uint8_t)(y - 1), 3, 3);
        }
        if (++column == TOKENS_A_ROW) {
            column = 0;
            y = (uint8_t)(y + TOKEN_PITCH - 1);
        }
    }
}

static void draw_bar(uint16_t pile, uint16_t kept)
{
    canvas_frame(1, BAR_Y, BAR_WIDTH, BAR_HEIGHT);
    canvas_fill(2, BAR_Y, (uint8_t)((uint32_t)kept * (BAR_WIDTH - 2) / pile), BAR_HEIGHT);
}

void takeaway_draw_turn(const struct turn *turn)
{
    uint16_t pile = turn->position.pile;
    uint16_t kept = (uint16_t)(pile - turn->move);

    if (pile > MOST_TOKENS) {
        draw_bar(pile, kept);
    } else {
        draw_tokens((uint8_t)pile, (uint8_t)kept);
    }
    turn_draw_pile(turn, 103, 16);
    print_move(PRINT_LEFT, PRINT_ROW(5) - 1);
    PRINT(turn, "{earlier?{turn_print_mover(last_mover)} took {taken}|Opener can't take all}\r"
                "{move?Take [{move}] max {position.moves}" KEYS("take", "menu") "}");
}

void takeaway_print_ending(const struct turn *turn)
{
    PRINT(turn, "{earlier?\n{turn_print_mover(last_mover)} took {taken},\n"
                "and none is left."
                "|The opener may not\n"
                "take all, so a pile\n"
                "of 1 is already lost.}");
}
