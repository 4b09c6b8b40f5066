/* Where the board keeps its pack. */
#pragma once

#include <stdint.h>

/* An address in the pack, no wider than the board needs. */
#if defined(__AVR__) && !defined(__AVR_HAVE_ELPM__)
typedef uint16_t content_at_t;
#else
typedef uint32_t content_at_t;
#endif

/* How many bytes may be read. */
content_at_t content_room(void);

/* Needs at + count <= content_room(). */
void content_read(content_at_t at, void *bytes, uint16_t count);
