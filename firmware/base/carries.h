/* What this build carries beside the core. board/<name>/board.mk holds the list; code asks with a
 * plain `if (CARRIES(quiz))`, so every line is compiled for every board and the linker drops the
 * rest. A host build carries everything. */
#pragma once

#define CARRY_console 0x01
#define CARRY_quiz 0x02
#define CARRY_notebook 0x04
#define CARRY_lessons 0x08
#define CARRY_selftest 0x10
#define CARRY_fast_paths 0x20 /* short cuts of the solvers, which change no result */
#define CARRY_upkeep 0x40     /* the console's `save` and `status` */

#ifndef CARRIED
#define CARRIED 0xFF
#endif

#define CARRIES(part) (((CARRIED)&CARRY_##part) != 0)
