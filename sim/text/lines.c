#include "lines.h"

#include <errno.h>
#include <string.h>

#include "plain.h"

#define QUOTED(number) #number
#define TEXT_OF(number) QUOTED(number)

/* Returns false at the end of the line or of the file. */
static bool read_character(struct lines *lines, char character[CHARACTER_BYTES + 1])
{
    while (decoder_next(&lines->decoder, lines->file, character)) {
        bool completes_crlf = lines->after_return && *character == '\n';
        lines->after_return = *character == '\r';
        if (!completes_crlf) {
            return *character != '\r' && *character != '\n';
        }
    }
    *character = '\0';
    return false;
}

static enum line_status refuse(struct lines *lines, enum line_status status)
{
    lines->inside_bad_line = true;
    lines->text[0] = '\0';
    return status;
}

enum line_status lines_next(struct lines *lines)
{
    char character[CHARACTER_BYTES + 1];
    while (lines->inside_bad_line) {
        lines->inside_bad_line = read_character(lines, character);
    }
    lines->number++;
    char *end = lines->text;
    while (read_character(lines, character)) {
        if (!*character) {
            return refuse(lines, LINE_NOT_TEXT);
        }
        bool spared = lines->spared && strcmp(character, lines->spared) == 0;
        const char *plain = spared ? character : plain_form(character);
        if ((size_t)(end - lines->text) + strlen(plain) > LINE_LIMIT) {
            return refuse(lines, LINE_TOO_LONG);
        }
        if (*plain != ' ' || end != lines->text) {
            end = stpcpy(end, plain);
        }
    }
    while (end != lines->text && end[-1] == ' ') {
        end--;
    }
    *end = '\0';
    if (ferror(lines->file)) {
        return LINE_UNREADABLE;
    }
    bool line_was_ended = *character != '\0';
    return line_was_ended || end != lines->text ? LINE_READ : LINE_END;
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
