/* SCRATCH declares a large local array, with nothing in it: a console line, the ring of losing
 * openings, the Grundy window or the sieve.
 *
 * On a host that is all. A small chip's stack has no room for one, but its picture takes half of
 * the RAM, and once sent is kept by the display. So there the array borrows the picture's last 128
 * bytes, the row that names the keys. Drawing must not call a function that has such an array, and
 * one such function must not call another. A host build stops at either mistake. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/check.h"

#define PICTURE_BYTES 1024
#define SCRATCH_BYTES 128

extern uint8_t picture_memory[PICTURE_BYTES];

#ifdef __AVR__
#define SCRATCH(type, name, count)                                                                 \
    _Static_assert(sizeof(type) * (count) <= SCRATCH_BYTES, #name " must fit the last row");       \
    __typeof__(type) *const name = (void *)&picture_memory[PICTURE_BYTES - SCRATCH_BYTES]
#define SCRATCH_KEPT_FOR_DRAWING
#else
#define SCRATCH(type, name, count)                                                                 \
    SCRATCH_CLAIM;                                                                                 \
    type name[count]
#define SCRATCH_KEPT_FOR_DRAWING SCRATCH_CLAIM

/* It lasts to the end of the block. */
#define SCRATCH_CLAIM __attribute__((cleanup(scratch_release), unused)) bool claim = scratch_claim()

/* All in this header, so that a host program needs nothing more to link a solver. */
__attribute__((weak)) _Thread_local bool scratch_is_claimed;

static inline bool scratch_claim(void)
{
    CHECK(!scratch_is_claimed);
    return scratch_is_claimed = true;
}

static inline void scratch_release(const bool *claim)
{
    (void)claim;
    scratch_is_claimed = false;
}
#endif
