#pragma once

#include "ui/screen.h"

/* Sprague-Grundy values, for any one subtrahend and one divisor. Told a struct lab. */
extern SCREEN grundy_lab;
