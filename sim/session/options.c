#include "options.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/rom.h"
#include "text/complain.h"

void options_print_help(void)
{
    puts("Usage: lastone [COMMAND] [OPTION...]\n"
         "Runs the LastOne handheld's firmware on a simulated AVR.\n"
         "\n"
         "  lastone                       play, in a window or else in the terminal\n"
         "  lastone play takeaway 2x 20   the same, opened on that game\n"
         "  lastone ask josephus 41 3     print the firmware's reply; with no words, one for\n"
         "                                each line of standard input (try: lastone ask help)\n"
         "  lastone run SCRIPT            run a script with no display; - is standard input\n"
         "  lastone quiz CODE             print that quiz's answer key\n"
         "\n"
         "Options:\n"
         "  --board NAME      pocket (the default), uno or arduboy\n"
         "  --firmware FILE   an ELF or Intel hex image, in place of the board's own\n"
         "  --save FILE       keep the EEPROM in this file\n"
         "  --terminal        play in the terminal even if there is a display\n"
         "  --mute            no sound\n"
         "  --vcd FILE        write a trace of the pins\n"
         "  --gdb             wait for avr-gdb on localhost:1234\n"
         "  --profile         at the end, print cycles by function\n"
         "  --help, --version\n"
         "\n"
         "Keys: the arrows; A is Enter, Space, A or Z; B is Backspace, Esc, B or X; Q quits.\n"
         "Steps: press DOWN A, hold RIGHT 1500, wait 500, send REQUEST, expect TEXT, text,\n"
         "       screenshot FILE.png, record FILE.gif, power-cycle. # starts a comment.");
}

struct option {
    const char *name;
    bool *flag;
    const char **value;
};

/* Takes the option at (*argv)[0], as --name, --name=value or --name value. */
static bool take_option(char ***argv, const struct option *known, size_t count)
{
    const char *given = **argv;
    size_t length = strcspn(given, "=");
    const struct option *option = known;
    while (strlen(option->name) != length || strncmp(option->name, given, length) != 0) {
        if (++option == known + count) {
            return complain("unknown option '%s'; see lastone --help", given);
        }
    }
    if (option->flag) {
        *option->flag = true;
        return !given[length] || complain("%s takes no value", option->name);
    }
    const char *next = (*argv)[1];
    if (given[length]) {
        *option->value = given + length + 1;
    } else if (next && strncmp(next, "--", 2) != 0) {
        *option->value = *++*argv;
    } else {
        *option->value = "";
    }
    return **option->value || complain("%s needs a value", option->name);
}

static bool choose_board(const char *name, struct options *options)
{
    char names[80] = "";
    for (size_t i = 0; (options->board = board_at(i)); i++) {
        if (strcasecmp(name, options->board->name) == 0) {
            return true;
        }
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%s", i ? ", " : "", options->board->name);
    }
    return complain("unknown board '%s'; the boards are %s", name, names);
}

static bool choose_command(struct options *options)
{
    static const char *const names[] = {"play", "ask", "run", "quiz", "help", "version"};
    if (options->word_count == 0) {
        return true;
    }
    size_t index = 0;
    while (strcasecmp(options->words[0], names[index]) != 0) {
        if (++index == COUNT_OF(names)) {
            return complain("unknown command '%s'; the commands are play, ask, run and quiz",
                            options->words[0]);
        }
    }
    options->command = (enum command)index;
    options->words++;
    options->word_count--;
    if (options->command == COMMAND_RUN && options->word_count != 1) {
        return complain("run needs one script, or - for standard input");
    }
    if (options->command == COMMAND_QUIZ && options->word_count != 1) {
        return complain("quiz needs one four-digit code");
    }
    return true;
}

/* "-" is standard input, and "-5" is a word for the firmware to judge. */
static bool is_option(const char *word)
{
    return word[0] == '-' && (word[1] == '-' || isalpha((unsigned char)word[1]));
}

bool options_parse(int argc, char **argv, struct options *options)
{
    *options = (struct options){.command = COMMAND_PLAY, .words = argv};
    const char *board = "pocket";
    bool help = false, version = false, words_only = false;
    const struct option known[] = {
        {"--board", NULL, &board},
        {"--firmware", NULL, &options->firmware},
        {"--save", NULL, &options->save},
        {"--vcd", NULL, &options->vcd},
        {"--terminal", &options->terminal, NULL},
        {"--mute", &options->mute, NULL},
        {"--gdb", &options->gdb, NULL},
        {"--profile", &options->profile, NULL},
        {"--help", &help, NULL},
        {"-h", &help, NULL},
        {"--version", &version, NULL},
        {"--", &words_only, NULL},
    };
    for (char **word = argv + 1; argc > 0 && *word; word++) {
        if (words_only || !is_option(*word)) {
            options->words[options->word_count++] = *word;
        } else if (!take_option(&word, known, COUNT_OF(known))) {
            return false;
        }
    }
    if (help || version) {
        options->command = help ? COMMAND_HELP : COMMAND_VERSION;
        return true;
    }
    return choose_board(board, options) && choose_command(options);
}
