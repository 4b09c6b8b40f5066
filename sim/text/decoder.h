/* A file's characters, by iconv: UTF-16 after its byte-order mark, and otherwise UTF-8, in which a
 * byte that does not belong is Windows-1252. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

#define CHARACTER_BYTES 4 /* at most, in any of these */

/* Start with zeros. */
struct decoder {
    enum encoding { UNKNOWN_ENCODING, UTF_8, UTF_16_LE, UTF_16_BE, WINDOWS_1252 } encoding;
    char pending[CHARACTER_BYTES]; /* read, and not yet decoded */
    size_t pending_count;
};

/* The next character, as a string of UTF-8; false at the end. It waits for no byte beyond that
 * character, so a line from a pipe can be answered before the next is written. */
bool decoder_next(struct decoder *decoder, FILE *file, char character[CHARACTER_BYTES + 1]);
