/* The quiz, walked by keys. The host's build of the questions says what each board must ask, and
 * brute force says what is right. */
#include "games/quiz.h"
#include "oracle.h"
#include "referee.h"
#include "user.h"

/* The answer that is this many presses of Right from the first: 0 is "no move wins". */
static bool is_right(struct game question, uint32_t presses)
{
    static uint32_t piles[DUEL_MAX_START];

    if (question.kind == GAME_JOSEPHUS) {
        oracle_circle(question.start, question.rule.step, piles);
        return piles[question.start - 1] == presses + 1;
    }
    const struct referee opening = referee_open(question);
    if (presses == 0) {
        return !referee_mover_wins(opening);
    }
    return presses <= referee_options(opening, piles) &&
           !referee_mover_wins(referee_after(opening, piles[presses - 1]));
}

/* The last right answer, so that a second winning move is tried where there is one; or else the
 * first wrong one. */
static uint32_t choose(struct game question, bool rightly)
{
    uint32_t presses = rightly ? question.start : 0;

    while (is_right(question, presses) != rightly) {
        presses = rightly ? presses - 1 : presses + 1;
    }
    return presses;
}

/* Bit i of `rightly` says how to answer question i + 1. */
static void sit_quiz(uint16_t code, unsigned rightly)
{
    dial(code, 4);
    press("A");
    for (uint8_t index = 0; index < QUIZ_QUESTIONS; index++) {
        const bool right = rightly >> index & 1;
        struct game question;

        quiz_question(code, index, &question);
        expect("Question %d of 5", index + 1);
        expect(question.kind == GAME_JOSEPHUS ? "Of %u" : "from %u", question.start);
        for (uint32_t presses = choose(question, right); presses != 0; presses--) {
            press("RIGHT");
        }
        press("A");
        expect(right ? "Right!" : "Not quite");
        press("A");
        expect_no("Question");
        for (int page = 0; page < 3 && !shows("Question") && !shows("score"); page++) {
            press("A");
        }
    }
    expect("Quiz %u Your score: %d of 5", code, __builtin_popcount(rightly));
    press("A");
}

STORY(each_topic_is_walked_to_its_score)
{
    go("More > Quiz");
    sit_quiz(1234, 0x1F);
    sit_quiz(2718, 0x1F);
    sit_quiz(3141, 0x1F);
    sit_quiz(4999, 0x15);
    sit_quiz(4000, 0);
}

STORY(a_code_cannot_leave_its_range)
{
    go("More > Quiz");
    press("DOWN");
    expect("Josephus 1000");
    press("UP*9");
    expect("mixed 4999");
}

int main(void)
{
    const struct CMUnitTest stories[] = {
        ON_EVERY_BOARD(each_topic_is_walked_to_its_score),
        ON_EVERY_BOARD(a_code_cannot_leave_its_range),
    };
    return cmocka_run_group_tests(stories, NULL, NULL);
}
