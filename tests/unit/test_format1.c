/* Format 1 against the documented format, with contents of any bytes. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>

#include <cmocka.h>

#include "fake_eeprom.h"
#include "record.h"
#include "store/format1.h"
#include "store/saved.h"

static const struct saved new_device;

/* In place of store/sanity.c, which would reset nearly all random contents. */
void saved_mend(void)
{
}

static struct saved random_contents(void)
{
    struct saved contents;

    for (size_t i = 0; i < sizeof contents; i++) {
        ((uint8_t *)&contents)[i] = (uint8_t)random();
    }
    return contents;
}

static void save(void)
{
    format1_note_change();
    while (format1_step()) {
    }
}

static bool same(const void *contents, const void *other)
{
    return memcmp(contents, other, SAVED_BYTES) == 0;
}

static bool holds(const struct saved *contents)
{
    return same(&saved, contents);
}

/* Boots with records `number` and the one before, and returns the contents of the first. */
static struct saved boot_with_record(unsigned number)
{
    struct saved older = random_contents();
    struct saved newest = random_contents();

    fake_eeprom_blank();
    record_write(fake_eeprom.cell, (number - 1) & 0xFFFF, &older);
    record_write(fake_eeprom.cell, number, &newest);
    format1_load();
    assert_true(holds(&newest));
    return newest;
}

static void the_reference_crc_is_the_published_one(void **state)
{
    (void)state;
    assert_int_equal(record_crc((const uint8_t *)"123456789", 9), 0x29B1);
}

static void saves_are_as_documented_at_every_start(void **state)
{
    (void)state;
    for (unsigned number = 255; number <= 0xFFFF; number += 256) {
        struct saved found;
        boot_with_record(number);
        saved = random_contents();
        save();
        assert_int_equal(record_newest(fake_eeprom.cell, &found), (number + 1) & 0xFFFF);
        assert_true(holds(&found));
        for (size_t cell = 0; cell < FAKE_EEPROM_BYTES; cell++) {
            bool inside = cell >= RECORD_BLOCK_START && cell < RECORD_BLOCK_END;
            assert_true(fake_eeprom.writes[cell] <= (inside ? 1U : 0U));
        }
    }
}

static void the_newer_record_is_found_in_either_slot_and_across_the_wrap(void **state)
{
    static const unsigned numbers[] = {1, 2, 255, 256, 257, 0x8000, 0xFFFF, 0};

    (void)state;
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++) {
        boot_with_record(numbers[i]);
    }
}

static void a_cut_at_every_write_leaves_the_old_or_the_new(void **state)
{
    static const unsigned numbers[] = {1, 2, 255, 256, 0x7FFF, 0xFFFF, 0};

    (void)state;
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++) {
        struct saved old = boot_with_record(numbers[i]);
        struct saved new = random_contents();
        struct fake_eeprom before = fake_eeprom;
        for (uint32_t cut = 1;; cut++) {
            fake_eeprom = before;
            format1_load();
            saved = new;
            while (fake_eeprom.all_writes < cut && format1_step()) {
            }
            if (fake_eeprom.all_writes < cut) {
                assert_true(cut > 250);
                break;
            }
            fake_eeprom.cell[fake_eeprom.last_written] = (uint8_t)random();
            format1_load();
            assert_true(holds(&old) || holds(&new));
            saved = new;
            save();
            format1_load();
            assert_true(holds(&new));
        }
    }
}

static void a_change_at_every_step_never_mixes_two_states(void **state)
{
    (void)state;
    for (unsigned steps = 0; steps <= RECORD_BYTES; steps++) {
        struct saved old = boot_with_record(7);
        struct saved first = random_contents();
        struct saved second = random_contents();
        struct saved found;
        saved = first;
        for (unsigned i = 0; i < steps; i++) {
            format1_step();
        }
        saved = second;
        format1_note_change();
        for (uint32_t writes = fake_eeprom.all_writes; format1_step();) {
            assert_true(fake_eeprom.all_writes <= ++writes);
            if (fake_eeprom.last_written >= record_cell(0, RECORD_CONTENTS)) {
                record_newest(fake_eeprom.cell, &found);
                assert_true(same(&found, &old) || same(&found, &first) || holds(&found));
            }
        }
        format1_load();
        assert_true(holds(&second));
    }
}

static void any_flipped_bit_falls_back_to_the_older_record(void **state)
{
    struct saved older = random_contents();
    struct saved newer = random_contents();

    (void)state;
    fake_eeprom_blank();
    record_write(fake_eeprom.cell, 1000, &older);
    record_write(fake_eeprom.cell, 1001, &newer);
    for (size_t bit = 0; bit < (size_t)8 * RECORD_BYTES; bit++) {
        uint8_t *cell = &fake_eeprom.cell[record_cell(1001, bit / 8)];
        *cell ^= (uint8_t)(1U << bit % 8);
        format1_load();
        assert_true(holds(&older));
        *cell ^= (uint8_t)(1U << bit % 8);
    }
}

static void another_version_is_not_read(void **state)
{
    (void)state;
    fake_eeprom_blank();
    saved = random_contents();
    record_write_version(fake_eeprom.cell, 1, &saved, 2);
    format1_load();
    assert_true(holds(&new_device));
}

static void nothing_is_written_without_a_change(void **state)
{
    (void)state;
    boot_with_record(9);
    save();
    assert_int_equal(fake_eeprom.all_writes, 0);
}

/* The numbers repeat after 65,536 saves, and so does the wear. A save every 5 s for an hour a day
 * is more than the device can do, and here the same six bytes change every time. */
static void the_busiest_cell_lasts_five_years(void **state)
{
    const uint64_t saves_in_five_years = 5ULL * 366 * 3600 / 5;
    uint32_t most = 0;

    (void)state;
    boot_with_record(0);
    for (unsigned saves = 0; saves < 65536; saves++) {
        for (size_t i = 0; i < 6; i++) {
            ((uint8_t *)&saved)[20 + i]++;
        }
        save();
    }
    for (size_t cell = 0; cell < FAKE_EEPROM_BYTES; cell++) {
        most = fake_eeprom.writes[cell] > most ? fake_eeprom.writes[cell] : most;
    }
    assert_in_range(most * saves_in_five_years / 65536, 1, 100000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_reference_crc_is_the_published_one),
        cmocka_unit_test(saves_are_as_documented_at_every_start),
        cmocka_unit_test(the_newer_record_is_found_in_either_slot_and_across_the_wrap),
        cmocka_unit_test(a_cut_at_every_write_leaves_the_old_or_the_new),
        cmocka_unit_test(a_change_at_every_step_never_mixes_two_states),
        cmocka_unit_test(any_flipped_bit_falls_back_to_the_older_record),
        cmocka_unit_test(another_version_is_not_read),
        cmocka_unit_test(nothing_is_written_without_a_change),
        cmocka_unit_test(the_busiest_cell_lasts_five_years),
    };

    srandom(1);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
