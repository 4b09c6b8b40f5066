/* Rows of digits and of numbers, which wrap at the screen's edge. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* One digit. `joined` says that the digit before it is dark too. */
void figures_print_digit(uint8_t digit, bool dark, bool joined);

/* `length` digits, given last first, with `dark` of them dark from the place `lowest` up. */
void figures_print_digits(const uint8_t *digits, uint8_t length, uint8_t lowest, uint8_t dark);

/* The same for the digits of n in a base. */
void figures_print_in_base(uint32_t n, uint8_t base, uint8_t lowest, uint8_t dark);

/* The workings' list, with `lead` before each number but the first, in rows down to `last_row`. */
void figures_print_list(char lead, uint8_t last_row);
