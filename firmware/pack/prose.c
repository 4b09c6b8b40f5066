#include "pack/prose.h"

#include "base/rom.h"
#include "hal/content.h"
#include "pack/pack.h"

/* Codes, as offsets from the start of the text or of the words. */
struct run {
    uint16_t next, end;
};

/* It holds back each space and what follows, until it is known whether that fits the row. */
struct pen {
    void (*put)(char);
    uint8_t columns, rows_left, marks_left;
    uint8_t column; /* counting what is held */
    uint8_t width;  /* of what is held, without its space */
    bool dark;
    uint8_t count;
    char held[1 + 3 * PACK_COLUMNS]; /* each glyph may have a PACK_DARK either side of it */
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

static OUT_OF_LINE void end_dark(struct pen *pen)
{
    if (pen->dark) {
        pen->dark = false;
        pen->put(PACK_DARK);
    }
}

static OUT_OF_LINE void let_go(struct pen *pen)
{
    for (const char *held = pen->held; pen->count != 0; pen->count--, held++) {
        if (*held == '\n') {
            end_dark(pen);
        } else if (*held == PACK_DARK) {
            pen->dark = !pen->dark;
        }
        pen->put(*held);
    }
    pen->width = 0;
}

/* Returns false for a character that may not come next. */
static bool take(struct pen *pen, uint8_t character)
{
    if (character == ' ' || character == '\n') {
        let_go(pen);
    } else if (pen->count == sizeof pen->held) {
        return false;
    } else if (character >= PACK_FIRST_GLYPH && character <= PACK_LAST_GLYPH) {
        pen->width++;
    } else if (character != PACK_DARK) {
        return false;
    }
    pen->held[pen->count++] = (char)character;
    if (character == PACK_DARK) {
        return pen->marks_left-- != 0;
    }
    if (character != '\n') {
        if (pen->column++ != pen->columns) {
            return true;
        }
        if (pen->held[0] != ' ') {
            return false;
        }
        pen->held[0] = '\n';
    }
    pen->column = pen->width;
    return --pen->rows_left != 0;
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
    struct pen pen = {.put = put,
                      .columns = prose->columns,
                      .rows_left = prose->rows,
                      .marks_left = 2 * PACK_COLUMNS * PACK_ROWS};
    struct run runs[1 + PACK_WORD_DEPTH];
    struct run *run = runs;

    *run = (struct run){0, prose->length};
    for (bool good = true; good;) {
        if (run->next != run->end) {
            uint8_t code = content_byte((run == runs ? prose->at : words->at) + run->next++);
            good = code < PACK_FIRST_WORD
                       ? take(&pen, code)
                       : run != runs + PACK_WORD_DEPTH &&
                             find_word(words->at, size, (uint8_t)(code - PACK_FIRST_WORD), ++run);
        } else if (run != runs) {
            run--;
        } else {
            let_go(&pen);
            break;
        }
    }
    end_dark(&pen);
}
