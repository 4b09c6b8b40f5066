/* Any bytes are a list of steps within the limits, or are refused with a one-line cause; and a
 * script means the same after a Windows editor has saved it. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/keys.h"
#include "commands/script.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_step(const struct step *step)
{
    bool presses = step->kind == STEP_PRESS || step->kind == STEP_HOLD;
    assert(presses == (step->chord_count > 0));
    assert(step->milliseconds <= (presses ? SCRIPT_HOLD_LIMIT_MS : SCRIPT_WAIT_LIMIT_MS));
    for (size_t i = 0; i < step->chord_count; i++) {
        assert(step->chords[i] > 0 && step->chords[i] < 1 << KEY_COUNT);
    }
    assert(strlen(step->text) <= LINE_LIMIT && !strpbrk(step->text, "\r\n"));
}

/* A hash of what the script says, up to its end or its first bad line. */
static uint64_t meaning(void *bytes, size_t size)
{
    struct script script = {.lines.file = fmemopen(bytes, size, "r")};
    struct step step;
    uint64_t hash = 0;
    enum script_status status;
    while ((status = script_next(&script, &step)) == SCRIPT_STEP) {
        check_step(&step);
        assert(script.recorded_ms <= SCRIPT_RECORDING_LIMIT_MS);
        hash = (hash * 31 + step.kind) * 31 + step.milliseconds + step.chord_count;
        for (const char *c = step.text; *c; c++) {
            hash = hash * 31 + (uint8_t)*c;
        }
    }
    if (status == SCRIPT_BAD) {
        assert(script.problem[0] && !strchr(script.problem, '\n'));
        hash = hash * 31 + script.lines.number;
    }
    fclose(script.lines.file);
    return hash;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0) {
        return 0;
    }
    uint8_t *copy = malloc(2 * size + 3);
    memcpy(copy, data, size);
    uint64_t as_given = meaning(copy, size);

    bool is_utf16 = data[0] >= 0xFE;
    if (!is_utf16 && !memchr(data, '\r', size)) {
        static const uint8_t mark[] = {0xEF, 0xBB, 0xBF};
        memcpy(copy, mark, sizeof mark);
        size_t length = sizeof mark;
        for (size_t i = 0; i < size; i++) {
            if (data[i] == '\n') {
                copy[length++] = '\r';
            }
            copy[length++] = data[i];
        }
        assert(meaning(copy, length) == as_given);
    }
    free(copy);
    return 0;
}
