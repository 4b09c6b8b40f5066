#include "base/text.h"

#define FIRST_WORD 128

/* The packer nests words no deeper than this. */
#define WORD_DEPTH 6

/* The dictionary's words are themselves texts. They are sorted by size, so that a few runs of equal
 * size stand in for a table of addresses. */
struct word_run {
    uint8_t count;
    uint8_t size;
};

/* The packer adds these to the end of this file. */
extern const ROM char text_words[];
extern const ROM struct word_run text_word_runs[];

static text_t word_at(uint8_t index)
{
    const ROM struct word_run *run = text_word_runs;
    text_t word = text_words;

    for (; index >= run->count; run++) {
        index = (uint8_t)(index - run->count);
        word += (uint16_t)(run->count * run->size);
    }
    return word + (uint16_t)(index * run->size);
}

void text_unpack(text_t text, void (*put)(char))
{
    text_t resume[WORD_DEPTH];
    text_t *top = resume;

    for (;;) {
        uint8_t code = (uint8_t)*text++;
        if (code >= FIRST_WORD) {
            *top++ = text;
            text = word_at((uint8_t)(code - FIRST_WORD));
        } else if (code != 0) {
            put((char)code);
        } else if (top != resume) {
            text = *--top;
        } else {
            return;
        }
    }
}
