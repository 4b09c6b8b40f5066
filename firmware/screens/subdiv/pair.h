/* A rule with one subtrahend and one divisor, as a form's two fields hold it. */
#pragma once

#include "math/subdiv.h"
#include "ui/field.h"

struct pair {
    uint8_t subtrahend, divisor;
};

/* NOLINTBEGIN(bugprone-macro-parentheses): it is a member's name */
#define PAIR_FIELDS(pair)                                                                          \
    FIELD(pair.subtrahend, 1, SUBDIV_MAX_SUBTRAHEND), FIELD(pair.divisor, 2, SUBDIV_MAX_DIVISOR)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The least member of each set, and the sets that have just those members. */
void pair_from_sets(struct pair *pair, const struct subdiv_sets *sets);
void pair_to_sets(const struct pair *pair, struct subdiv_sets *sets);
