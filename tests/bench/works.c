#include "works.h"

#include "math/josephus.h"
#include "math/recurrence.h"
#include "math/subdiv.h"
#include "math/takeaway.h"

static struct job job;
static struct recurrence recurrence;
static struct subdiv_sets sets;
static uint32_t place;
static uint32_t answer;
static void (*volatile chosen)(void);

static void nothing(void)
{
}

static void every_second(void)
{
    answer = josephus_every_second(job.n);
}

static void fixed_point(void)
{
    answer = josephus_fixed_point(job.n);
}

static void survivor(void)
{
    answer = josephus_survivor(job.n, (uint8_t)job.a);
}

static void out(void)
{
    answer = josephus_out(job.n, (uint8_t)job.a, place);
}

static void recur(void)
{
    int32_t value;
    answer = recurrence_value(&recurrence, job.n, &value) ? (uint32_t)value : 0;
}

static void take(void)
{
    answer = takeaway_winning_take(job.a, job.n, job.n - 1);
}

static void terms(void)
{
    uint8_t index;
    for (uint32_t rest = job.n; rest != 0; answer += index) {
        rest -= takeaway_largest_term(job.a, rest, &index);
    }
}

static void grundy(void)
{
    answer = subdiv_grundy(job.n, (uint8_t)job.a, (uint8_t)job.b);
}

static void move(void)
{
    answer = subdiv_winning_move(&sets, job.n);
}

uint16_t work_triple(uint16_t index, uint8_t least)
{
    uint16_t set = 0;
    while (__builtin_popcount(++set) != 3 || index-- != 0) {
    }
    return (uint16_t)(set << least);
}

void work_prepare(const struct job *next)
{
    static void (*const works[])(void) = {
        [WORK_NOTHING] = nothing,
        [WORK_EVERY_SECOND] = every_second,
        [WORK_FIXED_POINT] = fixed_point,
        [WORK_SURVIVOR] = survivor,
        [WORK_OUT] = out,
        [WORK_RECURRENCE] = recur,
        [WORK_TAKE] = take,
        [WORK_TERMS] = terms,
        [WORK_DIGIT_RULE] = move,
        [WORK_GRUNDY] = grundy,
        [WORK_MOVE] = move,
        [WORK_SIEVE] = move,
    };
    job = *next;
    chosen = works[job.work];
    answer = 0;
    if (job.work == WORK_OUT) {
        place = job.b < job.n ? job.n - job.b : 1;
    } else if (job.work == WORK_RECURRENCE) {
        /* f stays -1, so that no overflow cuts the work short. */
        recurrence.radix = (uint8_t)job.a;
        recurrence.multiplier = (uint8_t)job.b;
        for (uint8_t digit = 0; digit < RECURRENCE_MAX_RADIX; digit++) {
            recurrence.alpha[digit] = -1;
            recurrence.beta[digit] = (int8_t)(job.b - 1);
        }
    } else if (job.work == WORK_DIGIT_RULE) {
        sets = (struct subdiv_sets){1U << 1, (uint16_t)(1U << 2 * job.a)};
    } else if (job.work == WORK_MOVE) {
        sets = (struct subdiv_sets){(uint16_t)(1U << job.a), (uint16_t)(1U << job.b)};
    } else if (job.work == WORK_SIEVE) {
        sets = (struct subdiv_sets){work_triple(job.a, 1), work_triple(job.b, 2)};
    }
}

void work_do(void)
{
    chosen();
}

uint32_t work_result(void)
{
    return answer;
}
