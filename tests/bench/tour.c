/* Walks through each board's screens, for the time from a key to its picture and the deepest stack.
 * Usage: tour EFFORT */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "figures.h"
#include "machine/client.h"
#include "walk.h"

#define PRESSES 3000
#define MOST_EXTRA_WALKS 20
#define CYCLES_PER_MS (pocket_HZ / 1000)
#define MEDIAN_MS 8
#define WORST_MS 16
#define UNANSWERED_MS 100
#define LEAST_UNTOUCHED_RAM 128
#define SLOWEST_SHOWN 5

/* The answers that need most stack, and the largest games. */
static const char *const requests[] = {
    "subdiv 9 2 4294967295",   "subdiv 2,5,9 3,6,10 1000",     "terms 5x 3912254364",
    "out 4294967295 99 77777", "play subdiv 2,5,9 3,6,10 999", "play subdiv 9 2 9999",
    "play takeaway 5x 9999",   "play josephus 64 99",
};

struct times {
    const char *screen;
    uint64_t *cycles;
    size_t count;
    uint64_t worst;
};

static struct origins origins;
static struct times times[MAX_SCREENS];
static struct answer longest;

static void note(struct answer answer)
{
    struct times *screen = &times[answer.screen];
    screen->cycles = reallocarray(screen->cycles, screen->count + 1, sizeof *screen->cycles);
    if (!screen->cycles) {
        err(EXIT_FAILURE, "tour");
    }
    screen->cycles[screen->count++] = answer.last - answer.solving;
    longest = answer.first > longest.first ? answer : longest;
}

static int ascending(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

static int slowest_first(const void *a, const void *b)
{
    return ascending(&((const struct times *)b)->worst, &((const struct times *)a)->worst);
}

static uint64_t sort_for_median(uint64_t *cycles, size_t count)
{
    qsort(cycles, count, sizeof *cycles, ascending);
    return cycles[count / 2];
}

static void print_time(const char *title, const char *screen, uint64_t cycles, uint64_t target_ms)
{
    printf("| %-31s | %-20s | %7s | %5.1f%s | %3s |\n", title, screen, grouped(cycles),
           (double)cycles * 1000 / pocket_HZ, verdict(cycles, target_ms * CYCLES_PER_MS),
           grouped(target_ms));
}

/* An item that only acts, and is never on show, has a name that ends so. */
static bool is_left_out(const struct times *screen)
{
    const char *ending = strrchr(screen->screen, '_');
    return screen->count == 0 && (!ending || strcmp(ending, "_item") != 0);
}

static bool any_left_out(void)
{
    for (size_t i = 0; i < origins.screen_count; i++) {
        if (is_left_out(&times[i])) {
            return true;
        }
    }
    return false;
}

static void print_coverage(void)
{
    size_t presses = 0;
    size_t reached = 0;
    for (size_t i = 0; i < origins.screen_count; i++) {
        presses += times[i].count;
        reached += times[i].count != 0;
    }
    printf("\nThat is %s presses, on %zu screens.", grouped(presses), reached);
    const char *joint = " Not reached:";
    for (size_t i = 0; i < origins.screen_count; i++) {
        if (is_left_out(&times[i])) {
            printf("%s `%s`", joint, times[i].screen);
            joint = ",";
        }
    }
    puts(*joint == ',' ? "." : " None was left out.");
}

static void print_times(void)
{
    uint64_t medians[MAX_SCREENS];
    size_t reached = 0;
    for (size_t i = 0; i < origins.screen_count; i++) {
        if (times[i].count != 0) {
            medians[reached++] = sort_for_median(times[i].cycles, times[i].count);
            times[i].worst = times[i].cycles[times[i].count - 1];
        }
    }
    if (reached < SLOWEST_SHOWN) {
        errx(EXIT_FAILURE, "the keys led to only %zu screens", reached);
    }
    qsort(times, origins.screen_count, sizeof *times, slowest_first);

    printf("| %-31s | %-20s |  Cycles |    ms | Target |\n|---|---|--:|--:|--:|\n",
           "Key edge to last pixel", "Screen");
    print_time("Median, solving apart", "", sort_for_median(medians, reached), MEDIAN_MS);
    for (size_t i = 0; i < SLOWEST_SHOWN; i++) {
        print_time(i == 0 ? "Worst, solving apart" : "", times[i].screen, times[i].worst, WORST_MS);
    }
    print_time("Longest with no sign of work", origins.screens[longest.screen].name, longest.first,
               UNANSWERED_MS);
    print_coverage();
}

static struct machine *toured(const struct board_facts *board, unsigned presses, bool timed)
{
    char path[64];
    char error[256];
    snprintf(path, sizeof path, "build/bench/%s.origins", board->name);
    origins_read(&origins, path);
    for (size_t i = 0; i < origins.screen_count; i++) {
        times[i].screen = origins.screens[i].name;
    }
    snprintf(path, sizeof path, "build/%s/lastone.elf", board->name);
    struct machine_options options = {.board = board, .firmware = path, .profile = timed};
    struct machine *machine = machine_open(&options, error, sizeof error);
    if (!machine) {
        errx(EXIT_FAILURE, "%s", error);
    }
    walk_start(machine, &origins, timed ? note : NULL);
    walk_on(presses);
    for (int extra = 0; timed && extra < MOST_EXTRA_WALKS && any_left_out(); extra++) {
        walk_on(PRESSES / 4);
    }
    for (size_t i = 0; board->has_console && i < sizeof requests / sizeof *requests; i++) {
        char reply[CLIENT_REPLY_SIZE];
        if (!client_request(machine, requests[i], reply) || client_is_error(reply)) {
            errx(EXIT_FAILURE, "%s: %s", requests[i], *reply ? reply : client_failure(machine));
        }
        walk_start(machine, &origins, timed ? note : NULL);
        walk_on(presses / 50);
    }
    return machine;
}

int main(int argc, char **argv)
{
    long effort = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    if (effort < 1 || effort > 100000) {
        errx(2, "usage: tour EFFORT, where EFFORT is 1..100000");
    }
    const struct board_facts *board;
    for (size_t i = 0; (board = board_at(i)); i++) {
        bool is_pocket = i == 0;
        struct machine *machine = toured(board, (unsigned)effort * PRESSES, is_pocket);
        if (is_pocket) {
            print_times();
            puts(
                "\n| Bytes of RAM | Deepest stack | Met on               | Never touched | Target |\n"
                "|---|--:|---|--:|--:|");
        }
        unsigned untouched = probe_untouched_ram(machine);
        printf("| %-12s | %13u | %-20s | %13s%s | %6d |\n", board->name,
               probe_deepest_stack(machine), walk_deepest_at(), grouped(untouched),
               verdict(LEAST_UNTOUCHED_RAM, untouched), LEAST_UNTOUCHED_RAM);
        machine_close(machine);
    }
    return exit_status();
}
