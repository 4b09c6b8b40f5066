/* What a text may hold beside its words. tools/image/pack_text.py compiles these, so a name that is
 * wrong, or a choice within a choice, fails the build.
 *
 *   {seats}                  a member of the screen's struct state, in decimal
 *   {won?yes|no}             the first if the member is true, else the second, if there is one
 *   {level:Easy|Fair|Hard}   the first if the member is 0, the second if it is 1, ...
 *   {print_ordinal(place)}   what that function prints of one member, given as a uint32_t
 *   {print_title(&game)}     the same with a member's address, several arguments, or none
 *   [...]                    the form's next field, shown as <...>, and dark while in focus
 *   {{  [[  ]]               the character itself
 *
 *   \n   a new row; after the top row, a bar fills what is left of it
 *   \r   the same, a pixel lower, which keeps a dark field clear of its neighbours
 *   \t   in the top row, a space at which a menu cuts the title short
 *
 * A menu prints an item's title with its own struct, so a mark before that cut may name only what
 * the item is told. */
#pragma once

/* Twice the size. */
#define LARGE(words) "\f" words "\f"

/* The last row, which names the keys. A later one replaces an earlier. */
#define LAST_ROW(left, right) "\v" left "\t" right
#define KEYS(a, b) LAST_ROW("A " a, "B " b)
#define CHANGE_OR_BACK LAST_ROW("< > change", "B back")

/* The last two rows of the question before any work is lost, with what A does for each answer. The
 * screen has a field `sure`, which starts on no, so a double tap is harmless. */
#define ARE_YOU_SURE(yes, no) "Are you sure? [{sure?yes|no}]" KEYS("{sure?" yes "|" no "}", "back")

/* What the braces and brackets compile to. The arguments of a text's marks lie just before it in
 * flash, the first mark's nearest. */
enum mark_code {
    MARK_NUMBER = 1, /* takes a value_t, as do the next three */
    MARK_IF = 2,
    MARK_CASE = 3,
    MARK_FORMAT = 4, /* and then a mark_format_t */
    MARK_CALL = 5,   /* takes a mark_call_t */
    MARK_OR = 6,
    MARK_END = 7,
    MARK_FIELD = 14,
    MARK_FIELD_END = 15,
};
