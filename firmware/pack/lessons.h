/* The pack's lessons. These calls are safe on any pack, and a pack that is not good has none. */
#pragma once

#include <stdint.h>

#include "pack/pack.h"
#include "pack/prose.h"
#include "pack/step.h"

/* What the saved progress has room for. */
#define LESSON_MOST 22
#define LESSON_TAG_BITS 10
#define LESSON_MAX_STEPS 63

struct lesson {
    uint16_t tag;       /* the hash of its name */
    uint8_t step_count; /* 1..LESSON_MAX_STEPS */
    struct prose title;
    struct cursor steps; /* up to the end of the section */
};

/* 0..LESSON_MOST */
uint8_t lesson_count(void);

/* A lesson that cannot be read has only damaged steps. */
void lesson_find(uint8_t index, struct lesson *lesson);

/* The step is sound, or else `damaged`. */
void lesson_read_step(const struct lesson *lesson, uint8_t index, struct lesson_step *step);
