/* A space between thousands makes two numbers of one. The console takes `josephus 1 025` as a
 * circle of 1 with step 25, and always will, so whoever passes a request on says so. */
#pragma once

/* For a request that may hold such a number, a sentence on how it is read; otherwise NULL. The
 * sentence lasts until the next call. */
const char *thousands_note(const char *request);
