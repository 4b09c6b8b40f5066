/* The screen that sets a field of up to ten digits. */
#pragma once

#include <stdint.h>

/* Opens it on *number, which gets the result: 1 to 4,294,967,295. */
void editor_open(uint32_t *number);
