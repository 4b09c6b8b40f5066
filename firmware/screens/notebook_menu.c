/* A notebook's menu, its check and its rule. The slate's n is the start under the cursor. */
#include <string.h>

#include "screens/catalogue.h"
#include "screens/choice.h"
#include "screens/confirm.h"
#include "screens/notebook_grid.h"
#include "screens/play.h"
#include "screens/signals.h"

#define FIRST_FOLD 8

static void adopt_chosen_rule(void)
{
    struct notebook *notebook = notebook_chosen();
    struct game game;

    choice_read(&game);
    notebook->rule = game.rule;
    memset(notebook->marks, 0, sizeof notebook->marks);
}

/* q is 0 on coming from the game's menu. */
static void solve_menu(void)
{
    struct notebook *notebook = notebook_chosen();

    if (notebook->fold == 0) {
        notebook->fold = FIRST_FOLD;
        choice_use_pair();
        adopt_chosen_rule();
    }
    struct game game = {
        .start = slate8('q') ? slate8('n') : 1, .rule = notebook->rule, .kind = slate8('g')};
    choice_write(&game);
    slate_put8(1, 'q');
}

/* Of c marks, the first that is wrong is at x, and says won if w. */
static void solve_check(void)
{
    const struct notebook *notebook = notebook_chosen();

    signal_working();
    uint8_t start = notebook_first_wrong(notebook, slate8('g'));
    slate_put8(start, 'x');
    slate_put8(notebook_mark_count(notebook), 'c');
    if (start != 0) {
        slate_put8(start, 'n');
        slate_put8(notebook_mark(notebook, start) == MARK_WON, 'w');
    }
}

static uint8_t on_check_key(uint8_t key)
{
    if (key == KEY_A && slate8('x') != 0) {
        shell_close();
        play_against_perfect(!slate8('w'));
        return KEY_TAKEN;
    }
    return shell_turn_page(key);
}

static SCREEN check_screen = {
    .text = TEXT("Check my marks\n\n"
                 "{x?{c?No marks yet.|Marks: %c.\nEvery one is right.}&p"
                 "|You marked %x &w.\n"
                 "I say it is {w?won|lost}:\n"
                 "{w?let me|you} go first,\n"
                 "and I will win." KEYS("prove it", "back") "}"),
    .solve = solve_check,
    .on_key = on_check_key,
};

static void play_start(void)
{
    shell_close();
    play_against_perfect(false);
}

static SCREEN play_item = {.text = TEXT("Play from %n"), .solve = play_start};

static uint8_t on_confirm_key(uint8_t key)
{
    if (confirm_is_given(key)) {
        adopt_chosen_rule();
    }
    return shell_a_closes(key);
}

SCREEN notebook_new_rule = {
    .text = TEXT("&t\n\n"
                 "A new rule clears the\n"
                 "notebook. Marks: %c.\n\n\n" CONFIRM("keep all", "clear")),
    .fields = confirm_fields,
    .on_key = on_confirm_key,
};

static uint8_t on_rule_key(uint8_t key)
{
    const struct notebook *notebook = notebook_chosen();
    struct game game;

    if (key != KEY_A) {
        return key;
    }
    choice_read(&game);
    if (memcmp(&game.rule.sets, &notebook->rule.sets, sizeof game.rule.sets) == 0) {
        return KEY_B;
    }
    slate_put8(notebook_mark_count(notebook), 'c');
    if (slate8('c') == 0) {
        adopt_chosen_rule();
        return KEY_B;
    }
    shell_replace(&notebook_new_rule);
    return KEY_TAKEN;
}

#define RULE_FORM                                                                                  \
    TEXT(                                                                                          \
        "Change the rule\n\n"                                                                      \
        "{g:Step k    [%k]|Rule      [&r]|Subtract  [%a]\rDivide by [%b]}" KEYS("use it", "back"))

static SCREEN step_form = {.text = RULE_FORM, .fields = FIELDS(STEP_FIELD), .on_key = on_rule_key};
static SCREEN ratio_form = {.text = RULE_FORM, .fields = FIELDS(RULE_FIELD), .on_key = on_rule_key};
static SCREEN pair_form = {
    .text = RULE_FORM,
    .fields = FIELDS(SUBTRACT_FIELD, DIVIDE_FIELD),
    .solve = choice_use_pair,
    .on_key = on_rule_key,
};

#define TITLE TEXT("Notebook\t{g:k=%k|&r|&t}\n")

SCREEN josephus_notebook = {
    .text = TITLE,
    .items = ITEMS(&notebook_grid, &notebook_fold, &step_form),
    .solve = solve_menu,
};

SCREEN takeaway_notebook = {
    .text = TITLE,
    .items = ITEMS(&notebook_grid, &check_screen, &play_item, &notebook_fold, &ratio_form),
    .solve = solve_menu,
};

SCREEN subdiv_notebook = {
    .text = TITLE,
    .items = ITEMS(&notebook_grid, &check_screen, &play_item, &notebook_fold, &pair_form),
    .solve = solve_menu,
};
