#pragma once

#include "ui/screen.h"

/* What a wrong answer leads to: a menu of as much help as its question has. Told the reading. */
extern SCREEN lesson_help;
