#include "screens/notebook/check.h"

#include "screens/common/play.h"
#include "screens/common/signals.h"
#include "store/changes.h"
#include "ui/shell.h"

struct state {
    struct position cursor;
    uint8_t marks;
    uint8_t wrong; /* the start, or 0 */
    bool marked_won;
};

static void check(struct state *state)
{
    const struct notebook *notebook = saved_notebook(&state->cursor);

    signal_working();
    state->marks = notebook_mark_count(notebook);
    state->wrong = notebook_first_wrong(notebook, state->cursor.kind);
    if (state->wrong != 0) {
        state->cursor.pile = state->wrong;
        state->marked_won = notebook_mark(notebook, state->wrong) == MARK_WON;
    }
}

static uint8_t on_key(struct state *state, uint8_t key)
{
    if (key != KEY_A || state->wrong == 0) {
        return key;
    }
    shell_close();
    play_against_perfect(&state->cursor, !state->marked_won);
    return KEY_TAKEN;
}

static void draw(const struct state *state)
{
    if (state->wrong == 0) {
        print(TEXT("{marks?Marks: {marks}.\nEvery one is right.|No marks yet.}"));
        return;
    }
    print(TEXT("You marked {wrong} {marked_won?won|lost}.\n"
               "I say it is {marked_won?lost:\nyou|won:\nlet me} go first,\n"
               "and I will win." KEYS("prove it", "back")));
}

SCREEN check_screen = {
    TOLD(cursor),        .text = TEXT("Check my marks"),
    PAGES(TEXT("\n\n")), .open = check,
    .on_key = on_key,    .draw = draw,
};
