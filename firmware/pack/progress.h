/* How far each lesson has got, in the bytes of saved.lessons: see docs/lessons.md. */
#pragma once

#include <stdint.h>

#define PROGRESS_BYTES 44
#define PROGRESS_RECORDS (PROGRESS_BYTES / 2)
#define PROGRESS_FINISHED 63

/* How many steps of the lesson with this tag have been passed, or PROGRESS_FINISHED. */
uint8_t progress_of(const uint8_t records[PROGRESS_BYTES], uint16_t tag);

/* Needs the tag of a lesson in the pack. It takes the record of a lesson that has left the pack
 * only if no record is free. */
void progress_set(uint8_t records[PROGRESS_BYTES], uint16_t tag, uint8_t passed);
