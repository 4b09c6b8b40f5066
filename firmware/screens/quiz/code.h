/* The way into a quiz: its code. */
#pragma once

#include "ui/screen.h"

extern SCREEN quiz_screen;

/* Opens that, and over it the quiz of the bookmark. */
void quiz_resume(void);
