/* Fills the dictionary greedily, and then anneals: it swaps a word for a promising phrase, and
 * keeps the swap unless that costs more than a margin which shrinks to nothing. Sizes are exact, as
 * each text that a swap touches is spelt again. All is whole numbers, and effort is counted in
 * letters spelt, so every machine finds the same words. */
#include "search.h"

#include <stdlib.h>
#include <string.h>

#define EFFORT 60000000      /* letters, which is about half a second */
#define EFFORT_A_LETTER 8000 /* a small corpus needs less */
#define SHORTLIST 100
#define SWAPS_A_SHORTLIST 200
#define FIRST_MARGIN 8 /* bytes */
#define DRAWS 12

/* All that a swap changes, but for the corpus's marks and the sizes of the texts. */
struct dictionary {
    size_t count;
    struct entry {
        const struct phrase *phrase;
        uint32_t size;
        int32_t worth; /* what it saved when that was last measured */
    } entries[WORD_MOST + 1];
    int32_t text_bytes;
};

struct search {
    struct corpus *corpus;
    struct dictionary now;
    uint32_t *text_sizes;
    uint32_t *spelt_in; /* the round in which each text was last spelt */
    uint32_t round;
    uint32_t *before; /* the fewest codes that spell a text up to each letter */
    struct prospect {
        const struct phrase *phrase;
        int32_t gain;
    } shortlist[SHORTLIST];
    size_t listed;
    uint64_t effort;
    uint64_t random;
};

static size_t random_below(struct search *search, size_t limit)
{
    search->random = search->random * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(search->random >> 33) % limit;
}

/* As the firmware keeps them: a word ends with 0, and each size of word takes two bytes to list. */
static int32_t total_bytes(const struct dictionary *dictionary)
{
    int32_t bytes = dictionary->text_bytes;
    uint64_t sizes = 0;

    for (size_t i = 0; i < dictionary->count; i++) {
        bytes += (int32_t)dictionary->entries[i].size + 1;
        sizes |= UINT64_C(1) << dictionary->entries[i].size;
    }
    return bytes + 2 * __builtin_popcountll(sizes);
}

static void spell_text(struct search *search, uint32_t text)
{
    const uint32_t *start = &search->corpus->starts[text];
    uint32_t size = corpus_spell(search->corpus, start[0], start[1] - 1);

    search->now.text_bytes += (int32_t)size - (int32_t)search->text_sizes[text];
    search->text_sizes[text] = size;
    search->spelt_in[text] = search->round;
    search->effort += start[1] - start[0];
}

/* Toggles a phrase, and spells again each text and word that may hold it. */
static void toggle(struct search *search, const struct phrase *phrase)
{
    struct corpus *corpus = search->corpus;

    corpus_toggle(corpus, phrase);
    search->round++;
    search->effort += WORD_MOST;
    for (uint32_t i = 0; i < phrase->count; i++) {
        uint32_t text = corpus->text_at[phrase->places[i]];
        if (search->spelt_in[text] != search->round) {
            spell_text(search, text);
        }
    }
    for (size_t i = 0; i < search->now.count; i++) {
        struct entry *entry = &search->now.entries[i];
        if (search->spelt_in[corpus->text_at[entry->phrase->places[0]]] == search->round) {
            entry->size = corpus_spell_phrase(corpus, entry->phrase);
        }
    }
}

/* These two return the bytes that the word saves. */

static int32_t add(struct search *search, const struct phrase *phrase)
{
    int32_t without = total_bytes(&search->now);
    struct entry *entry = &search->now.entries[search->now.count++];

    entry->phrase = phrase;
    toggle(search, phrase);
    entry->worth = without - total_bytes(&search->now);
    return entry->worth;
}

static int32_t drop(struct search *search, size_t index)
{
    int32_t with = total_bytes(&search->now);
    const struct phrase *phrase = search->now.entries[index].phrase;

    search->now.entries[index] = search->now.entries[--search->now.count];
    toggle(search, phrase);
    return total_bytes(&search->now) - with;
}

static void spell_both_ways(struct search *search)
{
    struct corpus *corpus = search->corpus;
    uint32_t *before = search->before;

    memset(before, 0xFF, corpus->size * sizeof *before);
    for (uint32_t text = 0; text < corpus->text_count; text++) {
        spell_text(search, text);
        before[corpus->starts[text]] = 0;
        for (uint32_t at = corpus->starts[text]; corpus->letters[at] != '\0'; at++) {
            for (uint64_t lengths = corpus->words_at[at] | 1 << 1; lengths;
                 lengths &= lengths - 1) {
                uint32_t *next = &before[at + (uint32_t)__builtin_ctzll(lengths)];
                *next = before[at] + 1 < *next ? before[at] + 1 : *next;
            }
        }
    }
}

/* What a phrase would save, if its uses did not get in each other's way. Its own spelling costs
 * about as much as its best use saves. */
