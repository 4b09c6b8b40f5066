#pragma once

#include "ui/screen.h"

/* The digit rule on any n, and on each number that dividing leads to. Told a struct lab. */
extern SCREEN digit_rule_lab;
