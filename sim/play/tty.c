#include "tty.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/rom.h"

/* The alternate screen, without a cursor or wrapping, and back. */
#define ENTER "\033[?1049h\033[?25l\033[?7l"
#define LEAVE "\033[0m\033[?7h\033[?25h\033[?1049l"

static const int handled[] = {SIGWINCH, SIGCONT, SIGTSTP, SIGSEGV, SIGBUS,  SIGFPE,
                              SIGILL,   SIGABRT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

static struct termios original;
static volatile sig_atomic_t stale;

static void switch_to(const struct termios *mode, const char *codes)
{
    tcsetattr(STDIN_FILENO, TCSANOW, mode);
    stale = write(STDOUT_FILENO, codes, strlen(codes)) > 0;
}

static void enter(void)
{
    struct termios raw = original;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    raw.c_iflag &= ~(tcflag_t)IXON;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    switch_to(&raw, ENTER);
}

static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_NODEFER | SA_RESTART};
    sigaction(number, &action, NULL);
}

/* A signal that stops or kills the program does so with the terminal as it was. */
static void on_signal(int number)
{
    int saved_errno = errno;
    if (number != SIGWINCH && number != SIGCONT) {
        switch_to(&original, LEAVE);
        handle(number, SIG_DFL);
        raise(number);
        handle(number, on_signal);
    }
    if (number != SIGWINCH) {
        enter();
    }
    stale = true;
    errno = saved_errno;
}

void tty_take(void)
{
    fflush(stdout);
    tcgetattr(STDIN_FILENO, &original);
    for (size_t i = 0; i < COUNT_OF(handled); i++) {
        handle(handled[i], on_signal);
    }
    enter();
}

void tty_give_back(void)
{
    fflush(stdout);
    tcflush(STDIN_FILENO, TCIFLUSH);
    switch_to(&original, LEAVE);
    for (size_t i = 0; i < COUNT_OF(handled); i++) {
        handle(handled[i], SIG_DFL);
    }
}

bool tty_needs_redraw(void)
{
    bool was_stale = stale;
    stale = false;
    return was_stale;
}

int tty_read(int milliseconds)
{
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    if (poll(&input, 1, milliseconds) <= 0) {
        return TTY_NOTHING;
    }
    unsigned char byte;
    return read(STDIN_FILENO, &byte, 1) == 1 ? byte : TTY_GONE;
}
