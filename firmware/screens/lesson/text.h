/* A lesson's own words on the screen. */
#pragma once

#include "pack/prose.h"
#include "ui/print.h"

/* The rows under the heading, from 0. */
#define LESSON_ROW_Y(row) ((uint8_t)(PRINT_ROW((row) + 1) + 1))

/* Prints from the pen, with no marks but \n and PACK_DARK. */
void lesson_print(const struct prose *text);

/* The same, from the first row under the heading. */
void lesson_print_body(const struct prose *text);
