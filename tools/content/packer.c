#include "tools/content/packer.h"

#include <string.h>

#define CODES (LESSON_FIRST_PAIR + LESSON_PAIRS)
#define MORE_FOLLOW 0x80

static uint8_t *texts[PROGRESS_RECORDS * (1 + 2 * MAX_STEPS)];
static size_t text_count;

static void list_texts(struct draft *drafts, size_t count)
{
    text_count = 0;
    for (struct draft *draft = drafts; draft < drafts + count; draft++) {
        texts[text_count++] = (uint8_t *)draft->title;
        for (size_t i = 0; i < draft->step_count; i++) {
            texts[text_count++] = (uint8_t *)draft->steps[i].hint;
            texts[text_count++] = (uint8_t *)draft->steps[i].text;
        }
    }
}

/* The commonest pair that would not nest too deep, or two zeros if there is none. */
static void find_pair(const uint8_t depths[CODES], uint8_t pair[2])
{
    static uint32_t counts[CODES][CODES];
    uint32_t most = 0;

    memset(counts, 0, sizeof counts);
    pair[0] = pair[1] = 0;
    for (size_t i = 0; i < text_count; i++) {
        for (const uint8_t *at = texts[i]; at[0] && at[1]; at++) {
            if (depths[at[0]] < LESSON_PAIR_DEPTH && depths[at[1]] < LESSON_PAIR_DEPTH &&
                ++counts[at[0]][at[1]] > most) {
                most = counts[at[0]][at[1]];
                memcpy(pair, at, 2);
            }
        }
    }
}

static void replace_pair(const uint8_t pair[2], uint8_t code)
{
    for (size_t i = 0; i < text_count; i++) {
        uint8_t *to = texts[i];
        for (const uint8_t *from = to; *from; from++) {
            bool matches = from[0] == pair[0] && from[1] == pair[1];
            *to++ = matches ? code : *from;
            from += matches;
        }
        *to = 0;
    }
}

static void put_number(struct packed *pack, uint32_t number)
{
    for (; number >= MORE_FOLLOW; number /= MORE_FOLLOW) {
        pack->bytes[pack->size++] = (uint8_t)(number | MORE_FOLLOW);
    }
    pack->bytes[pack->size++] = (uint8_t)number;
}

static void put_text(struct packed *pack, const char *text)
{
    memcpy(pack->bytes + pack->size, text, strlen(text) + 1);
    pack->size += strlen(text) + 1;
}

static void put_step(struct packed *pack, const struct draft_step *step)
{
    const struct lesson_task *task = &step->task;
    const uint32_t numbers[] = {
        task->place, task->kind,  task->rule.sets.subtract, task->rule.sets.divide,
        task->n,     task->detail};

    put_number(pack, step->kind);
    for (size_t i = 0; step->kind != LESSON_PAGE && i < COUNT_OF(numbers); i++) {
        put_number(pack, numbers[i]);
    }
    if (step->kind > LESSON_TRY) {
        put_number(pack, step->answer_count);
        for (size_t i = 0; i < step->answer_count; i++) {
            put_number(pack, step->answers[i]);
        }
        put_text(pack, step->hint);
    }
    put_text(pack, step->text);
}

static void put_body(struct packed *pack, const struct draft *draft, size_t ends[MAX_STEPS])
{
    put_text(pack, draft->title);
    for (size_t i = 0; i < draft->step_count; i++) {
        put_step(pack, &draft->steps[i]);
        ends[i] = pack->size;
    }
}

void pack_drafts(struct draft *drafts, size_t count, struct packed *pack)
{
    uint8_t depths[CODES] = {0};

    list_texts(drafts, count);
    pack->size = 0;
    for (size_t code = LESSON_FIRST_PAIR; code < CODES; code++, pack->size += 2) {
        uint8_t *pair = pack->bytes + pack->size;
        find_pair(depths, pair);
        replace_pair(pair, (uint8_t)code);
        depths[code] =
            (uint8_t)(1 + (depths[pair[0]] > depths[pair[1]] ? depths[pair[0]] : depths[pair[1]]));
    }
    put_number(pack, (uint32_t)count);
    for (size_t i = 0; i < count; i++) {
        /* The body goes in twice: first only to learn its length. */
        size_t start = pack->size;
        put_body(pack, &drafts[i], pack->ends[i]);
        size_t length = pack->size - start;
        pack->size = start;
        put_number(pack, drafts[i].tag);
        put_number(pack, (uint32_t)drafts[i].step_count);
        put_number(pack, (uint32_t)length);
        put_body(pack, &drafts[i], pack->ends[i]);
    }
}
