/* The one text packer, for the firmware's texts and the pack's. A packed text is bytes: 1 to 127
 * stand for themselves, and WORD_FIRST + i for word i, which is itself a packed text. */
#pragma once

#include <stddef.h>

#define WORD_FIRST 128
#define WORD_MOST 128
#define WORD_DEPTH 6    /* words nest no deeper: it is the size of text_unpack's stack */
#define WORD_LONGEST 63 /* characters, once unpacked */

struct words {
    size_t count;
    char packed[WORD_MOST][WORD_LONGEST + 1]; /* from the shortest */
};

/* Finds the words that shorten these texts most, and packs each text in place. The texts hold only
 * bytes below 128. The same texts always give the same bytes. */
void words_pack(char *const texts[], size_t count, struct words *words);
