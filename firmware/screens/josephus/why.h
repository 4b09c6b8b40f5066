/* Why that seat is left: a picture of the smaller circle, how it is renumbered, and where repeating
 * that leads. */
#pragma once

#include "games/position.h"
#include "ui/screen.h"

screen_t circle_why(const struct position *circle);
