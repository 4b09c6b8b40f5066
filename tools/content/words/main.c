/* The packer as a filter. It reads texts, and writes them packed and then the words. Each of these
 * ends with a zero byte. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "words.h"

#define MOST_TEXTS 65536

static char *texts[MOST_TEXTS];
static struct words words;

static int fail(const char *cause)
{
    fprintf(stderr, "words: %s\n", cause);
    return EXIT_FAILURE;
}

int main(void)
{
    size_t count = 0;

    for (size_t room = 0; getdelim(&texts[count], &room, '\0', stdin) > 0; room = 0) {
        for (const char *letter = texts[count]; *letter; letter++) {
            if ((uint8_t)*letter >= WORD_FIRST) {
                return fail("a text holds a byte above 127");
            }
        }
        if (++count == MOST_TEXTS) {
            return fail("there are too many texts");
        }
    }
    words_pack(texts, count, &words);
    for (size_t i = 0; i < count + words.count; i++) {
        const char *packed = i < count ? texts[i] : words.packed[i - count];
        fwrite(packed, 1, strlen(packed) + 1, stdout);
    }
    return fflush(stdout) == 0 && !ferror(stdin) ? EXIT_SUCCESS : fail("cannot read or write");
}
