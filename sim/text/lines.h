/* Lines of text as people's editors save them: UTF-8 or, after its byte-order mark, UTF-16; LF, CR
 * or CRLF; and typographic spaces, quotes and dashes, which become the plain ones. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

#define LINE_LIMIT 1000

enum line_status { LINE_READ, LINE_END, LINE_TOO_LONG, LINE_NOT_TEXT, LINE_UNREADABLE };

/* Start with {.file = file}. */
struct lines {
    FILE *file;
    unsigned long number;      /* of the line last read, from 1 */
    char text[LINE_LIMIT + 1]; /* that line in UTF-8, without blanks at either end */

    enum { ENCODING_UNKNOWN, ENCODING_UTF8, ENCODING_UTF16_LE, ENCODING_UTF16_BE } encoding;
    bool after_return;
    bool inside_bad_line;
};

/* A bad line is refused at once, without waiting for its end; the next call skips the rest. */
enum line_status lines_next(struct lines *lines);

/* The cause, for any status but LINE_READ and LINE_END. */
const char *lines_problem(enum line_status status);
