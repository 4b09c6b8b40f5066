/* What a keyboard would have typed, where a word processor has put a typographic sign. */
#pragma once

/* Both are UTF-8. The plain form may be empty; a character that has none is returned itself. */
const char *plain_form(const char *character);
