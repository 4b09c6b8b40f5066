/* Words in flash. For the chip, tools/image/pack_text.py replaces each TEXT("...") by a packed
 * form, in which a byte of 128 or more stands for a word of one dictionary. Plain ASCII is thus
 * valid packed text, which is what a host build uses. TEXT works in a static initializer too. */
#pragma once

#include <stdint.h>

#include "base/rom.h"

typedef const ROM char *text_t;

#ifdef PACK_TEXT
#define TEXT(literal) __packed_text__(literal)
#else
#define TEXT(literal) (literal)
#endif

/* The font's glyphs beyond ASCII. */
#define ALPHA "\034"
#define BETA "\035"
#define GAMMA "\036"
#define ARROW "\037"

/* Hands each character to `put`, in order. `put` may itself unpack another text. */
void text_unpack(text_t text, void (*put)(char));