static int32_t estimate(const struct search *search, const struct phrase *phrase)
{
    const struct corpus *corpus = search->corpus;
    int32_t sum = 0;
    int32_t best = 0;

    for (uint32_t i = 0; i < phrase->count; i++) {
        uint32_t at = phrase->places[i];
        uint32_t size = search->before[at] + 1 + corpus->rest[at + phrase->length];
        int32_t saved = (int32_t)search->text_sizes[corpus->text_at[at]] - (int32_t)size;
        sum += saved > 0 ? saved : 0;
        best = saved > best ? saved : best;
    }
    return sum - best;
}

/* Lists the phrases that promise most, the best first. */
static void make_shortlist(struct search *search)
{
    const struct corpus *corpus = search->corpus;
    struct prospect *list = search->shortlist;

    spell_both_ways(search);
    search->listed = 0;
    for (uint32_t i = 0; i < corpus->phrase_count; i++) {
        struct prospect prospect = {&corpus->phrases[i], estimate(search, &corpus->phrases[i])};
        search->effort += prospect.phrase->count;
        if (prospect.gain > (search->listed == SHORTLIST ? list[SHORTLIST - 1].gain : 0)) {
            size_t at = search->listed < SHORTLIST ? search->listed++ : SHORTLIST - 1;
            for (; at > 0 && list[at - 1].gain < prospect.gain; at--) {
                list[at] = list[at - 1];
            }
            list[at] = prospect;
        }
    }
}

static bool add_the_best(struct search *search)
{
    make_shortlist(search);
    for (size_t i = 0; i < search->listed; i++) {
        if (add(search, search->shortlist[i].phrase) > 0) {
            return true;
        }
        drop(search, search->now.count - 1);
    }
    return false;
}

/* Half the time, a word that the newcomer may stand in for: one that overlaps it somewhere.
 * Else the least useful of a few. */
static size_t pick_loser(struct search *search, const struct phrase *newcomer)
{
    const struct entry *entries = search->now.entries;
    size_t count = search->now.count;
    size_t loser = random_below(search, count);

    if (random_below(search, 2) == 0) {
        uint32_t start = newcomer->places[random_below(search, newcomer->count)];
        uint32_t at = start + (uint32_t)random_below(search, newcomer->length);
        const char *letters = search->corpus->letters;
        at -= at != 0;
        for (size_t i = 0; search->corpus->words_at[at] != 0 && i < count; i++) {
            const struct phrase *word = entries[(loser + i) % count].phrase;
            if ((search->corpus->words_at[at] >> word->length & 1) &&
                memcmp(letters + at, letters + word->places[0], word->length) == 0) {
                return (loser + i) % count;
            }
        }
    }
    for (int draw = 1; draw < DRAWS; draw++) {
        size_t other = random_below(search, count);
        loser = entries[other].worth < entries[loser].worth ? other : loser;
    }
    return loser;
}

static void try_swap(struct search *search, int32_t margin, uint32_t *kept_sizes)
{
    const struct phrase *newcomer = search->shortlist[random_below(search, search->listed)].phrase;
    size_t sizes_bytes = search->corpus->text_count * sizeof *kept_sizes;

    if (corpus_has_chosen(search->corpus, newcomer)) {
        return;
    }
    struct dictionary kept = search->now;
    size_t loser = pick_loser(search, newcomer);
    memcpy(kept_sizes, search->text_sizes, sizes_bytes);

    kept.entries[loser].worth = drop(search, loser);
    if (add(search, newcomer) + margin < kept.entries[loser].worth) {
        corpus_toggle(search->corpus, newcomer);
        corpus_toggle(search->corpus, kept.entries[loser].phrase);
        memcpy(search->text_sizes, kept_sizes, sizes_bytes);
        search->now = kept;
    }
}

static void anneal(struct search *search)
{
    uint64_t budget = (uint64_t)search->corpus->size * EFFORT_A_LETTER;
    uint32_t *kept_sizes = zeros(search->corpus->text_count, sizeof *kept_sizes);

    budget = budget < EFFORT ? budget : EFFORT;
    for (search->effort = 0; search->effort < budget && search->listed != 0;) {
        size_t margins = 1 + (size_t)(FIRST_MARGIN * (budget - search->effort) / budget);
        for (int swap = 0; swap < SWAPS_A_SHORTLIST && search->effort < budget; swap++) {
            size_t margin = random_below(search, 1 + random_below(search, margins));
            try_swap(search, (int32_t)margin, kept_sizes);
        }
        make_shortlist(search);
    }
    free(kept_sizes);
}

size_t search_words(struct corpus *corpus, const struct phrase *words[WORD_MOST])
{
    struct search search = {
        .corpus = corpus,
        .text_sizes = zeros(corpus->text_count, sizeof *search.text_sizes),
        .spelt_in = zeros(corpus->text_count, sizeof *search.spelt_in),
        .before = zeros(corpus->size, sizeof *search.before),
    };

    while (search.now.count < WORD_MOST && add_the_best(&search)) {
    }
    if (search.now.count != 0) {
        anneal(&search);
    }
    for (size_t i = 0; i < search.now.count; i++) {
        words[i] = search.now.entries[i].phrase;
    }
    free(search.text_sizes);
    free(search.spelt_in);
    free(search.before);
    return search.now.count;
}
