/* Take-Away's rules as a form's field turns through them: the three with names, and then the ratios
 * in hundredths. */
#pragma once

#include <stdint.h>

#include "math/takeaway.h"
#include "ui/field.h"

enum rule_dial { DIAL_X = 97, DIAL_2X_LESS_1, DIAL_2X };

/* For a struct that has the dial as `dial`. */
#define RULE_FIELD FIELD(dial, DIAL_X, TAKEAWAY_MAX_RATIO)

uint16_t rule_dial_of(uint16_t rule);
uint16_t rule_dial_rule(uint16_t dial);
void rule_dial_print(uint32_t dial);
