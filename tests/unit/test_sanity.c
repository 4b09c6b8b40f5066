/* A field that is out of range costs its own part, and no other. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>

#include <cmocka.h>
#include <string.h>

#include "store/saved.h"

#define TEST(name) static void name(void **unused __attribute__((unused)))

static const struct saved used = {
    .settings = {.muted = 1, .contrast = -4},
    .playing = 1,
    .match = {.game = {.start = 20, .rule.takeaway = 200, .kind = GAME_TAKEAWAY}},
    .notebooks = {{.rule.step = 2, .marks = {1}, .fold = 8},
                  {.rule.takeaway = 200, .marks = {2}, .fold = 8},
                  {.rule.sets = {2, 4}, .marks = {6}, .fold = 8}},
    .lessons = {1, 2, 3},
};
static const struct bookmark marked = {.place = 255, .game_shown = 1, .id = 7, .refuting = 255};

static int set_up(void **unused)
{
    (void)unused;
    saved = used;
    bookmark = marked;
    return 0;
}

static void expect_mended_to(const struct saved *wanted, const struct bookmark *wanted_bookmark)
{
    saved_mend();
    assert_true(saved_is_sane());
    assert_memory_equal(&saved, wanted, sizeof saved);
    assert_memory_equal(&bookmark, wanted_bookmark, sizeof bookmark);
}

TEST(what_is_in_range_is_left_alone)
{
    assert_true(saved_is_sane());
    expect_mended_to(&used, &marked);
}

TEST(a_bad_contrast_costs_the_contrast)
{
    struct saved wanted = used;

    saved.settings.contrast = 5;
    assert_false(saved_is_sane());
    wanted.settings.contrast = 0;
    expect_mended_to(&wanted, &marked);
}

TEST(a_bad_notebook_costs_that_notebook)
{
    for (int kind = 0; kind < FIRST_GAMES; kind++) {
        struct saved wanted = saved = used;
        saved.notebooks[kind].rule.step = 0;
        assert_false(saved_is_sane());
        wanted.notebooks[kind] = (struct notebook){0};
        expect_mended_to(&wanted, &marked);
    }
}

TEST(a_bad_game_costs_the_game_and_its_bookmark_even_when_it_is_finished)
{
    for (uint8_t playing = 0; playing < 2; playing++) {
        set_up(NULL);
        saved.match.game.start = 0;
        saved.playing = 0;
        struct saved wanted = saved;
        saved.playing = playing;
        assert_false(saved_is_sane());
        expect_mended_to(&wanted, &(struct bookmark){0});
    }
}

TEST(a_game_that_is_neither_played_nor_shown_is_not_looked_at)
{
    saved.match.game.start = 0;
    saved.playing = bookmark.game_shown = 0;
    struct saved wanted = saved;
    struct bookmark wanted_bookmark = bookmark;
    expect_mended_to(&wanted, &wanted_bookmark);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(what_is_in_range_is_left_alone, set_up),
        cmocka_unit_test_setup(a_bad_contrast_costs_the_contrast, set_up),
        cmocka_unit_test_setup(a_bad_notebook_costs_that_notebook, set_up),
        cmocka_unit_test_setup(a_bad_game_costs_the_game_and_its_bookmark_even_when_it_is_finished,
                               set_up),
        cmocka_unit_test_setup(a_game_that_is_neither_played_nor_shown_is_not_looked_at, set_up),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
