/* The forms that choose a step: to play, and for the notebook. */
#pragma once

#include "ui/screen.h"

/* Both are told a position. */
extern SCREEN josephus_setup, josephus_rule_form;
