#pragma once

#include "ui/screen.h"

/* A quiz's five questions, and then its score. Told the code, as a uint16_t. */
extern SCREEN question_screen;
