#include "screens/takeaway/rule_dial.h"

#include "ui/print.h"

OUT_OF_LINE uint16_t rule_dial_of(uint16_t rule)
{
    return rule == TAKEAWAY_X           ? DIAL_X
           : rule == TAKEAWAY_2X_LESS_1 ? DIAL_2X_LESS_1
           : rule == TAKEAWAY_2X        ? DIAL_2X
                                        : rule;
}

OUT_OF_LINE uint16_t rule_dial_rule(uint16_t dial)
{
    return dial == DIAL_X           ? TAKEAWAY_X
           : dial == DIAL_2X_LESS_1 ? TAKEAWAY_2X_LESS_1
           : dial == DIAL_2X        ? TAKEAWAY_2X
                                    : dial;
}

void rule_dial_print(uint32_t dial)
{
    uint16_t at = (uint16_t)dial;

    if (at > DIAL_2X) {
        print_fixed(at, 100);
    }
    print(at == DIAL_2X_LESS_1 ? TEXT("2x-1") : at == DIAL_2X ? TEXT("2x") : TEXT("x"));
}
