#include "script.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/rom.h"
#include "machine/client.h"

/* What a request or a power cycle counts against a recording's limit. */
#define NOMINAL_STEP_MS 100

static const char *const step_names[] = {
    [STEP_PRESS] = "press",
    [STEP_HOLD] = "hold",
    [STEP_WAIT] = "wait",
    [STEP_SEND] = "send",
    [STEP_EXPECT] = "expect",
    [STEP_TEXT] = "text",
    [STEP_SCREENSHOT] = "screenshot",
    [STEP_RECORD] = "record",
    [STEP_POWER_CYCLE] = "power-cycle",
};

static const char *const key_names[KEY_COUNT] = {
    [KEY_UP] = "UP",       [KEY_DOWN] = "DOWN", [KEY_LEFT] = "LEFT",
    [KEY_RIGHT] = "RIGHT", [KEY_A] = "A",       [KEY_B] = "B",
};

__attribute__((format(printf, 2, 3))) static bool refuse(struct script *script, const char *format,
                                                         ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(script->problem, sizeof script->problem, format, arguments);
    va_end(arguments);
    return false;
}

/* Returns `count` if the word is none of the names. */
static size_t index_of(const char *word, const char *const *names, size_t count)
{
    size_t index = 0;
    while (index < count && strcasecmp(word, names[index]) != 0) {
        index++;
    }
    return index;
}

/* Cuts the first word off *rest. It is empty when none is left. */
static char *take_word(char **rest)
{
    char *word = *rest;
    char *end = word + strcspn(word, " ");
    *rest = end + strspn(end, " ");
    *end = '\0';
    return word;
}

/* A comment starts with a # that starts a word. */
static void drop_comment(char *line)
{
    char *end = line[0] == '#' ? line : strstr(line, " #");
    if (end) {
        while (end > line && end[-1] == ' ') {
            end--;
        }
        *end = '\0';
    }
}

static bool parse_chord(struct script *script, char *word, struct step *step)
{
    uint8_t chord = 0;
    do {
        const char *name = strsep(&word, "+");
        size_t key = index_of(name, key_names, KEY_COUNT);
        if (key == KEY_COUNT) {
            return refuse(script, "'%.40s' is not a key: use UP, DOWN, LEFT, RIGHT, A or B", name);
        }
        chord |= (uint8_t)(1U << key);
    } while (word);
    step->chords[step->chord_count++] = chord;
    return true;
}

static bool parse_time(struct script *script, const char *word, uint32_t limit, struct step *step)
{
    const char *name = step_names[step->kind];
    if (!*word) {
        return refuse(script, "%s needs a time in milliseconds", name);
    }
    if (word[strspn(word, "0123456789")]) {
        return refuse(script, "'%.40s' is not a whole number of milliseconds", word);
    }
    unsigned long long milliseconds = strtoull(word, NULL, 10);
    if (milliseconds > limit) {
        return refuse(script, "a %s is at most %u ms", name, limit);
    }
    step->milliseconds = (uint32_t)milliseconds;
    return true;
}

static bool parse_end(struct script *script, const char *rest, const struct step *step)
{
    return !*rest || refuse(script, "'%.40s' is too much for %s", rest, step_names[step->kind]);
}

static bool parse_file(struct script *script, const char *ending, const struct step *step)
{
    const char *dot = strrchr(step->text, '.');
    return (dot && strcasecmp(dot, ending) == 0) ||
           refuse(script, "%s needs a file name that ends in %s", step_names[step->kind], ending);
}

static bool parse_presses(struct script *script, char *rest, struct step *step)
{
    step->milliseconds = CLIENT_PRESS_MS;
    if (!*rest) {
        return refuse(script, "press needs a key");
    }
    while (*rest) {
        if (!parse_chord(script, take_word(&rest), step)) {
            return false;
        }
    }
    return true;
}

static bool parse_arguments(struct script *script, char *rest, struct step *step)
{
    switch (step->kind) {
    case STEP_PRESS:
        return parse_presses(script, rest, step);
    case STEP_HOLD:
        return (*rest || refuse(script, "hold needs a key and a time in milliseconds")) &&
               parse_chord(script, take_word(&rest), step) &&
               parse_time(script, take_word(&rest), SCRIPT_HOLD_LIMIT_MS, step) &&
               parse_end(script, rest, step);
    case STEP_WAIT:
        return parse_time(script, take_word(&rest), SCRIPT_WAIT_LIMIT_MS, step) &&
               parse_end(script, rest, step);
    case STEP_SEND:
        return *rest || refuse(script, "send needs a request");
    case STEP_EXPECT:
        return *rest || refuse(script, "expect needs the text to look for");
    case STEP_SCREENSHOT:
        return parse_file(script, ".png", step);
    case STEP_RECORD:
        return parse_file(script, ".gif", step);
    default:
        return parse_end(script, rest, step);
    }
}

static uint32_t duration_ms(const struct step *step)
{
    if (step->kind == STEP_SEND || step->kind == STEP_POWER_CYCLE) {
        return NOMINAL_STEP_MS;
    }
    return step->chord_count ? (uint32_t)step->chord_count * (step->milliseconds + CLIENT_PRESS_MS)
                             : step->milliseconds;
}

static bool fits_recording(struct script *script, const struct step *step)
{
    if (step->kind == STEP_RECORD) {
        script->recording = true;
        script->recorded_ms = 0;
    } else if (script->recording) {
        script->recorded_ms += duration_ms(step);
    }
    return script->recorded_ms <= SCRIPT_RECORDING_LIMIT_MS ||
           refuse(script, "a recording is at most %u ms", SCRIPT_RECORDING_LIMIT_MS);
}

static bool parse_step(struct script *script, char *rest, struct step *step)
{
    const char *name = take_word(&rest);
    size_t kind = index_of(name, step_names, COUNT_OF(step_names));
    if (kind == COUNT_OF(step_names)) {
        return refuse(script,
                      "'%.40s' is not a step: use press, hold, wait, send, expect, text, "
                      "screenshot, record or power-cycle",
                      name);
    }
    *step = (struct step){.kind = (enum step_kind)kind, .text = rest};
    return parse_arguments(script, rest, step) && fits_recording(script, step);
}

enum script_status script_next(struct script *script, struct step *step)
{
    enum line_status status;
    while ((status = lines_next(&script->lines)) == LINE_READ) {
        drop_comment(script->lines.text);
        if (script->lines.text[0]) {
            return parse_step(script, script->lines.text, step) ? SCRIPT_STEP : SCRIPT_BAD;
        }
    }
    if (status == LINE_END) {
        return SCRIPT_END;
    }
    refuse(script, "%s", lines_problem(status));
    return SCRIPT_BAD;
}
