#pragma once

#include "ui/screen.h"

/* Up to three subtrahends and three divisors, and a way to play them. Told a struct lab. */
extern SCREEN sieve_lab;
