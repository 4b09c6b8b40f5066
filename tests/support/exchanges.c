#include "exchanges.h"

#include <ctype.h>
#include <stdarg.h>
#include <string.h>

#include "hal/serial.h"
#include "math/subdiv.h"
#include "math/takeaway.h"
#include "oracle.h"

const struct promised_quiz promised_quizzes[] = {
    {1000, {"josephus 16 2", "josephus 9 2", "josephus 19 2", "josephus 43 2", "josephus 51 2"}},
    {2718,
     {"takeaway 2x 6", "takeaway x 16", "takeaway 2x 34", "takeaway 2x-1 64", "takeaway 2x-1 9"}},
    {3141, {"subdiv 1 6 15", "subdiv 1 2 10", "subdiv 1 2 7", "subdiv 1 6 19", "subdiv 1 6 51"}},
    {4999,
     {"takeaway 2x 19", "subdiv 1 4 36", "josephus 33 2", "takeaway 2x-1 4", "subdiv 1 2 58"}},
    {0, {NULL}},
};

__attribute__((format(printf, 2, 3))) static void append(char *text, const char *format, ...)
{
    const size_t length = strlen(text);
    va_list values;

    va_start(values, format);
    // NOLINTNEXTLINE(clang-analyzer-valist.Uninitialized): clang-tidy 14 misses the va_start
    vsnprintf(text + length, EXCHANGE_TEXT - length, format, values);
    va_end(values);
}

static bool exchange_read(FILE *cases, struct exchange *exchange)
{
    while (fgets(exchange->request, EXCHANGE_TEXT, cases) != NULL) {
        char *tab = strrchr(exchange->request, '\t');
        if (exchange->request[0] != '#' && tab != NULL) {
            *tab++ = '\0';
            snprintf(exchange->reply, EXCHANGE_TEXT, "%.*s", (int)strcspn(tab, "\r\n"), tab);
            return true;
        }
    }
    return false;
}

int exchange_check_listed(void (*check)(const struct exchange *))
{
    FILE *cases = fopen("tests/device/cases.tsv", "r");
    struct exchange exchange;
    int count = 0;

    if (cases == NULL) {
        return 0;
    }
    for (; exchange_read(cases, &exchange); count++) {
        check(&exchange);
    }
    fclose(cases);
    return count;
}

static void draw_josephus(uint64_t *seed, uint32_t n, struct exchange *exchange)
{
    const uint32_t k = oracle_between(seed, 1, oracle_between(seed, 0, 1) ? 4 : 99);
    uint32_t i = n;

    if (oracle_between(seed, 0, 1)) {
        i = oracle_between(seed, 1, n);
        append(exchange->request, "out %u %u %u", n, k, i);
    } else {
        append(exchange->request, "josephus %u %u", n, k);
    }
    append(exchange->reply, "%u", oracle_out_wide(n, k, i));
}

static void draw_fixpoint(uint32_t n, struct exchange *exchange)
{
    append(exchange->request, "fixpoint %u", n);
    while (oracle_out_wide(n, 2, n) != n) {
        n = oracle_out_wide(n, 2, n);
    }
    append(exchange->reply, "%u", n);
}

static int8_t draw_term(uint64_t *seed, char before, struct exchange *exchange)
{
    const int8_t term = (int8_t)((int)oracle_between(seed, 0, 198) - 99);

    append(exchange->request, "%c%d", before, term);
    return term;
}

static void draw_recurrence(uint64_t *seed, uint32_t n, struct exchange *exchange)
{
    struct recurrence f = {.radix = (uint8_t)oracle_between(seed, 2, 10)};
    int32_t value;

    f.multiplier = (uint8_t)oracle_between(seed, 1, 10);
    append(exchange->request, "recur %u %u", n, f.multiplier);
    for (int j = 1; j < f.radix; j++) {
        f.alpha[j] = draw_term(seed, j == 1 ? ' ' : ',', exchange);
    }
    for (int j = 0; j < f.radix; j++) {
        f.beta[j] = draw_term(seed, j == 0 ? ' ' : ',', exchange);
    }
    if (oracle_recurrence(&f, n, &value)) {
        append(exchange->reply, "%d", value);
    } else {
        append(exchange->reply, "error");
    }
}

static uint16_t draw_rule(uint64_t *seed, struct exchange *exchange)
{
    static const uint16_t named[] = {TAKEAWAY_X, TAKEAWAY_2X_LESS_1, TAKEAWAY_2X};
    static const char *const names[] = {"x", "2x-1", "2x"};
    const uint32_t choice = oracle_between(seed, 0, 6);

    if (choice < 3) {
        append(exchange->request, " %s", names[choice]);
        return named[choice];
    }
    const uint32_t ratio = oracle_between(seed, 100, 500);
    append(exchange->request, " %u.%02ux", ratio / 100, ratio % 100);
    return (uint16_t)ratio;
}

