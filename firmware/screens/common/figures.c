#include "screens/common/figures.h"

#include "base/digits.h"
#include "screens/common/workings.h"
#include "ui/print.h"

void figures_print_digit(uint8_t digit, bool dark, bool joined)
{
    if (!print_has_room(1)) {
        print_plain('\n');
        joined = false;
    }
    uint8_t x = print_x();
    print_plain((char)('0' + digit));
    if (dark) {
        print_darken((uint8_t)(x + joined));
    }
}

void figures_print_digits(const uint8_t *digits, uint8_t length, uint8_t lowest, uint8_t dark)
{
    bool is_dark = false;

    while (length-- != 0) {
        bool joined = is_dark;
        is_dark = (uint8_t)(length - lowest) < dark;
        figures_print_digit(digits[length], is_dark, joined);
    }
}

OUT_OF_LINE void figures_print_in_base(uint32_t n, uint8_t base, uint8_t lowest, uint8_t dark)
{
    uint8_t digits[DIGITS_MAX];
    figures_print_digits(digits, digits_of(n, base, digits), lowest, dark);
}

void figures_print_list(char lead, uint8_t last_row)
{
    const struct number_list *list = &workings()->list;

    for (uint8_t i = 0; i < list->count; i++) {
        if (i != 0) {
            print_plain(lead);
        }
        /* Leave room for the lead of the next, which also shows that the list goes on. */
        if (!print_has_room((uint8_t)(print_length(list->numbers[i]) + 1))) {
            if (print_y() >= PRINT_ROW(last_row)) {
                return;
            }
            print_plain('\n');
        }
        print_number(list->numbers[i]);
    }
}
