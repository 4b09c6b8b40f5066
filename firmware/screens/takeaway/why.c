#include "screens/takeaway/why.h"

#include "gfx/canvas.h"
#include "screens/common/figures.h"
#include "screens/common/workings.h"
#include "screens/duel/advice.h"
#include "screens/takeaway/terms.h"
#include "ui/shell.h"

#define BLOCK_Y 10
#define BLOCK_HEIGHT 11
#define LEAST_BLOCK 4 /* with its gap */
#define DIGIT_BLOCK (FONT_ADVANCE + 3)
#define LABELLED_BLOCK (4 * FONT_ADVANCE + 4)

enum argument { OVER_THE_LIMIT, TAKE_IT_ALL, OUT_OF_REACH };

struct state {
    struct position position;
    struct advice advice;
    struct terms terms;
    uint32_t reply_limit; /* after the smallest term is taken */
    uint8_t argument;
};

static void open(struct state *state)
{
    uint16_t rule = state->position.rule.takeaway;

    advice_solve(&state->advice, &state->position);
    terms_solve(&state->terms, state->position.pile, rule, 0);
    state->reply_limit = takeaway_limit(rule, state->terms.smallest);
    if (state->advice.won) {
        state->argument = state->advice.pile == 0 ? TAKE_IT_ALL : OUT_OF_REACH;
    }
}

static uint8_t on_key(struct state *state, uint8_t key)
{
    return advice_on_key(&state->advice, key);
}

static void draw_blocks(uint16_t pile)
{
    const struct number_list *list = &workings()->list;
    uint8_t spare = (uint8_t)(CANVAS_WIDTH - 1 - list->count * LEAST_BLOCK);
    uint8_t x = PRINT_LEFT;

    for (uint8_t i = 0; i < list->count; i++) {
        uint16_t term = (uint16_t)list->numbers[i];
        uint8_t width = (uint8_t)((uint32_t)term * spare / pile + LEAST_BLOCK - 1);
        if (width >= (term < 10 ? DIGIT_BLOCK : LABELLED_BLOCK)) {
            print_move((uint8_t)(x + width / 2 + 1 - print_length(term) * (FONT_ADVANCE / 2)),
                       BLOCK_Y + 2);
            print_number(term);
        }
        (i + 1 == list->count ? canvas_invert : canvas_frame)(x, BLOCK_Y, width, BLOCK_HEIGHT);
        x = (uint8_t)(x + width + 1);
    }
}

static void draw(const struct state *state)
{
    if (shell_focus() == 0) {
        draw_blocks(state->position.pile);
        print_at(PRINT_LEFT, PRINT_ROW(3), TEXT("{position.pile}="));
        figures_print_list('+', 5);
    }
}

SCREEN takeaway_why = {
    TOLD(position),
    .text = TEXT("Why {advice.won?won|lost}? Max {position.moves}\n"),
    PAGES(TEXT("\n\n\n\n\n"
               "Smallest {terms.smallest} {advice.won?<=|>} {position.moves}"),
          TEXT("{argument:The smallest block is\n"
               "{terms.smallest}, over the limit.\n"
               "Any take breaks it,\n"
               "and the reply can\n"
               "take the smallest of\n"
               "the pieces."
               "|You may take it all,\n"
               "and that wins."
               "|Take {terms.smallest}. The reply\n"
               "takes {reply_limit} at most,\n"
               "and the next block is\n"
               "{terms.next}: out of reach.\n"
               "So only you ever\n"
               "finish a block.}{advice_print_offer(&advice)}")),
    .open = open,
    .on_key = on_key,
    .draw = draw,
};
