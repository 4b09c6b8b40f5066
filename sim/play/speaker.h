/* The piezo, on the host's sound card. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Start with {0}. The device is open only around a sound, as an open one keeps the host awake. */
struct speaker {
    uint32_t device;
    bool absent;
    uint32_t phase;
    uint64_t silent_for;
};

/* Adds that many microseconds of a square wave, or of silence for 0 hertz. */
void speaker_play(struct speaker *speaker, uint32_t hertz, uint64_t microseconds);

void speaker_close(struct speaker *speaker);
