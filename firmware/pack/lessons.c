#include "pack/lessons.h"

#include <string.h>

#include "base/rom.h"
#include "hal/content.h"

/* The list of lessons calls these two for every lesson at every key, so they read no more than they
 * must, and without a cursor. */

uint8_t lesson_count(void)
{
    const struct cursor *section = pack_section(PACK_LESSONS);
    uint8_t count = 0;

    if (section->at != section->end) {
        content_read(section->at, &count, 1);
    }
    return count < LESSON_MOST ? count : LESSON_MOST;
}

void lesson_find(uint8_t index, struct lesson *lesson)
{
    const struct cursor *section = pack_section(PACK_LESSONS);
    content_at_t size = section->end - section->at;
    uint16_t entry_at = (uint16_t)(1 + index * sizeof(struct pack_entry));
    struct pack_entry entry = {0};

    if (entry_at + sizeof entry <= size) {
        content_read(section->at + entry_at, &entry, sizeof entry);
    }
    if (entry.step_count == 0 || entry.step_count > LESSON_MAX_STEPS || entry.steps_at > size ||
        entry.title_length > entry.steps_at) {
        entry = (struct pack_entry){.steps_at = size, .step_count = 1};
    }
    content_at_t steps = section->at + (content_at_t)entry.steps_at;
    lesson->tag = entry.tag % (1 << LESSON_TAG_BITS);
    lesson->step_count = entry.step_count;
    lesson->title =
        (struct prose){steps - entry.title_length, entry.title_length, 1, PACK_TITLE_COLUMNS};
    lesson->steps = (struct cursor){steps, section->end, false};
}

static OUT_OF_LINE void read_help(struct cursor *cursor, struct prose *text)
{
    struct cursor codes;

    cursor_part(cursor, &codes);
    prose_take(&codes, PACK_ROWS, text);
    cursor->failed = codes.failed;
}

static void read_task(struct cursor *cursor, struct lesson_task *task)
{
    task->place = cursor_byte(cursor);
    if (task->place != PLACE_NONE) {
        task->kind = cursor_byte(cursor);
        task->rule.sets.subtract = (uint16_t)cursor_number(cursor);
        task->rule.sets.divide = (uint16_t)cursor_number(cursor);
        task->n = cursor_number(cursor);
        task->detail = cursor_number(cursor);
    }
}

static void read_question(struct cursor *cursor, struct lesson_step *step)
{
    uint8_t both = cursor_byte(cursor);

    step->working = both / PACK_WORKING_UNIT;
    step->answer_count = both % PACK_WORKING_UNIT;
    if (step->answer_count > LESSON_MAX_ANSWERS) {
        cursor->failed = true;
        return;
    }
    for (uint8_t i = 0; i < step->answer_count; i++) {
        step->answers[i] = cursor_number(cursor);
    }
    if (step->working == WORKING_TEXT) {
        read_help(cursor, &step->working_text);
    }
    read_help(cursor, &step->hint);
}

static void read_step(struct cursor *cursor, struct lesson_step *step)
{
    uint8_t rows = PACK_ROWS;

    memset(step, 0, sizeof *step);
    step->kind = cursor_byte(cursor);
    if (step->kind != LESSON_PAGE) {
        read_task(cursor, &step->task);
    }
    if (step->kind > LESSON_TRY) {
        read_question(cursor, step);
        if (step->kind != LESSON_CHOICE) {
            rows--; /* the last is the answer's */
        }
    }
    prose_take(cursor, rows, &step->text);
}

void lesson_read_step(const struct lesson *lesson, uint8_t index, struct lesson_step *step)
{
    struct cursor steps = lesson->steps;
    struct cursor cursor;

    do {
        cursor_part(&steps, &cursor);
    } while (index-- != 0);
    read_step(&cursor, step);
    if (cursor.failed || !step_is_sound(step)) {
        memset(step, 0, sizeof *step);
        step->damaged = true;
    }
}
