/* Warnings about lines that the format reads one way and a teacher may have meant another. None of
 * them changes how a line is read. */
#pragma once

#include <stdbool.h>

/* What a line with no keyword would go on with. */
enum before { BEFORE_NOTHING, BEFORE_SENTENCE_END, BEFORE_MID_SENTENCE };

/* A line that starts with #, which is dropped. */
void doubt_comment(const char *line, enum before before);

/* A line with no keyword, which may be one that has lost its colon. */
void doubt_continuation(const char *line, enum before before);

/* A line of a page, question, hint or working. `dark` says that a ** is open before it. */
void doubt_text(const char *text, bool dark);

/* A title or a choice, in which marks mean nothing. */
void doubt_label(const char *text);
