#include "corpus.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "words.h"

void *zeros(size_t count, size_t size)
{
    void *memory = calloc(count + 1, size);

    if (!memory) {
        perror("packing the texts");
        exit(EXIT_FAILURE);
    }
    return memory;
}

static const char *sorted_letters;

/* Ties go by place, so that every qsort gives the same order. */
static int by_suffix(const void *a, const void *b)
{
    uint32_t first = *(const uint32_t *)a;
    uint32_t second = *(const uint32_t *)b;
    int order = strncmp(sorted_letters + first, sorted_letters + second, WORD_LONGEST);

    return order != 0 ? order : (first > second) - (first < second);
}

static uint32_t shared_length(const char *a, const char *b)
{
    uint32_t length = 0;

    while (length < WORD_LONGEST && a[length] != '\0' && a[length] == b[length]) {
        length++;
    }
    return length;
}

/* Sorted suffixes that start alike are neighbours, so a phrase's places are one run of them. A
 * phrase that is always followed by the same letter is left out: the longer one saves more. */
static void find_phrases(struct corpus *corpus)
{
    const uint32_t *suffixes = corpus->suffixes;
    struct run {
        uint32_t first, length;
    } open[WORD_LONGEST + 1] = {{0, 0}};
    struct run *top = open;

    for (uint32_t next = 1; next <= corpus->size; next++) {
        uint32_t first = next - 1;
        uint32_t shared = next == corpus->size ? 0
                                               : shared_length(corpus->letters + suffixes[first],
                                                               corpus->letters + suffixes[next]);
        for (; top->length > shared; top--) {
            first = top->first;
            if (top->length > 1) {
                corpus->phrases[corpus->phrase_count++] =
                    (struct phrase){suffixes + first, next - first, top->length};
            }
        }
        if (top->length < shared) {
            *++top = (struct run){first, shared};
        }
    }
}

void corpus_open(struct corpus *corpus, char *const texts[], size_t count)
{
    size_t size = 0;

    for (size_t text = 0; text < count; text++) {
        size += strlen(texts[text]) + 1;
    }
    *corpus = (struct corpus){
        .letters = zeros(size, sizeof *corpus->letters),
        .size = (uint32_t)size,
        .starts = zeros(count + 1, sizeof *corpus->starts),
        .text_count = (uint32_t)count,
        .text_at = zeros(size, sizeof *corpus->text_at),
        .words_at = zeros(size, sizeof *corpus->words_at),
        .suffixes = zeros(size, sizeof *corpus->suffixes),
        .phrases = zeros(size, sizeof *corpus->phrases),
        .rest = zeros(size, sizeof *corpus->rest),
    };
    for (uint32_t text = 0, at = 0; text < count; corpus->starts[++text] = at) {
        const char *letter = texts[text];
        do {
            corpus->letters[at] = *letter;
            corpus->text_at[at] = text;
            corpus->suffixes[at] = at;
            at++;
        } while (*letter++ != '\0');
    }
    sorted_letters = corpus->letters;
    qsort(corpus->suffixes, size, sizeof *corpus->suffixes, by_suffix);
    find_phrases(corpus);
}

void corpus_close(struct corpus *corpus)
{
    free(corpus->letters);
    free(corpus->starts);
    free(corpus->text_at);
    free(corpus->words_at);
    free(corpus->suffixes);
    free(corpus->phrases);
    free(corpus->rest);
}

bool corpus_has_chosen(const struct corpus *corpus, const struct phrase *phrase)
{
    return corpus->words_at[phrase->places[0]] >> phrase->length & 1;
}

void corpus_toggle(struct corpus *corpus, const struct phrase *phrase)
{
    for (uint32_t i = 0; i < phrase->count; i++) {
        corpus->words_at[phrase->places[i]] ^= UINT64_C(1) << phrase->length;
    }
}

uint32_t corpus_spell(struct corpus *corpus, uint32_t start, uint32_t end)
{
    uint32_t *rest = corpus->rest;
    uint32_t fewest = rest[end] = 0;

    for (uint32_t at = end; at-- > start;) {
        for (uint64_t lengths = corpus->words_at[at]; lengths != 0; lengths &= lengths - 1) {
            uint32_t next = at + (uint32_t)__builtin_ctzll(lengths);
            if (next <= end && rest[next] < fewest) {
                fewest = rest[next];
            }
        }
        rest[at] = ++fewest;
    }
    return fewest;
}

uint32_t corpus_spell_phrase(struct corpus *corpus, const struct phrase *phrase)
{
    uint32_t start = phrase->places[0];
    uint64_t words = corpus->words_at[start];

    corpus->words_at[start] &= ~(UINT64_C(1) << phrase->length);
    uint32_t fewest = corpus_spell(corpus, start, start + phrase->length);
    corpus->words_at[start] = words;
    return fewest;
}
