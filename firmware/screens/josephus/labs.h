#pragma once

#include "ui/screen.h"

extern SCREEN josephus_labs, recurrence_labs;
