#include "screens/takeaway/forms.h"

#include "screens/duel/players.h"
#include "screens/notebook/rule.h"
#include "screens/takeaway/rule_dial.h"

struct state {
    struct position position;
    uint16_t dial;
    struct players players;
};

static void open(struct state *state)
{
    state->players.opponent = OPPONENT_PERFECT;
    state->dial = rule_dial_of(state->position.rule.takeaway);
}

static void solve(struct state *state)
{
    state->position.rule.takeaway = rule_dial_rule(state->dial);
}

static uint8_t on_setup_key(struct state *state, uint8_t key)
{
    return players_on_key(&state->position, key, &state->players);
}

SCREEN takeaway_setup = {
    TOLD(position),
    .text = TEXT("Play\tTake-Away\r"
                 "Pile      [{position.pile}]\r"
                 "Rule      [{rule_dial_print(dial)}]\r"
                 "{players_print(&players)}"
                 "Reply to x: max {rule_dial_print(dial)}" KEYS("start", "back")),
    FORM(FIELD(position.pile, 1, DUEL_MAX_START), RULE_FIELD, PLAYER_FIELDS),
    .open = open,
    .solve = solve,
    .on_key = on_setup_key,
};

static uint8_t on_rule_key(struct state *state, uint8_t key)
{
    return rule_form_on_key(&state->position, key);
}

SCREEN takeaway_rule_form = {
    TOLD(position),
    .text = TEXT("Change the rule\n\n"
                 "Rule      [{rule_dial_print(dial)}]" KEYS("use it", "back")),
    FORM(RULE_FIELD),
    .open = open,
    .solve = solve,
    .on_key = on_rule_key,
};
