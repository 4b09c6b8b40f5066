#pragma once

#include "ui/screen.h"

/* The step on show. Told the reading. */
extern SCREEN lesson_page;
