#include "syllabus.h"

#include <stdio.h>
#include <string.h>

#include "inspect.h"
#include "pack/lessons.h"
#include "pack/progress.h"

static bool finished[UINT8_MAX];
static unsigned finished_count;

static unsigned carried_count(void)
{
    for (uint8_t screen = 0; screen < inspect_screen_count(); screen++) {
        if (strcmp(inspect_screen_name(screen), "lesson_page") == 0) {
            return lesson_count();
        }
    }
    return 0;
}

void syllabus_note_progress(void)
{
    struct saved now = inspect_saved();

    for (uint8_t index = 0; index < lesson_count(); index++) {
        struct lesson lesson;
        lesson_find(index, &lesson);
        if (!finished[index] && progress_of(now.lessons, lesson.tag) == PROGRESS_FINISHED) {
            finished[index] = true;
            finished_count++;
        }
    }
}

bool syllabus_is_complete(void)
{
    return finished_count == carried_count();
}

void syllabus_report(void)
{
    if (carried_count() != 0) {
        printf("Finished %u of %u lessons.\n", finished_count, carried_count());
    }
}
