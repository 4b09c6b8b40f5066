#pragma once

#include "ui/screen.h"

/* Who goes in the first lap, then the smaller circle, then the seat. Told the circle. */
extern SCREEN circle_hint;
