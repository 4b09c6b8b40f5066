#pragma once

#include "ui/screen.h"

/* The survivor for any step, and who is out at any place. Told a struct lab. */
extern SCREEN any_step_lab;
