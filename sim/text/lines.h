/* Lines of text as people's editors save them, for scripts, requests and lessons: in any encoding
 * of decoder.h, ended by LF, CR or CRLF, and with the plain form of each typographic sign. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

#include "decoder.h"

#define LINE_LIMIT 1000

enum line_status { LINE_READ, LINE_END, LINE_TOO_LONG, LINE_NOT_TEXT, LINE_UNREADABLE };

/* Start with {.file = file}. */
struct lines {
    FILE *file;
    const char *spared;        /* a sign that the caller will make plain itself, or NULL */
    unsigned long number;      /* of the line last read, from 1 */
    char text[LINE_LIMIT + 1]; /* that line in UTF-8, without blanks at either end */

    struct decoder decoder;
    bool after_return;
    bool inside_bad_line;
};

/* A bad line is refused at once, without waiting for its end; the next call skips the rest. */
enum line_status lines_next(struct lines *lines);

/* The cause, for any status but LINE_READ and LINE_END. */
const char *lines_problem(enum line_status status);
