/* All that is not one game's: lessons, the quiz, settings and switching off. */
#pragma once

#include "screens/common/kit.h"

extern const ROM struct tile more_tile;

/* From the home screen, opens the lesson or the quiz that the bookmark names, if any. */
void more_resume(void);
