/* The UART, a line at a time. EVENT_LINE says that one has arrived. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define SERIAL_LINE_MAX 100

enum serial_fault { SERIAL_WHOLE, SERIAL_TOO_LONG, SERIAL_LOST_BYTES };

/* Takes the oldest waiting line, with its backspaces applied and no line end, NUL-terminated. It is
 * whole only if that is returned. A NUL or garbled byte counts as a lost one. */
enum serial_fault serial_take_line(char line[SERIAL_LINE_MAX + 1]);

void serial_put(char byte);

/* To the drivers. */
void serial_start(void);
bool serial_has_line(void);
bool serial_is_listening(void); /* whether the UART needs its clock */
void serial_after_power_down(void);
