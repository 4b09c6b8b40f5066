/* The lesson compiler: see docs/lessons.md. */
#include <stdlib.h>
#include <string.h>

#include "tools/content/shelf.h"
#include "tools/content/writer.h"

#define BYTES_A_LINE 20

static const char usage[] =
    "usage: lessons show PATH...       print each screen, with its answer\n"
    "       lessons pack ROOM PATH...  print the pack as C, if it fits ROOM bytes\n"
    "A PATH is a lesson file, or a folder of them.\n";

static struct shelf shelf;
static struct packed pack;

static bool report_overflow(size_t room)
{
    for (size_t lesson = 0; lesson < shelf.count; lesson++) {
        const struct draft *draft = &shelf.drafts[lesson];
        for (size_t step = 0; step < draft->step_count; step++) {
            if (pack.ends[lesson][step] > room) {
                mistake.path = draft->path;
                mistake.line = draft->steps[step].line;
                refuse("the lessons do not fit from here on: they take %zu bytes, %zu more than "
                       "the room of %zu; shorten or remove any of them",
                       pack.size, pack.size - room, room);
                return report_mistake();
            }
        }
    }
    fprintf(stderr, "lessons: even an empty pack takes %zu bytes\n", pack.size);
    return false;
}

static bool print_pack(size_t room)
{
    write_pack(shelf.drafts, shelf.count, &pack);
    if (pack.size > room) {
        return report_overflow(room);
    }
    for (size_t i = 0; i < pack.size; i++) {
        bool ends_line = (i + 1) % BYTES_A_LINE == 0 || i + 1 == pack.size;
        printf("%d,%c", pack.bytes[i], ends_line ? '\n' : ' ');
    }
    fprintf(stderr, "lessons: %zu in %zu of %zu bytes (%zu left)\n", shelf.count, pack.size, room,
            room - pack.size);
    return true;
}

int main(int argc, char **argv)
{
    bool shows = argc >= 3 && strcmp(argv[1], "show") == 0;
    char *end = NULL;
    size_t room = argc >= 4 && strcmp(argv[1], "pack") == 0 ? strtoul(argv[2], &end, 10) : 0;
    bool good = true;

    if (!shows && (room == 0 || *end)) {
        fputs(usage, stderr);
        return 2;
    }
    for (int i = shows ? 2 : 3; i < argc; i++) {
        good = shelf_add(&shelf, argv[i]) && good;
    }
    for (size_t i = 0; good && shows && i < shelf.count; i++) {
        draft_show(&shelf.drafts[i]);
    }
    good = good && (shows || print_pack(room));
    if (fflush(stdout) != 0) {
        perror("lessons");
        return EXIT_FAILURE;
    }
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
