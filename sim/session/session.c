#include "session.h"

#include <libgen.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "base/rom.h"
#include "text/complain.h"
#include "text/thousands.h"

/* The firmware saves within 10 s of the last change. */
#define SAVING_TIME (12 * SECOND)

/* Images are beside the program in a build, and under ../share once installed. */
static bool find_image(const char *board, char path[PATH_MAX])
{
    static const char *const places[] = {"", "/../share/lastone"};
    char program[PATH_MAX] = "";
    if (readlink("/proc/self/exe", program, sizeof program - 1) < 0) {
        return complain("cannot tell where this program is; name an image with --firmware");
    }
    const char *directory = dirname(program);
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        int length = snprintf(path, PATH_MAX, "%s%s/%s/lastone.elf", directory, places[i], board);
        if (length < PATH_MAX && access(path, F_OK) == 0) {
            return true;
        }
    }
    return complain("no firmware at %s/%s/lastone.elf or %s; run make, or use --firmware",
                    directory, board, path);
}

bool session_open(struct session *session, const struct options *options)
{
    bool playing = options->command == COMMAND_PLAY;
    *session = (struct session){.options = options, .saving = playing || options->save};
    char image[PATH_MAX];
    if ((!options->firmware && !find_image(options->board->name, image)) ||
        (session->saving && !save_open(&session->save, options->save, options->board))) {
        return false;
    }
    struct machine_options wanted = {
        .board = options->board,
        .firmware = options->firmware ? options->firmware : image,
        .eeprom = session->saving ? session->save.bytes : NULL,
        .vcd = options->vcd,
        .gdb = options->gdb,
        .profile = options->profile,
        .seed = playing ? (uint32_t)time(NULL) : 1,
    };
    char error[PATH_MAX + 200];
    session->machine = machine_open(&wanted, error, sizeof error);
    if (!session->machine) {
        return complain("%s", error);
    }
    if (!session_check(session, machine_settle(session->machine))) {
        machine_close(session->machine);
        return false;
    }
    return true;
}

static bool finish_saving(struct session *session)
{
    struct machine *machine = session->machine;
    for (enum key key = 0; key < KEY_COUNT; key++) {
        machine_key(machine, key, false, 0);
    }
    bool had_failed = !machine_run(machine, 0);
    bool ran = had_failed || session_check(session, machine_run(machine, SAVING_TIME));
    return save_update(&session->save, machine_eeprom(machine)) && ran;
}

bool session_close(struct session *session)
{
    if (session->options->profile) {
        machine_print_profile(session->machine);
    }
    bool saved = !session->saving || finish_saving(session);
    return machine_close(session->machine) && saved;
}

bool session_check(const struct session *session, bool result)
{
    return result || complain("%s", client_failure(session->machine));
}

bool session_request(struct session *session, const char *request, char reply[CLIENT_REPLY_SIZE])
{
    const struct board_facts *board = session->options->board;
    if (!board->has_console) {
        return complain("the %s has no serial console; use its keys, or --board pocket",
                        board->name);
    }
    const char *note = thousands_note(request);
    if (note) {
        complain("note: %s", note);
    }
    return session_check(session, client_request(session->machine, request, reply));
}
