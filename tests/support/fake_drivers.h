/* Stand-ins for the drivers that the screens call, but for the EEPROM and the content. */
#pragma once

#include <stdint.h>

/* Gives the screens the key or tick that any byte stands for, and has them draw. A key's own number
 * is a plain press of it. */
void fake_event(uint8_t byte);
