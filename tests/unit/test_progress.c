/* The records of progress, against their layout in docs/lessons.md. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include <cmocka.h>

#include "oracle.h"
#include "pack/lessons.h"
#include "pack/progress.h"

static uint16_t tag_of(uint8_t index)
{
    struct lesson lesson;

    lesson_find(index, &lesson);
    return lesson.tag;
}

static void a_record_is_the_tag_above_six_bits_of_place(void **state)
{
    uint8_t records[PROGRESS_BYTES] = {[6] = 0x45, [7] = 0xA9};
    const uint8_t blank[PROGRESS_BYTES] = {0};

    (void)state;
    assert_int_equal(progress_of(records, 0x2A5), 5);
    assert_int_equal(progress_of(records, 0x2A4), 0);
    progress_set(records, 0x2A5, PROGRESS_FINISHED);
    assert_int_equal(records[6], 0x7F);
    assert_int_equal(records[7], 0xA9);
    progress_set(records, 0x2A5, 0);
    assert_memory_equal(records, blank, PROGRESS_BYTES);
}

static void a_lesson_that_has_left_keeps_its_record_while_one_is_free(void **state)
{
    uint8_t records[PROGRESS_BYTES] = {0};
    uint16_t gone = tag_of(0) ^ 1;

    (void)state;
    progress_set(records, gone, 9);
    progress_set(records, tag_of(0), 4);
    assert_int_equal(progress_of(records, gone), 9);
    assert_int_equal(progress_of(records, tag_of(0)), 4);
}

static void every_lesson_keeps_its_place_whatever_the_records_held(void **state)
{
    uint64_t seed = 1;

    (void)state;
    for (int round = 0; round < 2000; round++) {
        uint8_t records[PROGRESS_BYTES];
        uint8_t places[PROGRESS_RECORDS];
        for (size_t at = 0; at < PROGRESS_BYTES; at++) {
            records[at] = (uint8_t)oracle_random(&seed);
        }
        for (uint8_t index = 0; index < lesson_count(); index++) {
            places[index] = (uint8_t)oracle_between(&seed, 0, PROGRESS_FINISHED);
            progress_set(records, tag_of(index), places[index]);
        }
        for (uint8_t index = 0; index < lesson_count(); index++) {
            assert_int_equal(progress_of(records, tag_of(index)), places[index]);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_is_the_tag_above_six_bits_of_place),
        cmocka_unit_test(a_lesson_that_has_left_keeps_its_record_while_one_is_free),
        cmocka_unit_test(every_lesson_keeps_its_place_whatever_the_records_held),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
