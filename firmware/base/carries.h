/* The parts that a board may carry beside the core. board/<name>/board.mk lists a board's. Code
 * asks with a plain `if (CARRIES(lessons))`, so the compiler checks both branches and keeps one. A
 * part's own files are named in firmware.mk, and built only for a board that carries it. A host
 * build carries everything. */
#pragma once

#define CARRY_console 0x01
#define CARRY_upkeep 0x02 /* the console's `save` and `status` */
#define CARRY_lessons 0x04
#define CARRY_selftest 0x08
#define CARRY_fast_paths 0x10 /* short cuts in solving and drawing, which change no result */
#define CARRY_sections 0x20   /* saves in format 2, which needs 4 KB of EEPROM */
#define CARRY_bookmark 0x40   /* comes back to the same screen after a power cut */

#ifndef CARRIED
#define CARRIED (~0)
#endif

#define CARRIES(part) (((CARRIED)&CARRY_##part) != 0)
