#pragma once

#include "ui/screen.h"

extern SCREEN subdiv_labs;