static void draw_takeaway(uint64_t *seed, uint32_t n, struct exchange *exchange)
{
    const bool wants_terms = oracle_between(seed, 0, 2) == 0;
    uint32_t terms[ORACLE_MAX_TERMS];
    uint32_t limit = n - 1;

    append(exchange->request, wants_terms ? "terms" : "takeaway");
    const int count = oracle_terms(draw_rule(seed, exchange), n, terms);
    append(exchange->request, " %u", n);
    if (wants_terms) {
        for (int i = 0; i < count; i++) {
            append(exchange->reply, "%s%u", i == 0 ? "" : " ", terms[i]);
        }
        return;
    }
    if (oracle_between(seed, 0, 1)) {
        limit = oracle_between(seed, 0, 1) ? oracle_any_size(seed) : oracle_between(seed, 1, 4);
        append(exchange->request, " %u", limit);
    }
    if (terms[count - 1] <= limit) {
        append(exchange->reply, "take %u", terms[count - 1]);
    } else {
        append(exchange->reply, "lose");
    }
}

static uint16_t draw_set(uint64_t *seed, uint32_t least, struct exchange *exchange)
{
    uint16_t set = 0;

    for (uint32_t members = oracle_between(seed, 1, 3); members != 0; members--) {
        const uint32_t member = oracle_between(seed, least, least + 8);
        append(exchange->request, "%c%u", set == 0 ? ' ' : ',', member);
        set |= (uint16_t)(1U << member);
    }
    return set;
}

static void draw_subdiv(uint64_t *seed, uint32_t n, struct exchange *exchange)
{
    const uint32_t a = oracle_between(seed, 0, 2) ? oracle_between(seed, 1, 9) : 1;
    const uint32_t b = oracle_between(seed, 2, 10);
    const uint32_t choice = oracle_between(seed, 0, 2);
    uint32_t move;

    if (choice == 0) {
        append(exchange->request, "grundy %u %u %u", a, b, n);
        append(exchange->reply, "%u", oracle_grundy_wide(a, b, n));
        return;
    }
    append(exchange->request, "subdiv");
    if (choice == 1) {
        append(exchange->request, " %u %u", a, b);
        move = oracle_subdiv_move_wide(a, b, n);
    } else {
        uint32_t moves[SUBDIV_SIEVE_MAX + 1];
        const uint16_t subtract = draw_set(seed, 1, exchange);
        n = n % SUBDIV_SIEVE_MAX + 1;
        oracle_subdiv_moves(subtract, draw_set(seed, 2, exchange), n, moves);
        move = moves[n];
    }
    append(exchange->request, " %u", n);
    if (move == 0) {
        append(exchange->reply, "lose");
    } else {
        append(exchange->reply, "move %u", move);
    }
}

void exchange_draw(uint64_t *seed, struct exchange *exchange)
{
    const uint32_t n = oracle_any_size(seed);
    const uint32_t choice = oracle_between(seed, 0, 12);

    memset(exchange, 0, sizeof(*exchange));
    if (choice < 3) {
        draw_josephus(seed, n, exchange);
    } else if (choice < 6) {
        draw_takeaway(seed, n, exchange);
    } else if (choice < 10) {
        draw_subdiv(seed, n, exchange);
    } else if (choice < 12) {
        draw_recurrence(seed, n, exchange);
    } else {
        draw_fixpoint(n, exchange);
    }
}

void exchange_retype(uint64_t *seed, struct exchange *exchange)
{
    static const char *const gaps[] = {" ", "\t", "  ", " \t"};
    char typed[EXCHANGE_TEXT] = "";
    int before = ' ';

    for (const char *at = exchange->request; *at != '\0'; before = (unsigned char)*at++) {
        const bool vary = oracle_between(seed, 0, 2) == 0;
        if (vary && (before == ' ' || before == ',')) {
            append(typed, "%s", gaps[oracle_between(seed, 0, 3)]);
            append(typed, "%s", isdigit(*at) ? "00" : "");
        }
        append(typed, "%c", !vary ? *at : *at == '.' ? ',' : toupper(*at));
    }
    append(typed, "%s", gaps[oracle_between(seed, 0, 3)]);
    if (strlen(typed) <= SERIAL_LINE_MAX) {
        memcpy(exchange->request, typed, sizeof(typed));
    }
}

bool exchange_accepts(const struct exchange *exchange, const char *reply)
{
    static const char error[] = "error: ";

    if (strcmp(exchange->reply, "error") == 0) {
        return strncmp(reply, error, strlen(error)) == 0 && strlen(reply) > strlen(error);
    }
    return strcmp(reply, exchange->reply) == 0;
}
