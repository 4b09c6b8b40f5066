#pragma once

#include "ui/screen.h"

/* The pile as blocks of its terms, and why the smallest decides. Told the position. */
extern SCREEN takeaway_why;
