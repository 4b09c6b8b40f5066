#include "screens/subdiv/digit_rule.h"

#include "math/subdiv.h"
#include "screens/common/figures.h"
#include "ui/print.h"

OUT_OF_LINE void digit_rule_solve(struct digit_rule *rule)
{
    rule->evens = subdiv_even_block(rule->n, rule->base);
    rule->won = !subdiv_digit_rule_loses(rule->n, rule->base);
}

OUT_OF_LINE void digit_rule_print(const struct digit_rule *rule)
{
    uint32_t less_1 = rule->n - 1;

    if (less_1 == 0) {
        print(TEXT("no digits"));
    }
    figures_print_in_base(less_1, rule->base, 0, rule->evens);
    PRINT(rule, "\n{evens} even at end: {won?won|lost}");
}
