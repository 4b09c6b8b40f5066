#include "complain.h"

#include <stdarg.h>
#include <stdio.h>

static const char *current_file;
static unsigned long current_line;
static char latest[1000];

void complain_about(const char *file, unsigned long line)
{
    current_file = file;
    current_line = line;
}

bool complain(const char *format, ...)
{
    fflush(stdout);
    fputs("lastone: ", stderr);
    if (current_file) {
        fprintf(stderr, "%s, line %lu: ", current_file, current_line);
    }
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    va_start(arguments, format);
    vsnprintf(latest, sizeof latest, format, arguments);
    va_end(arguments);
    return false;
}

const char *complain_latest(void)
{
    return latest;
}
