#pragma once

enum keyword { TITLE, PAGE, TRY, ASK, ANSWER, RIGHT, WRONG, HINT, WORKING, NO_KEYWORD };

extern const char *const keywords[NO_KEYWORD];

/* Reads the letters that a text starts with, in either case, and leaves `rest` after them. */
enum keyword keyword_at(const char *text, const char **rest);
