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
#define CARRY_sections 0x80   /* saves in format 2, which needs 4 KB of EEPROM */
#define CARRY_bookmark 0x100  /* comes back to the same screen after a power cut */

#ifndef CARRIED
#define CARRIED (~0)
#endif

#define CARRIES(part) (((CARRIED)&CARRY_##part) != 0)
