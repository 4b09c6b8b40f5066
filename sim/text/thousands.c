#include "thousands.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GROUP 3

static const char *next_word(const char *word)
{
    word += strcspn(word, " ");
    return word + strspn(word, " ");
}

/* 0 unless the whole word is digits. */
static int digits_in(const char *word)
{
    size_t digits = strspn(word, "0123456789");
    return digits == strcspn(word, " ") ? (int)digits : 0;
}

/* Three digits are an ordinary last word in `subdiv 1 2 100`. They are in doubt only if they start
 * with a zero, or follow the number after a name or a rule, which is N. */
const char *thousands_note(const char *request)
{
    static char note[100];
    bool after_name = false;
    for (const char *word = request; *word; word = next_word(word)) {
        const char *group = next_word(word);
        int length = digits_in(word);
        if (length > 0 && length <= GROUP && digits_in(group) == GROUP &&
            (after_name || *group == '0')) {
            snprintf(note, sizeof note,
                     "\"%.*s %.3s\" is read as two numbers, %ld and %ld; for one, leave out the "
                     "space",
                     length, word, group, strtol(word, NULL, 10), strtol(group, NULL, 10));
            return note;
        }
        after_name = strspn(word, "0123456789,-") < strcspn(word, " ");
    }
    return NULL;
}
