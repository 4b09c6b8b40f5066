/* What the drivers share, and nothing outside hal/ sees: the pins, and each other's hooks. Every
 * hook runs with interrupts off, so their state needs neither `volatile` nor locks. */
#pragma once

#include <avr/interrupt.h>
#include <avr/io.h>
#include <stdbool.h>
#include <stdint.h>

#include "base/keys.h"
#include "base/rom.h"
#include "board.h"

/* On every chip a port is three registers in a row, counted from port A at address 0. */
#define PIN_REGISTER(pin, which) _SFR_IO8(3 * PIN_PORT(pin) + (which))
#define PIN_MASK(pin) ((uint8_t)(1U << PIN_BIT(pin)))
#define PIN_IS_LOW(pin) ((PIN_REGISTER(pin, 0) & PIN_MASK(pin)) == 0)
#define PIN_DRIVE(pin) (PIN_REGISTER(pin, 1) |= PIN_MASK(pin))
#define PIN_HIGH(pin) (PIN_REGISTER(pin, 2) |= PIN_MASK(pin))
#define PIN_LOW(pin) (PIN_REGISTER(pin, 2) &= (uint8_t)~PIN_MASK(pin))

#define HAS_SERIAL (BOARD_SERIAL_RX != PIN_NONE)

/* Flags live in a spare I/O register, where one short instruction sets, clears or tests a bit. */
#define FLAGS GPIOR0
enum flag { FLAG_OFF, FLAG_BATTERY_LOW, FLAG_MUTED_BY_SYSTEM };
#define FLAG_IS_SET(flag) ((FLAGS & _BV(flag)) != 0)
#define FLAG_SET(flag) (FLAGS |= _BV(flag))
#define FLAG_CLEAR(flag) (FLAGS &= (uint8_t)~_BV(flag))

/* clock.c: the watchdog is the only clock. Its shortest period is a beat. */
#define BEAT_MS 16
#define BEATS(milliseconds) (((milliseconds) + BEAT_MS / 2) / BEAT_MS)
#define QUARTER_SECOND BEATS(256)

enum pace {
    PACE_STOPPED = 0,
    PACE_BEAT = _BV(WDIE) | _BV(WDE),
    PACE_QUARTER_SECOND = PACE_BEAT | _BV(WDP2),
    PACE_EIGHT_SECONDS = PACE_BEAT | _BV(WDP3) | _BV(WDP0),
};

void clock_start(void);
/* Also tells the watchdog that the loop is alive. Where keys are polled, the pace stays a beat. */
void clock_set_pace(uint8_t pace);
/* In beats. It wraps after 17 minutes. */
uint16_t clock_now(void);
_Noreturn void clock_reset_chip(void);

/* events.c */
void events_beat(void);
void events_quarter_second(void);

/* keypad.c */
#define NO_KEY 0xFF
#define KEYS_UP_AND_DOWN (_BV(KEY_UP) | _BV(KEY_DOWN))
void keypad_start(void);
void keypad_beat(void);
bool keypad_needs_beats(void);
/* The next press or repeat, or NO_KEY. */
uint8_t keypad_take(void);

/* power.c */
void power_off_if_idle(void);
void power_measure_battery(void);
/* Sleeps until an interrupt has been served. */
void power_sleep(bool deeply);

/* sound.c */
void sound_start(void);
void sound_beat(void);
bool sound_is_playing(void);

/* serial.c */
void serial_start(void);
bool serial_has_line(void);
/* Whether the UART needs its clock. */
bool serial_is_listening(void);
void serial_after_power_down(void);

/* arduboy.c */
void arduboy_start(void);
void arduboy_beat(void);
