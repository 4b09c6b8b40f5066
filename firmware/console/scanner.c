#include "console/scanner.h"

static const char *cursor;
static bool matching;

void scan_start(char *line)
{
    const char *from = line;
    char last = ','; /* so that leading spaces go too */
    bool spaced = false;

    cursor = line;
    for (char next; (next = *from++) != '\0';) {
        if (next == ' ' || next == '\t') {
            spaced = last != ',';
            continue;
        }
        if (spaced && next != ',') {
            *line++ = ' ';
        }
        if (next >= 'A' && next <= 'Z') {
            next = (char)(next - 'A' + 'a');
        }
        *line++ = last = next;
        spaced = false;
    }
    *line = '\0';
    scan_char('\xEF');
    scan_char('\xBB');
    scan_char('\xBF');
    scan_char(' ');
}

OUT_OF_LINE bool scan_at_end(void)
{
    return *cursor == '\0';
}

OUT_OF_LINE bool scan_char(char wanted)
{
    if (*cursor != wanted) {
        return false;
    }
    cursor++;
    return true;
}

bool scan_word_end(void)
{
    return scan_char(' ') || scan_at_end();
}

static void match(char wanted)
{
    if (!scan_char(wanted)) {
        matching = false;
    }
}

bool scan_words(text_t words)
{
    const char *const start = cursor;

    matching = true;
    text_unpack(words, match);
    if (matching && scan_word_end()) {
        return true;
    }
    cursor = start;
    return false;
}

OUT_OF_LINE uint8_t scan_digit(void)
{
    const uint8_t digit = (uint8_t)(*cursor - '0');

    if (digit > 9) {
        return SCAN_NO_DIGIT;
    }
    cursor++;
    return digit;
}

bool scan_only_digits_left(void)
{
    while (scan_digit() != SCAN_NO_DIGIT) {
    }
    return scan_word_end();
}

bool scan_number(uint32_t *number)
{
    uint32_t value = 0;
    uint8_t digit = scan_digit();

    while (digit != SCAN_NO_DIGIT && value <= UINT32_MAX / 10) {
        value = value * 10 + digit;
        if (value < digit) {
            break;
        }
        digit = scan_digit();
        if (digit == SCAN_NO_DIGIT) {
            *number = value;
            return true;
        }
    }
    return false;
}
