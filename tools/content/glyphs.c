#include "tools/content/glyphs.h"

#include <stdint.h>
#include <string.h>

#include "base/rom.h"
#include "base/text.h"
#include "tools/content/draft.h"

/* The font's own signs, and powers and halves. sim/text/plain.c has dealt with typography. */
static const struct {
    uint32_t point;
    const char *glyphs;
} stand_ins[] = {
    {0x03B1, ALPHA}, {0x03B2, BETA}, {0x03B3, GAMMA}, {0x2192, ARROW},
    {0xB2, "^2"},    {0xB3, "^3"},   {0xBD, "1/2"},
};

static const char *stand_in_for(uint32_t point)
{
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
        if (stand_ins[i].point == point) {
            return stand_ins[i].glyphs;
        }
    }
    return NULL;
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

    while (*line) {
        const char *start = line;
        uint32_t point = next_point(&line);
        const char *stand_in = stand_in_for(point);
        if (stand_in) {
            end = stpcpy(end, stand_in);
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
