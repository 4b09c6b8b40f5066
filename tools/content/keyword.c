#include "tools/content/keyword.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

const char *const keywords[NO_KEYWORD] = {"title", "page",  "try",  "ask",    "answer",
                                          "right", "wrong", "hint", "working"};

enum keyword keyword_at(const char *text, const char **rest)
{
    size_t length = 0;
    enum keyword keyword = 0;

    while (isalpha((unsigned char)text[length])) {
        length++;
    }
    *rest = text + length;
    while (keyword < NO_KEYWORD && (strlen(keywords[keyword]) != length ||
                                    strncasecmp(text, keywords[keyword], length) != 0)) {
        keyword++;
    }
    return keyword;
}
