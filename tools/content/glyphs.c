#include "tools/content/glyphs.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

#include "base/rom.h"
#include "tools/content/draft.h"

#define HALF 0xBD
#define TIMES 0xD7

/* The font's own signs, from PACK_FIRST_GLYPH. sim/text/plain.c has dealt with most others. */
static const uint32_t signs[] = {0x03B1, 0x03B2, 0x03B3, 0x2192};
static const uint32_t raised_digits[] = {0x2070, 0xB9,   0xB2,   0xB3,   0x2074,
                                         0x2075, 0x2076, 0x2077, 0x2078, 0x2079};

/* Or -1. */
static int index_of(uint32_t point, const uint32_t *points, int count)
{
    while (count-- > 0 && points[count] != point) {
    }
    return count;
}

static int sign_of(uint32_t point)
{
    return index_of(point, signs, COUNT_OF(signs));
}

static int raised_digit_of(uint32_t point)
{
    return index_of(point, raised_digits, COUNT_OF(raised_digits));
}

static bool is_digit(uint32_t point)
{
    return point >= '0' && point <= '9';
}

/* Whether a sign beside this one would be read as part of the same term. */
static bool binds(uint32_t point)
{
    return point >= 0x80 || isalnum((int)point) || point == '/' || point == '^';
}

/* A character and its neighbours, which are 0 beyond the line. */
struct context {
    uint32_t second_last, last, point, next, second_next;
};

/* 1/2 would run into a neighbour: 21/2, 1/2x, 6/1/2. The decimal is no wider, and does not. */
static char *put_half(char *end, struct context at)
{
    bool joins = binds(at.next) || at.next == '(';
    const char *plain = is_digit(at.last) ? ".5" : binds(at.last) || joins ? "0.5" : "1/2";

    if (is_digit(at.next) || at.last == '.' || at.last == HALF || raised_digit_of(at.last) >= 0 ||
        (joins && at.last == ' ' && is_digit(at.second_last))) {
        doubt("this half is shown as \"%s\", which may be misread here; write it out", plain);
    }
    return stpcpy(end, plain);
}

static char *put_raised_digit(char *end, struct context at)
{
    if (raised_digit_of(at.last) < 0) {
        *end++ = '^';
    }
    *end++ = (char)('0' + raised_digit_of(at.point));
    if (raised_digit_of(at.next) < 0 && at.next < 0x80 && isalnum((int)at.next)) {
        doubt("a power is shown with ^, so the %c after it will look like part of it; put a space "
              "or * between",
              (int)at.next);
    }
    return end;
}

static bool is_letter(uint32_t point)
{
    return point < 0x80 ? isalpha((int)point) : point >= 0x03B1 && point <= 0x03B3;
}

/* An x would read as one more letter in n×m, 2×n, 2²×3 or x × 3. */
static char times_sign(struct context at)
{
    bool touches = is_letter(at.last) || is_letter(at.next) || raised_digit_of(at.last) >= 0;
    bool near_an_x =
        (at.last == ' ' && at.second_last == 'x') || (at.next == ' ' && at.second_next == 'x');
    return touches || near_an_x ? '*' : 'x';
}

static uint32_t next_point(const char **text)
{
    uint8_t lead = (uint8_t) * (*text)++;
    int more = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t point = more ? lead & (0x3FU >> more) : lead;

    while (more--) {
        point = point << 6 | ((uint8_t) * (*text)++ & 0x3F);
    }
    return point;
}

bool glyphs_from_line(const char *line, char glyphs[GLYPHS_SIZE])
{
    char *end = glyphs;
    struct context at = {0};

    while (*line) {
        const char *start = line;
        uint32_t point = next_point(&line);
        const char *ahead = line;
        uint32_t next = next_point(&ahead);
        at = (struct context){at.last, at.point, point, next, next ? next_point(&ahead) : 0};
        if (point == HALF) {
            end = put_half(end, at);
        } else if (point == TIMES) {
            *end++ = times_sign(at);
        } else if (raised_digit_of(point) >= 0) {
            end = put_raised_digit(end, at);
        } else if (sign_of(point) >= 0) {
            *end++ = (char)(PACK_FIRST_GLYPH + sign_of(point));
        } else if (point >= ' ' && point <= PACK_LAST_GLYPH) {
            *end++ = (char)point;
        } else if (point < 0xA0) {
            return refuse("the font has no glyph for the character 0x%02X", point);
        } else {
            return refuse("the font has no glyph for \"%.*s\" (U+%04X)", (int)(line - start), start,
                          point);
        }
    }
    while (end > glyphs && end[-1] == ' ') {
        end--;
    }
    *end = '\0';
    return true;
}

void glyphs_print(const char *glyphs, size_t length)
{
    static const char *const beyond_ascii[] = {"α", "β", "γ", "→"};

    for (size_t i = 0; i < length; i++) {
        if (glyphs[i] >= ' ') {
            putchar(glyphs[i]);
        } else if (glyphs[i] >= PACK_FIRST_GLYPH) {
            fputs(beyond_ascii[glyphs[i] - PACK_FIRST_GLYPH], stdout);
        }
    }
}
