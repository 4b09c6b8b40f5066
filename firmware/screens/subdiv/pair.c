#include "screens/subdiv/pair.h"

OUT_OF_LINE void pair_from_sets(struct pair *pair, const struct subdiv_sets *sets)
{
    pair->subtrahend = subdiv_least_member(sets->subtract);
    pair->divisor = subdiv_least_member(sets->divide);
}

OUT_OF_LINE void pair_to_sets(const struct pair *pair, struct subdiv_sets *sets)
{
    sets->subtract = (uint16_t)(1U << pair->subtrahend);
    sets->divide = (uint16_t)(1U << pair->divisor);
}
