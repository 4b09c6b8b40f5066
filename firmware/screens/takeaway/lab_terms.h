/* Any n as a sum of losing openings: its terms, its digits, and whether it is won. */
#pragma once

#include "ui/screen.h"

/* Each is told a struct lab. */
extern SCREEN terms_lab, own_binary_lab, verdict_lab;
