#pragma once

#include "ui/screen.h"

/* The recurrence in any radix, and its working digit by digit. Told a struct lab. */
extern SCREEN any_radix_lab;
