/* To the drivers: what only an Arduboy needs. */
#pragma once

void arduboy_start(void);
void arduboy_beat(void);
