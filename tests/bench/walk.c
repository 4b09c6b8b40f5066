#include "walk.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "machine/client.h"
#include "screen/reader.h"

#define FOCUSES 16
#define GLANCE 200 /* microseconds: longer than waking takes, and shorter than a frame */
#define LONG_HOLD_MS 4000
#define LONGEST_RUN 48

/* A place is a screen and the item or field in focus on it. Leaving one makes it staler than its
 * freshest neighbour, so going downhill leads to whatever has been seen least (Korf's LRTA*). */
struct place {
    unsigned staleness;
    struct place *led_to[KEY_COUNT];
};

static struct walker {
    struct machine *machine;
    const struct origins *origins;
    void (*note)(struct answer);
    struct place places[MAX_SCREENS][FOCUSES];
    unsigned short seed[3];
    unsigned presses;
    enum origin working_for;
    uint64_t solving;
    unsigned stack;
    const char *deepest_at;
} walker;

static unsigned random_below(unsigned limit)
{
    return (unsigned)nrand48(walker.seed) % limit;
}

static void check(bool alive)
{
    if (!alive) {
        errx(EXIT_FAILURE, "the %s, at press %u: %s", probe_board(walker.machine)->name,
             walker.presses, client_failure(walker.machine));
    }
}

static void follow(uint32_t address, uint64_t cycles)
{
    enum origin origin = walker.origins->of_byte[address];
    walker.working_for = origin == ORIGIN_SHARED ? walker.working_for : origin;
    walker.solving += walker.working_for == ORIGIN_SOLVER ? cycles : 0;
}

static uint16_t word_at(uint16_t address)
{
    return (uint16_t)(probe_peek(walker.machine, address) |
                      probe_peek(walker.machine, (uint16_t)(address + 1)) << 8);
}

static size_t screen_now(void)
{
    const struct origins *origins = walker.origins;
    uint16_t address = word_at(word_at(origins->top));
    for (size_t screen = 0; screen < origins->screen_count; screen++) {
        if (origins->screens[screen].address == address) {
            return screen;
        }
    }
    errx(EXIT_FAILURE, "origins.py found no screen at 0x%04x", address);
}

static struct place *place_now(void)
{
    uint8_t focus = probe_peek(walker.machine, (uint16_t)(word_at(walker.origins->top) + 2));
    return &walker.places[screen_now()][focus % FOCUSES];
}

/* Returns false if the chip went back to sleep without one. */
static bool await_picture(void)
{
    struct machine *machine = walker.machine;
    uint64_t frames = probe_counts(machine).frames;
    do {
        check(machine_run(machine, GLANCE));
    } while (probe_counts(machine).frames == frames && probe_cpu_state(machine) == CPU_AWAKE);
    return probe_counts(machine).frames != frames && !probe_display_asleep(machine);
}

static bool says_working(void)
{
    struct screen screen;
    struct screen_text text;
    machine_screen(walker.machine, &screen);
    reader_read(&screen, &text);
    return reader_finds(&text, "Working...");
}

/* Follows a key that has just gone down. */
static void time_answer(void)
{
    uint64_t edge = probe_cycle(walker.machine);
    struct answer answer = {0};

    walker.working_for = ORIGIN_OTHER;
    walker.solving = 0;
    do {
        if (!await_picture()) {
            return;
        }
        answer.last = probe_counts(walker.machine).last_display_byte - edge;
        answer.first = answer.first ? answer.first : answer.last;
        answer.solving = walker.solving;
        answer.screen = screen_now();
    } while (says_working());
    walker.note(answer);
}

static void note_stack(const char *where)
{
    unsigned stack = probe_deepest_stack(walker.machine);
    walker.deepest_at = stack != walker.stack ? where : walker.deepest_at;
    walker.stack = stack;
}

static void press(enum key key, uint32_t milliseconds)
{
    struct place *from = place_now();
    machine_key(walker.machine, key, true, 0);
    if (walker.note) {
        time_answer();
    }
    check(client_hold(walker.machine, key, milliseconds));
    from->led_to[key] = place_now();
    note_stack(walker.origins->screens[screen_now()].name);
    walker.presses++;
}

static enum key key_downhill(void)
{
    struct place *place = place_now();
    unsigned first = random_below(KEY_COUNT);
    unsigned least = UINT32_MAX;
    enum key best = KEY_A;
    for (unsigned turn = 0; turn < KEY_COUNT; turn++) {
        enum key key = (first + turn) % KEY_COUNT;
        unsigned staleness = place->led_to[key] ? place->led_to[key]->staleness : 0;
        if (staleness < least) {
            least = staleness;
            best = key;
        }
    }
    place->staleness = (least > place->staleness ? least : place->staleness) + 1;
    return best;
}

/* Holds reach the ends of ranges, and runs of one key reach last pages and the ends of games. */
static void take_a_step(void)
{
    unsigned luck = random_below(100);
    if (luck < 70) {
        press(key_downhill(), CLIENT_PRESS_MS);
    } else if (luck < 96) {
        press(random_below(KEY_B), CLIENT_PRESS_MS);
    } else if (luck < 98) {
        press(random_below(2) ? KEY_RIGHT : KEY_UP, 1 + random_below(LONG_HOLD_MS));
    } else {
        for (unsigned left = random_below(LONGEST_RUN); left != 0; left--) {
            press(KEY_A, CLIENT_PRESS_MS);
        }
    }
}

void walk_start(struct machine *machine, const struct origins *origins, void (*note)(struct answer))
{
    memset(walker.places, 0, sizeof walker.places);
    walker.machine = machine;
    walker.origins = origins;
    walker.note = note;
    if (note) {
        probe_follow(machine, follow);
    }
    check(machine_settle(machine));
    note_stack("the console");
}

void walk_on(unsigned presses)
{
    for (walker.presses = 0; walker.presses < presses;) {
        take_a_step();
    }
}

const char *walk_deepest_at(void)
{
    return walker.deepest_at;
}
