/* The forms that choose a rule: to play, and for the notebook. */
#pragma once

#include "ui/screen.h"

/* Both are told a position. */
extern SCREEN takeaway_setup, takeaway_rule_form;
