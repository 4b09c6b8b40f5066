/* Runs a function of specimens/ on a simulated board. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "machine/client.h"
#include "machine/probe.h"

#define TRIAL(name) static void name(void **state __attribute__((unused)))

#define ON_BOARD(board, trial)                                                                     \
    ((struct CMUnitTest){#trial " on the " board, trial, rig_set_up, rig_tear_down, board})
#define ON_POCKETS(trial) ON_BOARD("pocket", trial), ON_BOARD("pocket128", trial)
#define ON_CONSOLE_BOARDS(trial) ON_POCKETS(trial), ON_BOARD("uno", trial)
#define ON_EVERY_BOARD(trial) ON_CONSOLE_BOARDS(trial), ON_BOARD("arduboy", trial)

extern const struct board_facts *board;
extern struct machine *rig;

/* Which file of specimens runs: "elf" until a trial says "hex". */
extern const char *rig_format;

int rig_set_up(void **state);
int rig_tear_down(void **state);

/* Powers on a new machine that will run this specimen. */
void rig_start(const char *specimen);

bool rig_is_done(void);

/* Runs until the specimen returns, and gives its result. */
unsigned rig_finish(void);

unsigned result_of(const char *specimen);

void assert_contains(const char *text, const char *part);
