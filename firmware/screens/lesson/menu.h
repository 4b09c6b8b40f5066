#pragma once

#include "ui/screen.h"

/* The menu within a lesson. Told the reading. */
extern SCREEN lesson_menu;
