#include "plain.h"

#include <string.h>

/* U+0082 to U+0097 are the signs of Windows-1252 in a file that was converted as if Latin-1. */
static const struct {
    const char *plain;
    const char *signs;
} forms[] = {
    /* The end-of-file mark of DOS, the soft hyphen, joiners, and marks of direction and order. */
    {"", "\x1A\u00AD\u200B\u200C\u200D\u200E\u200F\u2060\uFEFF"},
    {" ", "\t\v\f\u00A0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A"
          "\u2028\u2029\u202F\u3000"},
    {"-", "‐‑‒–—―−\xC2\x96\xC2\x97"},
    {"'", "‘’‚´′\xC2\x82\xC2\x91\xC2\x92"},
    {"\"", "“”„«»\xC2\x84\xC2\x93\xC2\x94"},
    {"...", "…\xC2\x85"},
    {"x", "×"},
    {"*", "·•\xC2\x95"},
    {"/", "÷"},
    {"<=", "≤"},
    {">=", "≥"},
};

/* In UTF-8 one character is never found inside another. */
const char *plain_form(const char *character)
{
    for (size_t i = 0; i < sizeof forms / sizeof *forms; i++) {
        if (strstr(forms[i].signs, character)) {
            return forms[i].plain;
        }
    }
    return character;
}
