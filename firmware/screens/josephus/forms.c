#include "screens/josephus/forms.h"

#include "math/josephus.h"
#include "screens/common/play.h"
#include "screens/notebook/rule.h"

#define STEP_FIELD FIELD(circle.rule.step, 1, JOSEPHUS_MAX_STEP)

struct state {
    struct position circle;
};

static uint8_t on_setup_key(struct state *state, uint8_t key)
{
    if (key != KEY_A) {
        return key;
    }
    play_against_perfect(&state->circle, false);
    return KEY_TAKEN;
}

SCREEN josephus_setup = {
    TOLD(circle),
    .text = TEXT("Play\tJosephus\r\r"
                 "Seats     [{circle.seats}]\r"
                 "Step k    [{circle.rule.step}]\r"
                 "Whoever says {circle.rule.step}\r"
                 "is out." KEYS("start", "back")),
    FORM(FIELD(circle.seats, CIRCLE_MIN_SEATS, CIRCLE_MAX_SEATS), STEP_FIELD),
    .on_key = on_setup_key,
};

static uint8_t on_rule_key(struct state *state, uint8_t key)
{
    return rule_form_on_key(&state->circle, key);
}

SCREEN josephus_rule_form = {
    TOLD(circle),
    .text = TEXT("Change the rule\n\n"
                 "Step k    [{circle.rule.step}]" KEYS("use it", "back")),
    FORM(STEP_FIELD),
    .on_key = on_rule_key,
};
