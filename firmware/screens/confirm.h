/* The question before any work is lost. Its field t starts on no, so a double tap is harmless. */
#pragma once

#include "ui/shell.h"

/* The last two rows of the screen, with what A does for each answer. */
#define CONFIRM(no, yes) "Are you sure? [{t?no|yes}]" KEYS("{t?" no "|" yes "}", "back")

extern const ROM struct field confirm_fields[];

/* Whether this key gives the answer yes. Either answer ends with shell_a_closes. */
bool confirm_is_given(uint8_t key);
