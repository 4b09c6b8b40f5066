/* Signals that ask the program to end, put off until it has saved and restored the terminal. */
#pragma once

/* From now on they only interrupt what is being waited for. A broken pipe is one of them. */
void ending_put_off(void);

/* The signal that has come, or 0. */
int ending_asked(void);

/* Ends the program by that signal, as its parent expects. Returns if none has come. */
void ending_obey(void);
