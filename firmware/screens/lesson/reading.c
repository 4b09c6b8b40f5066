#include "screens/lesson/reading.h"

#include "pack/progress.h"
#include "store/changes.h"

bool reading_at_end(const struct reading *reading)
{
    return reading->at == reading->lesson.step_count;
}

bool reading_at_question(const struct reading *reading)
{
    return !reading_at_end(reading) && reading->step.kind > LESSON_TRY;
}

bool reading_is_asking(const struct reading *reading)
{
    return reading_at_question(reading) && reading->at == reading->passed;
}

void reading_turn_to(struct reading *reading, uint8_t at)
{
    reading->at = at;
    reading->outcome = OUTCOME_NONE;
    reading->answer = (struct answer){0};
    if (!reading_at_end(reading)) {
        lesson_read_step(&reading->lesson, at, &reading->step);
    }
    if (reading_at_question(reading) && !reading_is_asking(reading)) {
        answer_reveal(&reading->answer, &reading->step);
    }
}

void reading_open(struct reading *reading)
{
    lesson_find(reading->index, &reading->lesson);
    uint8_t count = reading->lesson.step_count;
    uint8_t passed = progress_of(saved_now()->lessons, reading->lesson.tag);

    /* The lesson may have been shortened since it was left. */
    reading->passed = passed == PROGRESS_FINISHED ? count
                      : passed < count            ? passed
                                                  : (uint8_t)(count - 1);
    reading_turn_to(reading, reading->passed);
}

static void keep_progress(struct reading *reading, uint8_t passed)
{
    reading->passed = passed;
    saved_set_lesson_progress(reading->lesson.tag,
                              passed == reading->lesson.step_count ? PROGRESS_FINISHED : passed);
}

void reading_pass(struct reading *reading)
{
    if (reading->at == reading->passed) {
        keep_progress(reading, (uint8_t)(reading->at + 1));
    }
}

void reading_start_again(struct reading *reading)
{
    keep_progress(reading, 0);
    reading_turn_to(reading, 0);
}
