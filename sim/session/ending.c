#include "ending.h"

#include <signal.h>
#include <stddef.h>

#include "base/rom.h"

static volatile sig_atomic_t asked;

static void note_signal(int number)
{
    asked = number;
}

void ending_put_off(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        /* Without SA_RESTART. One that is ignored, as under nohup, stays so. */
        struct sigaction before, action = {.sa_handler = note_signal};
        if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(numbers[i], &action, NULL);
        }
    }
    signal(SIGXFSZ, SIG_IGN); /* so that a file over its limit is a failed write like any other */
}

int ending_asked(void)
{
    return asked;
}

void ending_obey(void)
{
    if (asked) {
        signal(asked, SIG_DFL);
        raise(asked);
    }
}
