#pragma once

#include "ui/screen.h"

extern SCREEN takeaway_labs;
