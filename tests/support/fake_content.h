/* hal/content.h on the host. It starts with the pack of firmware/lessons. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The bytes are not copied. A read beyond them aborts. */
void fake_content_use(const uint8_t *bytes, size_t count);

/* Uses a pack of these sections, with a right header and CRC. */
void fake_content_seal(uint8_t version, const uint8_t *sections, size_t count);

/* How many bytes have been read. */
extern unsigned long fake_content_reads;

extern const uint8_t supplied_pack[];
extern const size_t supplied_pack_size;
