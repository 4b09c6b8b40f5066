/* The list of lessons, each with a box that fills as it is worked through. */
#pragma once

#include "ui/screen.h"

extern SCREEN lesson_list;

/* Opens that, and over it the lesson of the bookmark. */
void lessons_resume(void);
