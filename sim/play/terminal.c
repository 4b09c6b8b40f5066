/* The screen in a terminal, in the finest block characters for which there is room. */
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/rom.h"
#include "play.h"
#include "screen/reader.h"
#include "tty.h"

#define ESCAPE '\033'
#define END_OF_INPUT '\004'

/* An Esc that nothing follows within this time is the key itself. */
#define SEQUENCE_MS 80

#define WORD_ROWS 8
#define LEGEND_COLUMN 27

/* Pixels to a character. */
struct density {
    int across, down;
};

static const struct density densities[] = {{1, 2}, {2, 2}, {2, 4}};

static void print_block(const struct screen *screen, int x, int y, struct density density)
{
    static const char *const quadrants[] = {" ", "▘", "▝", "▀", "▖", "▌", "▞", "▛",
                                            "▗", "▚", "▐", "▜", "▄", "▙", "▟", "█"};
    static const uint8_t braille_dots[4][2] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    int quadrant = 0, dots = 0;
    for (int row = 0; row < density.down; row++) {
        for (int side = 0; side < 2; side++) {
            if (screen->pixel[y + row][x + side * (density.across - 1)]) {
                quadrant |= 1 << (2 * row + side);
                dots |= braille_dots[row][side];
            }
        }
    }
    if (density.down == 2) {
        fputs(quadrants[quadrant], stdout);
    } else {
        printf("\xE2%c%c", 0xA0 | dots >> 6, 0x80 | (dots & 0x3F)); /* U+2800 + dots */
    }
}

static bool has_room(struct winsize size, struct density density)
{
    return size.ws_col >= SCREEN_WIDTH / density.across &&
           size.ws_row >= SCREEN_HEIGHT / density.down + (density.down == 2 ? 1 : WORD_ROWS);
}

/* Returns the number of rows that it has used. */
static int print_pixels(const struct play *play, struct density density)
{
    const char *colours =
        play->session->board->glows ? "\033[38;5;195;48;5;16m" : "\033[38;5;234;48;5;151m";
    for (int y = 0; y < SCREEN_HEIGHT; y += density.down) {
        printf("\033[%d;1H%s", y / density.down + 1, colours);
        for (int x = 0; x < SCREEN_WIDTH; x += density.across) {
            print_block(&play->screen, x, y, density);
        }
        fputs("\033[0m", stdout);
    }
    return SCREEN_HEIGHT / density.down;
}

static void print_line(const struct screen_text *text, size_t start, size_t length)
{
    for (size_t i = start; i < start + length; i++) {
        if (i == start || text->inverted[i] != text->inverted[i - 1]) {
            fputs(text->inverted[i] ? "\033[7m" : "\033[0m", stdout);
        }
        putchar(text->lines[i]);
    }
    fputs("\033[0m", stdout);
}

/* With too few rows, lines of bare numbers, such as a ring's seats, go first. The last line, which
 * names the keys, always shows. */
static void print_words(const struct play *play, int row, int last_row)
{
    struct screen_text text;
    reader_read(&play->screen, &text);
    int spare_rows = last_row - row + 1;
    for (const char *c = text.lines; *c; c++) {
        spare_rows -= *c == '\n';
    }
    printf("\033[%d;1H\033[J", row);
    for (size_t start = 0, length; text.lines[start]; start += length + 1) {
        length = strcspn(text.lines + start, "\n");
        if (spare_rows < 0 && strspn(text.lines + start, " .0123456789") == length) {
            spare_rows++;
            continue;
        }
        printf("\033[%d;1H\033[K", row);
        print_line(&text, start, length);
        row += row < last_row;
    }
}

static void print_legend(int row)
{
    static const char *const lines[] = {"A: Enter", "B: Esc", "Q: quit", "",
                                        "Enlarge to 128x33 for a sharp picture."};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        printf("\033[%d;%dH%s", row++, LEGEND_COLUMN, lines[i]);
    }
}

/* Letters are hard to read in braille dots, so there the screen's words are given as well. */
static void show(const struct play *play)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0) {
        size = (struct winsize){.ws_col = 80, .ws_row = 24};
    }
    size_t fit = 0;
    while (fit < COUNT_OF(densities) && !has_room(size, densities[fit])) {
        fit++;
    }
    int rows = fit < COUNT_OF(densities) ? print_pixels(play, densities[fit]) : 0;
    if (rows == SCREEN_HEIGHT / 2) {
        printf("\033[%d;1HArrows   A: Enter   B: Esc   Q: quit", rows + 1);
    } else {
        print_words(play, rows + 1, size.ws_row);
        if (size.ws_col >= SCREEN_WIDTH / 2) {
            print_legend(rows + 2);
        }
    }
    if (*play->warning) {
        printf("\033[%d;1H\033[K\033[7m%s\033[0m", size.ws_row, play->warning);
    }
}

/* An arrow is Esc, [ or O, perhaps some numbers, and a letter. */
static enum key read_sequence(int *next)
{
    int byte = tty_read(SEQUENCE_MS);
    if (byte != '[' && byte != 'O') {
        *next = byte;
        return KEY_B;
    }
    do {
        byte = tty_read(SEQUENCE_MS);
    } while (byte >= ' ' && byte < '@');
    static const enum key arrows[] = {KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT};
    return byte >= 'A' && byte <= 'D' ? arrows[byte - 'A'] : KEY_COUNT;
}

/* A terminal reports no releases, so each key typed is a short press. Returns false to quit. */
static bool on_input(struct play *play, int byte)
{
    while (byte != TTY_NOTHING) {
        if (byte == TTY_GONE || byte == END_OF_INPUT || byte == 'q' || byte == 'Q') {
            return false;
        }
        int next = TTY_NOTHING;
        enum key key = byte == ESCAPE ? read_sequence(&next) : play_key_typed(byte);
        if (key != KEY_COUNT) {
            play_key(play, key, true);
            play_key(play, key, false);
        }
        byte = next;
    }
    return true;
}

void play_in_terminal(struct play *play)
{
    static char frame[1 << 15]; /* so that a frame is one write, and does not flicker */
    setvbuf(stdout, frame, _IOFBF, sizeof frame);
    tty_take();
    while (play_catch_up(play)) {
        if (tty_needs_redraw() || play->warning_changed) {
            play->warning_changed = false;
            fputs("\033[2J", stdout);
            play->screen_changed = true;
        }
        if (play->screen_changed) {
            show(play);
            fflush(stdout);
            play->screen_changed = false;
        }
        if (!on_input(play, tty_read(play_patience_ms(play)))) {
            break;
        }
    }
    tty_give_back();
}
