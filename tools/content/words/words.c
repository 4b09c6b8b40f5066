/* Spells the texts and the words with the words that search.c chooses. */
#include "words.h"

#include <stdlib.h>
#include <string.h>

#include "search.h"

struct speller {
    struct corpus corpus;
    const struct phrase *words[WORD_MOST];
    size_t count;
};

static int by_length(const void *a, const void *b)
{
    const struct phrase *first = *(const struct phrase *const *)a;
    const struct phrase *second = *(const struct phrase *const *)b;

    return first->length != second->length ? (int)first->length - (int)second->length
                                           : (first > second) - (first < second);
}

static char code_of(const struct speller *speller, uint32_t at, uint32_t length)
{
    const char *letters = speller->corpus.letters;
    size_t index = 0;

    if (length == 1) {
        return letters[at];
    }
    while (speller->words[index]->length != length ||
           memcmp(letters + speller->words[index]->places[0], letters + at, length) != 0) {
        index++;
    }
    return (char)(WORD_FIRST + index);
}

/* Of the shortest spellings, the one that starts with the shortest words: they nest least. */
static void spell(struct speller *speller, uint32_t at, uint32_t end, char *codes)
{
    struct corpus *corpus = &speller->corpus;

    corpus_spell(corpus, at, end);
    while (at < end) {
        uint64_t lengths = corpus->words_at[at] | 1 << 1;
        uint32_t length = 1;
        while (!(lengths >> length & 1) || corpus->rest[at + length] != corpus->rest[at] - 1) {
            length++;
        }
        *codes++ = code_of(speller, at, length);
        at += length;
    }
    *codes = '\0';
}

/* Spells each word with the shorter ones, but for those that are as deep as a word may be. */
static void spell_words(struct speller *speller, char spellings[WORD_MOST][WORD_LONGEST + 1])
{
    struct corpus *corpus = &speller->corpus;
    int depths[WORD_FIRST + WORD_MOST] = {0};

    memset(corpus->words_at, 0, corpus->size * sizeof *corpus->words_at);
    for (size_t i = 0; i < speller->count; i++) {
        const struct phrase *word = speller->words[i];
        int *depth = &depths[WORD_FIRST + i];
        spell(speller, word->places[0], word->places[0] + word->length, spellings[i]);
        for (const char *code = spellings[i]; *code; code++) {
            *depth = depths[(uint8_t)*code] < *depth ? *depth : depths[(uint8_t)*code] + 1;
        }
        if (*depth < WORD_DEPTH) {
            corpus_toggle(corpus, word);
        }
    }
    for (size_t i = 0; i < speller->count; i++) {
        if (depths[WORD_FIRST + i] == WORD_DEPTH) {
            corpus_toggle(corpus, speller->words[i]);
        }
    }
}

static void recode(char *codes, const char new_codes[WORD_MOST])
{
    for (; *codes; codes++) {
        if ((uint8_t)*codes >= WORD_FIRST) {
            *codes = new_codes[(uint8_t)*codes - WORD_FIRST];
        }
    }
}

void words_pack(char *const texts[], size_t count, struct words *words)
{
    struct speller speller;
    char spellings[WORD_MOST][WORD_LONGEST + 1];
    char new_codes[WORD_MOST];

    corpus_open(&speller.corpus, texts, count);
    speller.count = search_words(&speller.corpus, speller.words);
    qsort((void *)speller.words, speller.count, sizeof speller.words / WORD_MOST, by_length);
    spell_words(&speller, spellings);

    words->count = 0;
    for (size_t size = 1; size <= WORD_LONGEST; size++) {
        for (size_t i = 0; i < speller.count; i++) {
            if (strlen(spellings[i]) == size) {
                new_codes[i] = (char)(WORD_FIRST + words->count);
                memcpy(words->packed[words->count++], spellings[i], size + 1);
            }
        }
    }
    for (size_t i = 0; i < words->count; i++) {
        recode(words->packed[i], new_codes);
    }
    for (size_t i = 0; i < count; i++) {
        spell(&speller, speller.corpus.starts[i], speller.corpus.starts[i + 1] - 1, texts[i]);
        recode(texts[i], new_codes);
    }
    corpus_close(&speller.corpus);
}
