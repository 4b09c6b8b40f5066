#include "screens/quiz/question.h"

#include "base/carries.h"
#include "games/quiz.h"
#include "screens/common/kit.h"
#include "screens/common/signals.h"
#include "screens/quiz/verdict.h"
#include "store/changes.h"
#include "ui/shell.h"

enum in_hand { IN_HAND_NOTHING, IN_HAND_NO_MOVE, IN_HAND_MOVE };

struct state {
    uint16_t code;
    uint8_t answered, score;
    uint8_t number; /* of the question on show, from 1 */
    struct position question;
    bool is_duel;
    uint8_t picked;  /* 0 for nothing yet; then in a duel "no move wins"; then each move */
    uint8_t in_hand; /* enum in_hand */
    uint8_t move;    /* or 0 for none */
    uint8_t name;    /* of that move */
    bool sure;       /* of quitting */
    bool unfinished;
};

static SCREEN score_screen = {
    TOLD_ALL,
    .text = TEXT("Quiz {code}\n\n"),
    PAGES(TEXT("Your score{unfinished? so far}:\n\n" LARGE("{score} of {answered}"))),
};

static uint8_t on_stop_key(struct state *state, uint8_t key)
{
    if (key == KEY_A && state->sure) {
        state->unfinished = true;
    }
    return shell_a_closes(key);
}

static SCREEN stop_question = {
    TOLD_ALL,
    .text = TEXT("Quit the quiz\n\n"
                 "It ends here, with\n"
                 "your score so far.\n\n\n" ARE_YOU_SURE("quit", "keep going")),
    FORM(FIELD(sure, 0, 1)),
    .on_key = on_stop_key,
};

static void pose(struct state *state)
{
    struct position *question = &state->question;
    struct game game;

    quiz_question(state->code, state->answered, &game);
    position_open(question, &game);
    state->number = (uint8_t)(state->answered + 1);
    state->is_duel = position_is_duel(question);

    uint8_t last = (uint8_t)(question->moves + state->is_duel);
    if (state->picked > last) {
        state->picked = last;
    }
    state->move = (uint8_t)(state->picked - state->is_duel);
    state->in_hand = state->picked == 0 ? IN_HAND_NOTHING
                     : state->move == 0 ? IN_HAND_NO_MOVE
                                        : IN_HAND_MOVE;
    if (state->in_hand == IN_HAND_MOVE) {
        state->name =
            (uint8_t)position_name_move(question, position_destination(question, state->move));
    }
}

static bool count_answer(struct state *state)
{
    bool right = position_is_right(&state->question, state->move);

    state->score = (uint8_t)(state->score + right);
    state->answered++;
    state->picked = 0;
    return right;
}

/* A quiz that the power cut short has its answers in the bookmark. */
static void open(struct state *state)
{
    const struct bookmark *kept = saved_bookmark();

    while (state->answered < kept->step && state->answered < QUIZ_QUESTIONS &&
           kept->answers[state->answered] != 0) {
        state->picked = kept->answers[state->answered];
        pose(state);
        count_answer(state);
    }
}

static void solve(struct state *state)
{
    state->sure = false;
    if (state->answered == QUIZ_QUESTIONS || state->unfinished) {
        shell_replace(&score_screen);
    } else {
        pose(state);
    }
}

static uint8_t on_key(struct state *state, uint8_t key)
{
    if (key == KEY_B && state->answered != 0) {
        shell_open_sharing(&stop_question);
    } else if (key == KEY_LEFT && state->picked <= 1) {
        state->picked = 1; /* either arrow picks the first answer, and none goes back past it */
    } else if (key == KEY_A && state->picked != 0) {
        saved_bookmark_answer(state->answered, state->picked);
        bool right = count_answer(state);
        signal_result(right);
        verdict_open(&state->question, state->number, state->move, right);
    } else {
        return key;
    }
    return KEY_TAKEN;
}

static void draw(const struct state *state)
{
    if (state->is_duel) {
        print(TEXT("{kit_print_title(&question)}\n"
                   "You open from {question.pile}.\n"
                   "How do you win?\n\n"
                   "[{in_hand: ? |no move wins|{kit_print_verb(question.kind)} {name}}]"));
    } else {
        print(TEXT("Of {question.seats}, with step {question.rule.step},\n"
                   "which seat is left?\n\n"
                   "Seat [{picked?{picked}| ? }]"));
    }
    print(TEXT(LAST_ROW("{picked?A answer|< > pick}", "B quit")));
}

SCREEN question_screen = {
    TOLD(code),
    .text = TEXT("Question {number} of 5\n\n"),
    FORM(FIELD(picked, 0, UINT8_MAX)),
    .open = CARRIES(bookmark) ? open : NULL,
    .solve = solve,
    .on_key = on_key,
    .draw = draw,
};
