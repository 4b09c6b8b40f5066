#pragma once

#include "corpus.h"
#include "words.h"

/* Chooses the corpus's words, and returns how many there are. */
size_t search_words(struct corpus *corpus, const struct phrase *words[WORD_MOST]);
