/* The texts end to end, the phrases that they repeat, and which of those are chosen as words. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct phrase {
    const uint32_t *places; /* where it starts, each time that it occurs */
    uint32_t count;
    uint32_t length;
};

struct corpus {
    char *letters; /* each text ends with 0 */
    uint32_t size;
    uint32_t *starts; /* of each text, and then `size` */
    uint32_t text_count;
    uint32_t *text_at;  /* the text that each letter is in */
    uint64_t *words_at; /* bit n: a chosen word of n letters starts at this letter */
    uint32_t *suffixes; /* every place, in the order of what follows it */
    struct phrase *phrases;
    uint32_t phrase_count;
    uint32_t *rest; /* what corpus_spell leaves */
};

/* calloc, or the end of the program. */
void *zeros(size_t count, size_t size);

void corpus_open(struct corpus *corpus, char *const texts[], size_t count);
void corpus_close(struct corpus *corpus);

bool corpus_has_chosen(const struct corpus *corpus, const struct phrase *phrase);

/* Chooses a phrase as a word, or drops it. */
void corpus_toggle(struct corpus *corpus, const struct phrase *phrase);

/* The fewest words and single letters that spell the letters from `start` up to `end`. It leaves in
 * rest[at] the fewest from each place between. */
uint32_t corpus_spell(struct corpus *corpus, uint32_t start, uint32_t end);

/* The same for a phrase, without the use of itself. */
uint32_t corpus_spell_phrase(struct corpus *corpus, const struct phrase *phrase);
