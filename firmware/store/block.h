/* The EEPROM cells of format 1, which are all that its boards write. The Arduboy package
 * declares them, so they stay plain numbers. */
#pragma once

#define STORE_START 448
#define STORE_BYTES 558
