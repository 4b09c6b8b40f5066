#include "rig.h"

#include <stdio.h>
#include <string.h>

#include "machine/image.h"

enum { GPIOR0 = 0x3E, GPIOR1 = 0x4A, GPIOR2 = 0x4B, DONE = 0xD0 };

const struct board_facts *board;
struct machine *rig;
const char *rig_format;

int rig_set_up(void **state)
{
    board = board_named(*state);
    rig_format = "elf";
    return board ? 0 : -1;
}

int rig_tear_down(void **state)
{
    (void)state;
    machine_close(rig);
    rig = NULL;
    return 0;
}

static const char *file_of_specimens(const char *format)
{
    static char path[64];
    snprintf(path, sizeof path, "build/%s/specimens.%s", board->name, format);
    return path;
}

static uint32_t word_address_of(const char *specimen)
{
    static struct image image;
    uint32_t address = 0;
    assert_true(image_load(&image, board, file_of_specimens("elf")));
    for (size_t i = 0; i < image.function_count; i++) {
        if (strcmp(image.functions[i].name, specimen) == 0) {
            address = image.functions[i].address / 2;
        }
    }
    image_free(&image);
    if (address == 0) {
        fail_msg("there is no specimen %s", specimen);
    }
    return address;
}

void rig_start(const char *specimen)
{
    uint32_t address = word_address_of(specimen);
    uint8_t eeprom[4096] = {(uint8_t)address, (uint8_t)(address >> 8)};
    struct machine_options options = {
        .board = board, .firmware = file_of_specimens(rig_format), .eeprom = eeprom};
    char error[256];

    machine_close(rig);
    rig = machine_open(&options, error, sizeof error);
    if (!rig) {
        fail_msg("%s", error);
    }
}

bool rig_is_done(void)
{
    return probe_peek(rig, GPIOR0) == DONE;
}

unsigned rig_finish(void)
{
    for (int milliseconds = 0; !rig_is_done(); milliseconds++) {
        if (!machine_run(rig, MILLISECOND)) {
            fail_msg("%s", machine_fault(rig));
        }
        assert_in_range(milliseconds, 0, 1000);
    }
    return probe_peek(rig, GPIOR1) + 256U * probe_peek(rig, GPIOR2);
}

unsigned result_of(const char *specimen)
{
    rig_start(specimen);
    return rig_finish();
}

void assert_contains(const char *text, const char *part)
{
    if (!text || !strstr(text, part)) {
        fail_msg("\"%s\" does not say \"%s\"", text ? text : "", part);
    }
}
