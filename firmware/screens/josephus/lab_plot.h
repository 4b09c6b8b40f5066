#pragma once

#include "ui/screen.h"

/* The survivors of 64 circles in a row, as bars. Told a struct lab. */
extern SCREEN plot_lab;
