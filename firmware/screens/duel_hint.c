/* Hints that climb: won or lost, then the idea, then the move. */
#include "base/carries.h"
#include "screens/catalogue.h"
#include "screens/study.h"

#define VERDICT                                                                                    \
    "{w?From %x no move\n"                                                                         \
    "wins against the\n"                                                                           \
    "best play: it's lost."                                                                        \
    "|From %x you can\n"                                                                           \
    "force a win.}"

#define IDEA                                                                                       \
    "{g:|Split the pile into\n"                                                                    \
    "losing openings, the\n"                                                                       \
    "largest first. Is the\n"                                                                      \
    "smallest of them\n"                                                                           \
    "within the limit?"                                                                            \
    "|Leave a lost number.\n"                                                                      \
    "{m?Work up from 1: it is\n"                                                                   \
    "lost if no move goes\n"                                                                       \
    "to a lost one."                                                                               \
    "|Write it, less 1, in\n"                                                                      \
    "base %b, and count\n"                                                                         \
    "the even digits at\n"                                                                         \
    "the end.}}"

/* The idea needs a move to find, and a pile that splits. h says that one move ends the game. */
#define NUDGE                                                                                      \
    "{w?Whatever you do, the\n"                                                                    \
    "other player has a\n"                                                                         \
    "winning reply. Pick a\n"                                                                      \
    "move: can you find\n"                                                                         \
    "the reply to it?"                                                                             \
    "|{h?" IDEA "|You can win with this\n"                                                         \
    "one move. Can you\n"                                                                          \
    "see how?}}"

#define MOVE                                                                                       \
    "{w?Make a small move,\n"                                                                      \
    "and watch for a slip."                                                                        \
    "|To win, &m %y.}"

#define PAGES(second) "Hint\t{p:1|2|3} of 3\n\n{p:" VERDICT "|" second "|" MOVE "}" STUDY_KEYS

static void solve(void)
{
    study_solve();
    slate_put8(study_why() == &digit_rule_why, 'm');
    if (CARRIES(fast_paths)) {
        slate_put8(duel_can_finish(&studied), 'h');
    }
}

SCREEN duel_hint = {
    .text = CARRIES(fast_paths) ? TEXT(PAGES(NUDGE)) : TEXT(PAGES(IDEA)),
    .fields = FIELDS({SLATE_PAGE, 0, 2}),
    .solve = solve,
    .on_key = study_on_key,
};
