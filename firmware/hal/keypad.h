/* To the drivers: the six keys. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/keys.h"

#define NO_KEY 0xFF
#define KEYS_UP_AND_DOWN (1U << KEY_UP | 1U << KEY_DOWN)

void keypad_start(void);
void keypad_beat(void);
bool keypad_needs_beats(void);

/* The next press or repeat, or NO_KEY. */
uint8_t keypad_take(void);

/* These four are safe with interrupts on. hal/events.h describes them, and offers them outside. */
uint8_t keypad_down(void);
uint8_t keypad_repeats(void);
void keypad_ignore_held(void);
uint16_t keypad_entropy(void);
