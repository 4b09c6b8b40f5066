#include "screens/catalogue.h"
#include "screens/play.h"
#include "store/saved.h"

/* A game that is over has no hint and no Why. */
#define ADVICE_ITEMS 2

static void undo(void)
{
    if (match_undo(&saved.match)) {
        play_drop();
        shell_close();
    }
}

static SCREEN undo_item = {
    .text = TEXT("Undo\n\n"
                 "There is no earlier\n"
                 "move to go back to.&p"),
    .solve = undo,
    .on_key = shell_turn_page,
};

static const ROM screen_t items[] = {&duel_hint,    &why_item,  &undo_item,
                                     &restart_item, &quit_item, NO_SCREEN};

SCREEN duel_menu = {.text = TEXT("&t\n"), .items = items, .on_key = shell_give_way};

SCREEN duel_end_menu = {
    .text = TEXT("&t\n"),
    .items = items + ADVICE_ITEMS,
    .on_key = shell_give_way,
};
