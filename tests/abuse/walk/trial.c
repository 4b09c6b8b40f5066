/* Usage: host|chip BOARD walk|duels|sweep SIZE SEED. The same arguments give the same run. */
#include "trial.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gfx/canvas.h"
#include "inspect.h"
#include "oracle.h"
#include "subject.h"

#define MOST_FAULTS 20

uint64_t trial_seed;

static struct {
    const char *format;
    uint8_t screen;
} faults[MOST_FAULTS];
static size_t fault_count;
static char **arguments;

uint32_t between(uint32_t least, uint32_t most)
{
    return oracle_between(&trial_seed, least, most);
}

bool one_in(uint32_t n)
{
    return between(1, n) == 1;
}

static void print_picture(void)
{
    static const char *const two_pixels[] = {" ", "▀", "▄", "█"};

    for (int y = 0; y < CANVAS_HEIGHT; y += 2) {
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            fputs(two_pixels[subject_pixel(x, y) + 2 * subject_pixel(x, y + 1)], stdout);
        }
        puts("|");
    }
}

static void describe(const char *format, va_list details)
{
    printf("FAULT after %" PRIu64 " key events: ", subject_events());
    vprintf(format, details);
    printf("\n  at %s\n", inspect_describe());
    print_picture();
}

static _Noreturn void fail(void)
{
    printf("To see it again:");
    for (char **word = arguments; *word; word++) {
        printf(" %s", *word);
    }
    printf("\n");
    exit(EXIT_FAILURE);
}

void fault(const char *format, ...)
{
    uint8_t screen = inspect_place().top;
    va_list details;

    for (size_t i = 0; i < fault_count; i++) {
        if (faults[i].format == format && faults[i].screen == screen) {
            return;
        }
    }
    faults[fault_count].format = format;
    faults[fault_count].screen = screen;
    va_start(details, format);
    describe(format, details);
    va_end(details);
    if (++fault_count == MOST_FAULTS) {
        fail();
    }
}

void fatal(const char *format, ...)
{
    va_list details;

    va_start(details, format);
    describe(format, details);
    va_end(details);
    fail();
}

int main(int argc, char **argv)
{
    void (*trial)(uint64_t size) = argc != 5                       ? NULL
                                   : strcmp(argv[2], "walk") == 0  ? wander
                                   : strcmp(argv[2], "duels") == 0 ? play_duels
                                   : strcmp(argv[2], "sweep") == 0 ? sweep
                                                                   : NULL;
    uint64_t size = trial ? strtoull(argv[3], NULL, 10) : 0;

    if (size == 0) {
        fprintf(stderr, "usage: %s BOARD walk|duels%s SIZE SEED\n", argv[0], sweep ? "|sweep" : "");
        return 2;
    }
    arguments = argv;
    trial_seed = strtoull(argv[4], NULL, 10);
    setvbuf(stdout, NULL, _IOLBF, 0);
    printf("== %s, %s, seed %s\n", argv[1], argv[2], argv[4]);
    inspect_open(subject_start(argv[1]));
    trial(size);
    subject_finish();
    if (fault_count != 0) {
        fail();
    }
    return EXIT_SUCCESS;
}
