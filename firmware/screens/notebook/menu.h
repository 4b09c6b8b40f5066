/* A notebook's menu. Its struct is the cursor, which its items share: a position whose pile is the
 * start under the cursor, and whose rule is the notebook's. */
#pragma once

#include "games/position.h"
#include "ui/screen.h"

/* Any duel's. It is told a position, whose rule a new notebook takes. */
extern SCREEN duel_notebook;

/* For a game that has a menu of its own: its `open` and `solve`, and its last item. */
void notebook_menu_open(struct position *cursor);
void notebook_menu_solve(struct position *cursor);
extern SCREEN change_rule_item;
