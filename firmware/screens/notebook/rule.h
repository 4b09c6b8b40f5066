/* A notebook is for one rule, so a new rule clears it. */
#pragma once

#include "games/position.h"
#include "ui/screen.h"

/* Whether taking this position's rule would clear any marks. */
bool rule_would_clear_marks(const struct position *wanted);

/* Asks before it does so. It is told the position. */
extern SCREEN new_rule_question;

/* The `on_key` of a kit's rule form: A takes the rule. */
uint8_t rule_form_on_key(const struct position *wanted, uint8_t key);
