#include "games/notebook.h"

#include <string.h>

#include "base/rom.h"
#include "games/position.h"

OUT_OF_LINE bool notebook_has_rule(const struct notebook *notebook, const union game_rule *rule)
{
    return notebook->rule.sets.subtract == rule->sets.subtract &&
           notebook->rule.sets.divide == rule->sets.divide;
}

void notebook_take_rule(struct notebook *notebook, const union game_rule *rule)
{
    if (!notebook_has_rule(notebook, rule)) {
        notebook->rule = *rule;
        memset(notebook->marks, 0, sizeof notebook->marks);
    }
}

uint8_t notebook_mark(const struct notebook *notebook, uint8_t start)
{
    uint8_t index = (uint8_t)(start - 1);
    return (notebook->marks[index / 4] >> (index % 4 * 2)) & 3;
}

OUT_OF_LINE void notebook_set_mark(struct notebook *notebook, uint8_t start, uint8_t mark)
{
    uint8_t index = (uint8_t)(start - 1);
    uint8_t change = mark ^ notebook_mark(notebook, start);
    uint8_t *four_marks = &notebook->marks[index / 4];

    *four_marks = (uint8_t)(*four_marks ^ change << (index % 4 * 2));
}

uint8_t notebook_mark_count(const struct notebook *notebook)
{
    uint8_t count = 0;
    for (uint8_t start = 1; start <= NOTEBOOK_STARTS; start++) {
        if (notebook_mark(notebook, start) != MARK_NONE) {
            count++;
        }
    }
    return count;
}

uint8_t notebook_first_wrong(const struct notebook *notebook, uint8_t kind)
{
    struct position position;

    position.kind = kind;
    position.rule = notebook->rule;
    for (uint8_t start = 1; start <= NOTEBOOK_STARTS; start++) {
        uint8_t mark = notebook_mark(notebook, start);
        position.pile = start;
        position_reopen(&position);
        if (mark != MARK_NONE &&
            (mark == MARK_LOST) != (position_winning_move(&position) == NO_WIN)) {
            return start;
        }
    }
    return 0;
}
