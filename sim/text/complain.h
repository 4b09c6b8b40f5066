#pragma once

#include <stdbool.h>

/* Prints "lastone: " and one line on standard error. Returns false, for `return complain(...)`. */
bool complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Later complaints name this file and line, until `file` is NULL. */
void complain_about(const char *file, unsigned long line);

/* The words of the last complaint, or "". */
const char *complain_latest(void);
