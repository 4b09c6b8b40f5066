#include "screens/subdiv/lab_sieve.h"

#include "screens/common/figures.h"
#include "screens/common/lab.h"
#include "screens/common/play.h"
#include "screens/duel/advice.h"
#include "screens/subdiv/sieve.h"

/* In a field, one below the least legal member stands for none. */
#define NO_SUBTRAHEND 0
#define NO_DIVISOR 1

struct state {
    struct lab lab;
    uint8_t subtrahends[SUBDIV_MAX_MEMBERS], divisors[SUBDIV_MAX_MEMBERS];
    struct position position;
    struct advice advice;
};

/* Members that the set lacks are left at 0, which their fields bring up to none. */
static OUT_OF_LINE void list_members(uint8_t *members, uint16_t set)
{
    for (; set != 0; set &= (uint16_t)(set - 1)) {
        *members++ = subdiv_least_member(set);
    }
}

static OUT_OF_LINE uint16_t set_of(const uint8_t members[SUBDIV_MAX_MEMBERS])
{
    uint16_t set = 0;

    for (uint8_t i = 0; i < SUBDIV_MAX_MEMBERS; i++) {
        set |= (uint16_t)(1U << members[i]);
    }
    return set;
}

static void open(struct state *state)
{
    struct subdiv_sets sets = state->lab.rule.sets;

    if (state->lab.example) {
        sets.subtract = 1 << 1 | 1 << 2;
        sets.divide = 1 << 2 | 1 << 3;
    }
    list_members(state->subtrahends, sets.subtract);
    list_members(state->divisors, sets.divide);
}

static void solve(struct state *state)
{
    struct position *position = &state->position;

    position->kind = GAME_SUBDIV;
    position->pile = (uint16_t)state->lab.n;
    position->rule.sets.subtract = set_of(state->subtrahends) & (uint16_t) ~(1U << NO_SUBTRAHEND);
    position->rule.sets.divide = set_of(state->divisors) & (uint16_t) ~(1U << NO_DIVISOR);
    position_reopen(position);
    sieve_solve(&state->advice, position);
}

static uint8_t on_key(struct state *state, uint8_t key)
{
    if (key != KEY_A) {
        return key;
    }
    play_against_perfect(&state->position, false);
    return KEY_TAKEN;
}

static OUT_OF_LINE void print_members(const uint8_t members[SUBDIV_MAX_MEMBERS], uint8_t none)
{
    for (uint8_t i = 0; i < SUBDIV_MAX_MEMBERS; i++) {
        print(TEXT("["));
        if (members[i] == none) {
            print_plain('-');
        } else {
            print_number(members[i]);
        }
        print(TEXT("]"));
    }
}

static void draw(const struct state *state)
{
    print_members(state->subtrahends, NO_SUBTRAHEND);
    print(TEXT("\nDivide   "));
    print_members(state->divisors, NO_DIVISOR);
    print(TEXT("\nn [{lab.n}]: {advice.won?go to {advice.move}|lost}\n"
               "Lost, up to n:\n"));
    figures_print_list(' ', 6);
    print(TEXT(KEYS("play it", "back")));
}

SCREEN sieve_lab = {
    TOLD(lab),
    .text = TEXT("Sets, by a sieve\n"
                 "Subtract "),
    FORM(FIELD(subtrahends[0], 1, SUBDIV_MAX_SUBTRAHEND),
         FIELD(subtrahends[1], NO_SUBTRAHEND, SUBDIV_MAX_SUBTRAHEND),
         FIELD(subtrahends[2], NO_SUBTRAHEND, SUBDIV_MAX_SUBTRAHEND),
         FIELD(divisors[0], 2, SUBDIV_MAX_DIVISOR),
         FIELD(divisors[1], NO_DIVISOR, SUBDIV_MAX_DIVISOR),
         FIELD(divisors[2], NO_DIVISOR, SUBDIV_MAX_DIVISOR), FIELD(lab.n, 1, SUBDIV_SIEVE_MAX)),
    .open = open,
    .solve = solve,
    .on_key = on_key,
    .draw = draw,
};
