#include "tools/content/writer.h"

#include <string.h>

#include "base/crc.h"
#include "tools/content/words/words.h"

_Static_assert(WORD_FIRST == PACK_FIRST_WORD && WORD_DEPTH == PACK_WORD_DEPTH,
               "the packer's words are the pack's");

static void put_byte(struct packed *pack, size_t byte)
{
    pack->bytes[pack->size++] = (uint8_t)byte;
}

static void put_string(struct packed *pack, const char *string)
{
    while (*string) {
        put_byte(pack, (uint8_t)*string++);
    }
}

/* High byte first. */
static void put_fixed(struct packed *pack, size_t number, size_t bytes)
{
    while (bytes-- > 0) {
        put_byte(pack, number >> 8 * bytes);
    }
}

static void put_number(struct packed *pack, size_t number)
{
    for (; number >= PACK_MORE_FOLLOW; number /= PACK_MORE_FOLLOW) {
        put_byte(pack, number | PACK_MORE_FOLLOW);
    }
    put_byte(pack, number);
}

/* Makes a part of all that has been put since `start`, by putting its length before it. */
static void close_part(struct packed *pack, size_t start)
{
    size_t length = pack->size - start;
    size_t width = 1;

    while (length >> 7 * width != 0) {
        width++;
    }
    memmove(pack->bytes + start + width, pack->bytes + start, length);
    pack->size = start;
    put_number(pack, length);
    pack->size += length;
}

static void put_text(struct packed *pack, const char *text)
{
    put_number(pack, strlen(text));
    put_string(pack, text);
}

static void put_task(struct packed *pack, const struct lesson_task *task)
{
    put_byte(pack, task->place);
    if (task->place != PLACE_NONE) {
        put_byte(pack, task->kind);
        put_number(pack, task->rule.sets.subtract);
        put_number(pack, task->rule.sets.divide);
        put_number(pack, task->n);
        put_number(pack, task->detail);
    }
}

static void put_step(struct packed *pack, const struct draft_step *step)
{
    put_byte(pack, step->kind);
    if (step->kind != LESSON_PAGE) {
        put_task(pack, &step->task);
    }
    if (step->kind > LESSON_TRY) {
        put_byte(pack, step->working * PACK_WORKING_UNIT + step->answer_count);
        for (size_t i = 0; i < step->answer_count; i++) {
            put_number(pack, step->answers[i]);
        }
        if (step->working == WORKING_TEXT) {
            put_text(pack, step->working_text);
        }
        put_text(pack, step->hint);
    }
    put_text(pack, step->text);
}

static void put_lessons(struct packed *pack, const struct draft *drafts, size_t count)
{
    put_number(pack, count);
    for (size_t lesson = 0; lesson < count; lesson++) {
        const struct draft *draft = &drafts[lesson];
        size_t start = pack->size;
        put_number(pack, draft->tag);
        put_number(pack, draft->step_count);
        put_text(pack, draft->title);
        for (size_t step = 0; step < draft->step_count; step++) {
            put_step(pack, &draft->steps[step]);
            pack->ends[lesson][step] = pack->size;
        }
        close_part(pack, start);
    }
}

static void put_words(struct packed *pack, const struct words *words)
{
    size_t offset = PACK_OFFSET_BYTES * (words->count + 1);

    put_fixed(pack, offset, PACK_OFFSET_BYTES);
    for (size_t i = 0; i < words->count; i++) {
        offset += strlen(words->packed[i]);
        put_fixed(pack, offset, PACK_OFFSET_BYTES);
    }
    for (size_t i = 0; i < words->count; i++) {
        put_string(pack, words->packed[i]);
    }
}

static size_t width_of(const char *text, const char *stops)
{
    size_t width = 0;

    for (; !strchr(stops, *text); text++) {
        width += *text != PACK_DARK;
    }
    return width;
}

/* Where the reader would start a row by itself, a space will do. It packs far better, as the same
 * words then serve inside a row and across its end. */
static char *soften(char *text)
{
    char *row = text;

    for (char *end; (end = strchr(row, '\n')); row = end + 1) {
        if (width_of(row, "\n") + 1 + width_of(end + 1, " \n") > PACK_COLUMNS) {
            *end = ' ';
        }
    }
    return text;
}

static void pack_texts(struct draft *drafts, size_t count, struct words *words)
{
    static char *texts[LESSON_MOST * (1 + 3 * LESSON_MAX_STEPS)];
    char **text = texts;

    for (struct draft *draft = drafts; draft < drafts + count; draft++) {
        *text++ = draft->title;
        for (size_t i = 0; i < draft->step_count; i++) {
            *text++ = soften(draft->steps[i].working_text);
            *text++ = soften(draft->steps[i].hint);
            *text++ = soften(draft->steps[i].text);
        }
    }
    words_pack(texts, (size_t)(text - texts), words);
}

/* Fills in the header, and adds the CRC. */
static void seal(struct packed *pack)
{
    size_t end = pack->size;
    uint16_t crc = CRC16_START;

    pack->size = 0;
    put_string(pack, PACK_MARK);
    put_byte(pack, PACK_VERSION);
    put_fixed(pack, end + PACK_CRC_BYTES, PACK_LENGTH_BYTES);
    for (pack->size = 0; pack->size < end; pack->size++) {
        crc = crc16_update(crc, pack->bytes[pack->size]);
    }
    put_fixed(pack, crc, PACK_CRC_BYTES);
}

void write_pack(struct draft *drafts, size_t count, struct packed *pack)
{
    static struct words words;

    pack_texts(drafts, count, &words);
    pack->size = PACK_HEADER_BYTES;

    put_byte(pack, PACK_WORDS);
    size_t start = pack->size;
    put_words(pack, &words);
    close_part(pack, start);

    put_byte(pack, PACK_LESSONS);
    start = pack->size;
    put_lessons(pack, drafts, count);
    close_part(pack, start);
    seal(pack);

    /* The lengths of the parts and the CRC went in after the ends were noted. */
    size_t later = count ? pack->size - pack->ends[count - 1][drafts[count - 1].step_count - 1] : 0;
    for (size_t lesson = 0; lesson < count; lesson++) {
        for (size_t step = 0; step < drafts[lesson].step_count; step++) {
            pack->ends[lesson][step] += later;
        }
    }
}
