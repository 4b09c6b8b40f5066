/* The console's `save` and `status`. */
#include "user.h"

STORY(save_keeps_a_move_through_a_cut_made_at_once)
{
    play("takeaway 2x 20");
    press("RIGHT A");
    assert_string_equal(ask("save"), "saved");
    power_cycle();
    expect("I took");
}

STORY(save_does_not_wait_for_a_running_count)
{
    play("josephus 41 3");
    press("A A");
    assert_string_equal(ask("save"), "saved");
    power_cycle();
    expect("you: 1");
}

STORY(status_tells_whether_there_is_a_save_and_a_game_to_lose)
{
    assert_string_equal(ask("status"), "new");
    play("takeaway 2x 20");
    assert_string_equal(ask("save"), "saved");
    power_cycle();
    assert_string_equal(ask("status"), "idle");
    press("RIGHT A");
    assert_string_equal(ask(" STATUS "), "playing");
    play("josephus 10 2");
    assert_string_equal(ask("status"), "idle");
    press("A");
    assert_string_equal(ask("status"), "playing");
    press("A A");
    assert_string_equal(ask("status"), "idle");
    assert_string_equal(ask("save all"), "error: too many words");
}

int main(void)
{
    const struct CMUnitTest stories[] = {
        ON_POCKETS(save_keeps_a_move_through_a_cut_made_at_once),
        ON_POCKETS(save_does_not_wait_for_a_running_count),
        ON_POCKETS(status_tells_whether_there_is_a_save_and_a_game_to_lose),
    };
    return cmocka_run_group_tests(stories, NULL, NULL);
}
