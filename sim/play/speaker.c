#include "speaker.h"

#include <SDL2/SDL.h>

#include "machine/client.h"
#include "text/complain.h"

#define RATE 48000
#define LOUDNESS 2500
#define BLOCK 512

/* Silence ahead of a tune, so that the queue outlasts the host's delays. */
#define LEAD_IN (40 * MILLISECOND)
#define LONGEST_REST (300 * MILLISECOND)
#define CLOSE_AFTER (5 * SECOND)
#define FULL_QUEUE (RATE / 2 * sizeof(int16_t))

static void open_device(struct speaker *speaker)
{
    SDL_AudioSpec wanted = {.freq = RATE, .format = AUDIO_S16SYS, .channels = 1, .samples = BLOCK};
    if (SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    }
    speaker->absent = !speaker->device;
    if (speaker->device) {
        SDL_PauseAudioDevice(speaker->device, 0);
    } else {
        complain("playing without sound: %s", SDL_GetError());
    }
}

static void queue(struct speaker *speaker, uint32_t hertz, uint64_t microseconds)
{
    uint32_t stride = (uint32_t)(((uint64_t)hertz << 32) / RATE);
    int level = hertz ? LOUDNESS : 0;
    uint64_t left = microseconds * RATE / SECOND;
    while (left && SDL_GetQueuedAudioSize(speaker->device) < FULL_QUEUE) {
        int16_t samples[BLOCK];
        uint32_t count = 0;
        for (; left && count < BLOCK; left--, speaker->phase += stride) {
            samples[count++] = (int16_t)(speaker->phase >> 31 ? level : -level);
        }
        SDL_QueueAudio(speaker->device, samples, count * (uint32_t)sizeof *samples);
    }
}

void speaker_play(struct speaker *speaker, uint32_t hertz, uint64_t microseconds)
{
    speaker->silent_for = hertz ? 0 : speaker->silent_for + microseconds;
    if (hertz && !speaker->device && !speaker->absent) {
        open_device(speaker);
    }
    if (speaker->silent_for > CLOSE_AFTER) {
        speaker_close(speaker);
    }
    if (speaker->device && speaker->silent_for < LONGEST_REST) {
        if (SDL_GetQueuedAudioSize(speaker->device) == 0) {
            queue(speaker, 0, LEAD_IN);
        }
        queue(speaker, hertz, microseconds);
    }
}

void speaker_close(struct speaker *speaker)
{
    if (speaker->device) {
        SDL_CloseAudioDevice(speaker->device);
        speaker->device = 0;
    }
}
