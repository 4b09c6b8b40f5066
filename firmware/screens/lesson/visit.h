/* From a lesson into the real games, notebooks and labs. Leaving them uncovers the lesson again. */
#pragma once

#include "screens/lesson/reading.h"

/* Opens the step's game, notebook or lab, or the screen that holds a question's working. */
void lesson_visit(struct reading *reading);
