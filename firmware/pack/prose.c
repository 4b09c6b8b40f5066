#include "pack/prose.h"

#include "base/rom.h"
#include "hal/content.h"
#include "pack/pack.h"

/* Codes, as offsets from the start of the text or of the words. */
struct run {
    uint16_t next, end;
};

struct pen {
    void (*put)(char);
    uint8_t rows_left, columns_left, columns;
    uint8_t marks_left; /* in this row: enough for either side of each glyph */
    bool dark;
};

OUT_OF_LINE void prose_read(struct cursor *cursor, uint8_t rows, uint8_t columns,
                            struct prose *prose)
{
    struct cursor codes;

    cursor_part(cursor, &codes);
    prose->at = codes.at;
    prose->length = (uint16_t)(codes.end - codes.at);
    prose->rows = rows;
    prose->columns = columns;
}

static void start_row(struct pen *pen)
{
    pen->columns_left = pen->columns;
    pen->marks_left = 2 * PACK_COLUMNS;
}

/* Returns false for a character that may not come next. */
static bool put_checked(struct pen *pen, uint8_t character)
{
    if (character >= PACK_FIRST_GLYPH) {
        if (character > PACK_LAST_GLYPH || pen->columns_left-- == 0) {
            return false;
        }
    } else if (character == PACK_DARK && pen->marks_left-- != 0) {
        pen->dark = !pen->dark;
    } else if (character == '\n' && !pen->dark && --pen->rows_left != 0) {
        start_row(pen);
    } else {
        return false;
    }
    pen->put((char)character);
    return true;
}

static ALWAYS_INLINE uint16_t offset_at(content_at_t at)
{
    return (uint16_t)((uint16_t)content_byte(at) << 8 | content_byte(at + 1));
}

/* Returns false for a word that is empty or is not within its section. */
static OUT_OF_LINE bool find_word(content_at_t words, uint16_t size, uint8_t index,
                                  struct run *word)
{
    uint16_t entry = (uint16_t)(index * PACK_OFFSET_BYTES);

    if (entry + 2 * PACK_OFFSET_BYTES > size) {
        return false;
    }
    word->next = offset_at(words + entry);
    word->end = offset_at(words + entry + PACK_OFFSET_BYTES);
    return word->next < word->end && word->end <= size;
}

/* No word is empty, so a character comes at least once in PACK_WORD_DEPTH codes, and the pen takes
 * only a screenful: that bounds the time. */
void prose_unpack(const struct prose *prose, void (*put)(char))
{
    const struct cursor *words = pack_section(PACK_WORDS);
    uint16_t size = (uint16_t)(words->end - words->at);
    struct pen pen = {.put = put, .rows_left = prose->rows, .columns = prose->columns};
    struct run runs[1 + PACK_WORD_DEPTH];
    struct run *run = runs;

    start_row(&pen);
    *run = (struct run){0, prose->length};
    for (bool good = true; good;) {
        if (run->next == run->end) {
            good = run != runs;
            run -= good;
            continue;
        }
        uint8_t code = content_byte((run == runs ? prose->at : words->at) + run->next++);
        good = code < PACK_FIRST_WORD
                   ? put_checked(&pen, code)
                   : run != runs + PACK_WORD_DEPTH &&
                         find_word(words->at, size, (uint8_t)(code - PACK_FIRST_WORD), ++run);
    }
    if (pen.dark) {
        put(PACK_DARK);
    }
}
