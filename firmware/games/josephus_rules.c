/* Josephus as a puzzle: the one move is to take a seat. */
#include "games/rules.h"
#include "math/josephus.h"

static uint16_t largest_start(const union game_rule *rule)
{
    return rule->step >= 1 && rule->step <= JOSEPHUS_MAX_STEP ? CIRCLE_MAX_SEATS : 0;
}

static uint16_t count_moves(const struct position *circle, uint16_t earlier)
{
    (void)earlier;
    return circle->seats;
}

static uint16_t destination(const struct position *circle, uint16_t seat)
{
    (void)circle;
    return seat;
}

static uint16_t winning_move(const struct position *circle)
{
    return (uint16_t)josephus_survivor(circle->seats, (uint8_t)circle->rule.step);
}

const ROM struct game_rules josephus_rules = {
    .largest_start = largest_start,
    .count_moves = count_moves,
    .destination = destination,
    .winning_move = winning_move,
};
