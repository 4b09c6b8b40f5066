/* The quiz: a code, five questions with their working, and a score. */
#include "base/carries.h"
#include "games/quiz.h"
#include "math/josephus.h"
#include "screens/catalogue.h"
#include "screens/confirm.h"
#include "screens/play.h"
#include "screens/signals.h"
#include "screens/study.h"
#include "ui/editor.h"

#define CODE_DIGITS 4

static struct {
    uint16_t code;
    uint8_t asked;
    uint8_t score;
} quiz;

static uint8_t on_verdict_key(uint8_t key)
{
    if (key != KEY_A) {
        return key;
    }
    shell_replace(study_why());
    return KEY_TAKEN;
}

static SCREEN verdict_screen = {
    .text = TEXT(
        "Question %c of 5\n\n"
        "\f{h?Not quite|Right!}\f\n\n\n"
        "{w?From %x no move wins|{g:Seat %y is left.|To win, take %y.|To win, go to %y.}}" KEYS(
            "working", "skip")),
    .on_key = on_verdict_key,
};

/* v of the c answers were right, and e questions were left. */
static void solve_score(void)
{
    slate_put16(quiz.code, 'u');
    slate_put8(quiz.score, 'v');
    slate_put8(quiz.asked, 'c');
    slate_put8((uint8_t)(QUIZ_QUESTIONS - quiz.asked), 'e');
}

static SCREEN score_screen = {
    .text = TEXT("Quiz %u\n\n"
                 "Your score{e?| so far}:\n\n"
                 "\f%v of %c\f&p"),
    .solve = solve_score,
    .on_key = shell_a_closes,
};

static uint8_t on_stop_key(uint8_t key)
{
    if (!confirm_is_given(key)) {
        return shell_a_closes(key);
    }
    play_drop();
    shell_close();
    shell_replace(&score_screen);
    return KEY_TAKEN;
}

static SCREEN stop_screen = {
    .text = TEXT("Quit the quiz\n\n"
                 "It ends here, with\n"
                 "your score so far.\n\n\n" CONFIRM("keep going", "quit")),
    .fields = confirm_fields,
    .on_key = on_stop_key,
};

/* This is question c. t is 0 until an answer is picked. After that it is the seat, or 1 more than
 * the move v, which is 0 for none and reads as u. */
static void solve_question(void)
{
    struct game game;

    if (quiz.asked == QUIZ_QUESTIONS) {
        shell_replace(&score_screen);
        return;
    }
    play_pick_up();
    quiz_question(quiz.code, quiz.asked, &game);
    duel_open(&studied, &game);
    study_write();
    slate_put8((uint8_t)(quiz.asked + 1), 'c');
    if (game.kind == GAME_JOSEPHUS) {
        slate_cap(game.start, SLATE_STEP);
        return;
    }
    uint8_t picked = (uint8_t)slate_cap((uint16_t)(duel_move_count(&studied) + 1), SLATE_STEP);
    slate_put8((uint8_t)(picked - 1), 'v');
    if (picked > 1) {
        study_name_move(duel_destination(&studied, slate8('v')), 'u');
    }
}

/* y is the answer to show: the one given, if it is right. */
static bool judge(void)
{
    if (studied.game.kind == GAME_JOSEPHUS) {
        slate_put(josephus_survivor(studied.pile, slate8('k')), 'y');
        slate_put8(true, 'w');
        return slate8(SLATE_STEP) == slate8('y');
    }
    study_solve();
    if (!study_is_right(slate8('v'))) {
        return false;
    }
    slate_copy('u', 'y');
    return true;
}

static uint8_t on_question_key(uint8_t key)
{
    uint8_t picked = slate8(SLATE_STEP);

    if (CARRIES(fast_paths) && key == KEY_B && quiz.asked != 0) {
        play_put_down();
        shell_open(&stop_screen);
        return KEY_TAKEN;
    }
    if (key == KEY_LEFT && picked <= 1) {
        slate_put8(0, SLATE_STEP);
        return KEY_RIGHT; /* either arrow picks the first answer, and none goes back past it */
    }
    if (key != KEY_A || picked == 0) {
        return key;
    }
    bool right = judge();
    signal_result(right);
    slate_put8(right, 'h');
    quiz.score = (uint8_t)(quiz.score + right);
    quiz.asked++;
    shell_open(&verdict_screen);
    return KEY_TAKEN;
}

static SCREEN question_screen = {
    .text = TEXT("Question %c of 5\n\n"
                 "{g?Of %n, with step %k,\n"
                 "which seat is left?\n\n"
                 "Seat [{t? ? |%t}]"
                 "|&t\n"
                 "You open from %n.\n"
                 "How do you win?\n\n"
                 "[{t? ? |{v?no move wins|&m %u}}]}"
                 "\v{t?< > pick|A answer}\tB quit"),
    .fields = FIELDS({SLATE_STEP, 0, UINT8_MAX}),
    .solve = solve_question,
    .on_key = on_question_key,
};

static void solve_code(void)
{
    if (slate8(SLATE_STEP) == 0) {
        slate_put8(1, SLATE_STEP);
        editor_start(quiz.code != 0 ? quiz.code : QUIZ_FIRST_CODE, CODE_DIGITS,
                     TEXT("Pick a code from\n1000 to 4999."));
    }
    quiz.code = (uint16_t)editor_value();
    slate_put8((uint8_t)(quiz.code / QUIZ_CODES_A_TOPIC), 'c');
}

static uint8_t on_code_key(uint8_t key)
{
    if (key == KEY_A) {
        quiz.asked = 0;
        quiz.score = 0;
        shell_open(&question_screen);
    }
    editor_key(key, QUIZ_FIRST_CODE, QUIZ_LAST_CODE);
    return key == KEY_B ? key : KEY_TAKEN;
}

SCREEN quiz_screen = {
    .text = TEXT("Quiz\tcode: {c:|Josephus|Take-Away|- or /|mixed}\n" KEYS("start", "back")),
    .solve = solve_code,
    .on_key = on_code_key,
    .draw = editor_draw,
};
