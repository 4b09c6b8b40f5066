#pragma once

#include "ui/screen.h"

/* The repertoire method: f(n) from A(n), B(n) and C(n). Told a struct lab. */
extern SCREEN repertoire_lab;
