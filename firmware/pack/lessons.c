#include "pack/lessons.h"

#include <string.h>

#include "base/rom.h"

/* Leaves the cursor at the first lesson. */
static OUT_OF_LINE uint8_t read_count(struct cursor *cursor)
{
    *cursor = *pack_section(PACK_LESSONS);
    return (uint8_t)cursor_number_to(cursor, LESSON_MOST);
}

uint8_t lesson_count(void)
{
    struct cursor cursor;

    return read_count(&cursor);
}

void lesson_find(uint8_t index, struct lesson *lesson)
{
    struct cursor *cursor = &lesson->steps;
    struct cursor all;

    read_count(&all);
    do {
        cursor_part(&all, cursor);
    } while (index-- != 0);
    lesson->tag = cursor_number_to(cursor, (1 << LESSON_TAG_BITS) - 1);
    lesson->step_count = (uint8_t)cursor_number_to(cursor, LESSON_MAX_STEPS);
    prose_read(cursor, 1, PACK_TITLE_COLUMNS, &lesson->title);
    if (lesson->step_count == 0) {
        lesson->step_count = 1;
        cursor->failed = true;
    }
}

static void read_task(struct cursor *cursor, struct lesson_task *task)
{
    task->place = cursor_byte(cursor);
    if (task->place != PLACE_NONE) {
        task->kind = cursor_byte(cursor);
        task->rule.sets.subtract = cursor_number_to(cursor, UINT16_MAX);
        task->rule.sets.divide = cursor_number_to(cursor, UINT16_MAX);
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
        prose_read(cursor, PACK_ROWS, PACK_COLUMNS, &step->working_text);
    }
    prose_read(cursor, PACK_ROWS, PACK_COLUMNS, &step->hint);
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
    prose_read(cursor, rows, PACK_COLUMNS, &step->text);
}

void lesson_read_step(const struct lesson *lesson, uint8_t index, struct lesson_step *step)
{
    struct cursor cursor = lesson->steps;

    do {
        read_step(&cursor, step);
    } while (index-- != 0);
    if (cursor.failed || !step_is_sound(step)) {
        memset(step, 0, sizeof *step);
        step->damaged = true;
    }
}
