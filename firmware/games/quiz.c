#include "games/quiz.h"

#include <string.h>

#include "base/random.h"
#include "base/rom.h"
#include "math/takeaway.h"

/* The range of starts widens with each question, to 64 seats or a duel from 99 at the fifth. */
#define LEAST_START 5
#define SEATS_A_QUESTION 12
#define STARTS_A_QUESTION 19
#define THIRDS_CIRCLES 8 /* k = 3 has no short cut, so its circles are 5..12 */

static OUT_OF_LINE uint8_t draw_start(uint16_t *seed, uint8_t choices)
{
    return (uint8_t)(LEAST_START + random_below(seed, choices));
}

/* The order of the draws is part of the promise. `number` is 1..5. */
static uint8_t draw_question(uint16_t *seed, uint8_t number, struct game *question)
{
    const uint8_t dice = (uint8_t)random_below(seed, 60);
    uint8_t start = draw_start(seed, (uint8_t)(STARTS_A_QUESTION * number));

    question->rule.sets.divide = 0;
    if (question->kind == GAME_JOSEPHUS) {
        const bool thirds = dice % 4 == 0;
        question->rule.step = thirds ? 3 : 2;
        return draw_start(seed, thirds ? THIRDS_CIRCLES : (uint8_t)(SEATS_A_QUESTION * number));
    }
    if (question->kind == GAME_SUBDIV) {
        /* Halving is half of the questions. Over a third of all starts are lost as they come. */
        const uint8_t b = dice % 2 ? 2 : (uint8_t)(4 + dice % 8);
        question->rule.sets.subtract = 1 << 1;
        question->rule.sets.divide = (uint16_t)(1U << b);
        return start;
    }
    const uint16_t rule = dice < 30 ? TAKEAWAY_2X : dice < 46 ? TAKEAWAY_X : TAKEAWAY_2X_LESS_1;
    question->rule.takeaway = rule;
    if (dice % 2) { /* losing openings are too rare to leave to chance */
        uint8_t index;
        start = (uint8_t)takeaway_largest_term(rule, start, &index);
    }
    return start;
}

void quiz_question(uint16_t code, uint8_t index, struct game *question)
{
    const uint8_t topic = (uint8_t)(code / QUIZ_CODES_A_TOPIC - 1);
    uint8_t starts[QUIZ_QUESTIONS];
    uint16_t seed = code;

    question->unused = 0;
    for (uint8_t asked = 0; asked <= index;) {
        question->kind = (uint8_t)(topic < FIRST_GAMES ? topic : (code + asked) % FIRST_GAMES);
        question->start = starts[asked] = draw_question(&seed, (uint8_t)(asked + 1), question);
        if (memchr(starts, starts[asked], asked) == NULL) {
            asked++;
        }
    }
}
