/* The requests `save` and `status`, for a program that is about to cut the power or replace the
 * game. They stand apart from the others, which need no device and also run on the host. */
#pragma once

#include <stdbool.h>

/* If the scanner holds one of them, answers it but for the line end and returns true. */
bool upkeep_serve(void);
