#include "lines.h"

#include <errno.h>
#include <stdint.h>
#include <string.h>

#define IGNORED (-2)
#define QUOTED(number) #number
#define TEXT_OF(number) QUOTED(number)

/* Bytes that are not UTF-8 are taken as Latin-1, which old editors save. */
static int32_t read_utf8(FILE *file)
{
    int lead = getc(file);
    if (lead < 0xC2 || lead > 0xF4) {
        return lead;
    }
    int more = 1 + (lead >= 0xE0) + (lead >= 0xF0);
    int32_t point = lead & (0x3F >> more);
    while (more--) {
        int next = getc(file);
        if ((next & 0xC0) != 0x80) {
            ungetc(next, file);
            return lead;
        }
        point = point << 6 | (next & 0x3F);
    }
    return point;
}

static void detect_encoding(struct lines *lines)
{
    lines->encoding = ENCODING_UTF8;
    int first = getc(lines->file);
    if (first != 0xFF && first != 0xFE) {
        ungetc(first, lines->file);
        return;
    }
    getc(lines->file);
    lines->encoding = first == 0xFF ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
}

static int32_t read_point(struct lines *lines)
{
    if (lines->encoding == ENCODING_UNKNOWN) {
        detect_encoding(lines);
    }
    if (lines->encoding == ENCODING_UTF8) {
        return read_utf8(lines->file);
    }
    int first = getc(lines->file);
    int second = getc(lines->file);
    if (first == EOF || second == EOF) {
        return EOF;
    }
    return lines->encoding == ENCODING_UTF16_LE ? second << 8 | first : first << 8 | second;
}

static int32_t plain(int32_t point)
{
    static const struct {
        int32_t first, last, plain;
    } stand_ins[] = {
        {'\t', '\t', ' '},         {'\v', '\f', ' '},
        {0x1A, 0x1A, IGNORED}, /* the end-of-file mark of DOS */
        {0xA0, 0xA0, ' '},         {0xD7, 0xD7, 'x'},
        {0x2000, 0x200A, ' '},     {0x200B, 0x200F, IGNORED},
        {0x2010, 0x2015, '-'},     {0x2018, 0x2019, '\''},
        {0x201C, 0x201D, '"'},     {0x202F, 0x202F, ' '},
        {0x2212, 0x2212, '-'},     {0x3000, 0x3000, ' '},
        {0xFEFF, 0xFEFF, IGNORED}, /* the byte-order mark */
    };
    for (size_t i = 0; i < sizeof stand_ins / sizeof *stand_ins; i++) {
        if (point >= stand_ins[i].first && point <= stand_ins[i].last) {
            return stand_ins[i].plain;
        }
    }
    return point;
}

/* The next character, with every kind of line end as '\n'. */
static int32_t read_character(struct lines *lines)
{
    int32_t point = plain(read_point(lines));
    if (lines->after_return && point == '\n') {
        point = IGNORED;
    }
    lines->after_return = point == '\r';
    return lines->after_return ? '\n' : point;
}

static size_t encode(int32_t point, char bytes[4])
{
    if (point < 0x80) {
        bytes[0] = (char)point;
        return 1;
    }
    size_t count = point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
    for (size_t i = count - 1; i > 0; i--, point >>= 6) {
        bytes[i] = (char)(0x80 | (point & 0x3F));
    }
    bytes[0] = (char)(0xF00 >> count | point);
    return count;
}

static enum line_status refuse(struct lines *lines, enum line_status status)
{
    lines->inside_bad_line = true;
    lines->text[0] = '\0';
    return status;
}

enum line_status lines_next(struct lines *lines)
{
    while (lines->inside_bad_line) {
        int32_t point = read_character(lines);
        lines->inside_bad_line = point != '\n' && point != EOF;
    }
    lines->number++;
    size_t length = 0;
    int32_t point;
    while ((point = read_character(lines)) != '\n' && point != EOF) {
        if (point == IGNORED || (point == ' ' && length == 0)) {
            continue;
        }
        if (point == 0) {
            return refuse(lines, LINE_NOT_TEXT);
        }
        char bytes[4];
        size_t count = encode(point, bytes);
        if (length + count > LINE_LIMIT) {
            return refuse(lines, LINE_TOO_LONG);
        }
        memcpy(lines->text + length, bytes, count);
        length += count;
    }
    while (length && lines->text[length - 1] == ' ') {
        length--;
    }
    lines->text[length] = '\0';
    if (ferror(lines->file)) {
        return LINE_UNREADABLE;
    }
    return point == EOF && length == 0 ? LINE_END : LINE_READ;
}

const char *lines_problem(enum line_status status)
{
    switch (status) {
    case LINE_TOO_LONG:
        return "the line is over " TEXT_OF(LINE_LIMIT) " bytes";
    case LINE_NOT_TEXT:
        return "the line holds a NUL byte, so this is not text";
    default:
        return strerror(errno);
    }
}
