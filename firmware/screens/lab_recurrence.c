/* The recurrence lab: the repertoire method, and the same recurrence in any radix. In both, the
 * first field q picks a preset, and changing what it set turns it to "own". The learner's own is
 * kept until the power goes. */
#include "base/carries.h"
#include "base/digits.h"
#include "screens/catalogue.h"
#include "screens/choice.h"
#include "screens/confirm.h"
#include "screens/phrases.h"
#include "screens/view.h"

#define TERM_FIELD(letter)                                                                         \
    {                                                                                              \
        letter, -RECURRENCE_MAX_TERM, RECURRENCE_MAX_TERM                                          \
    }
#define RESULT "{e?too large|$y}"

/* q is field 0, and n is field 1. */
#define FIRST_PRESET_FIELD 2

/* As q, it is brought down to the last choice of either lab. */
#define OWN UINT8_MAX

#define KEEPS_OWN CARRIES(fast_paths)

/* Five of "-99 " fit a row. */
#define RELAXED_DIGITS_SHOWN 5

SCREEN recurrence_page = {
    .text = TEXT("The recurrence\n"
                 "{p?f(1) = " ALPHA "\n"
                 "f(2n) = 2f(n) + " BETA "\n"
                 "f(2n+1) = 2f(n) + " GAMMA "\n"
                 "is solved by\n"
                 "A(n)" ALPHA " + B(n)" BETA " + C(n)" GAMMA "\n"
                 "J is 1, -1, 1."
                 "|In any radix d, for\n"
                 "each digit j:\n"
                 "f(j) = " ALPHA "j\n"
                 "f(dn+j) = c f(n) + " BETA "j}&p"),
    .fields = FIELDS({SLATE_PAGE, 0, 1}),
    .on_key = shell_turn_page,
};

static uint8_t on_replace_key(uint8_t key)
{
    if (confirm_is_given(key)) {
        slate_put8(OWN, 'q');
    }
    return shell_a_closes(key);
}

static SCREEN replace_screen = {
    .text = TEXT("Change this one\n\n"
                 "It takes the place of\n"
                 "your own recurrence.\n\n\n" CONFIRM("keep mine", "replace")),
    .fields = confirm_fields,
    .on_key = on_replace_key,
};

static uint8_t change_preset(uint8_t key, bool has_own)
{
    if ((key == KEY_LEFT || key == KEY_RIGHT) && shell_focus() >= FIRST_PRESET_FIELD) {
        if (KEEPS_OWN && has_own && slate8('q') != (uint8_t)shell_top()->fields->most) {
            shell_open(&replace_screen);
            return KEY_TAKEN;
        }
        slate_put8(OWN, 'q');
    }
    return key;
}

/* f(x) is y, if e says that it fits. */
static void evaluate(void)
{
    int32_t value = 0;

    slate_put8(recurrence_value(&view.recurrence, slate('x'), &value), 'e');
    slate_put((uint32_t)value, 'y');
}

/* Alpha, beta and gamma: J, and then the three cases of the repertoire. */
static const ROM int8_t repertoire[][3] = {{1, -1, 1}, {1, 0, 0}, {1, -1, -1}, {1, 0, 1}};

static struct {
    int8_t terms[3];
    bool made;
} own_repertoire;

static uint8_t on_repertoire_key(uint8_t key)
{
    return change_preset(key, own_repertoire.made);
}

/* Alpha, beta and gamma are u, v and w; A, B and C are a, b and c. */
static void solve_repertoire(void)
{
    struct recurrence *recurrence = &view.recurrence;
    uint8_t preset = slate8('q');
    uint32_t power = digits_leading_bit(slate('n'));

    for (uint8_t i = 0; i < 3; i++) {
        char letter = (char)('u' + i);
        if (preset < (uint8_t)COUNT_OF(repertoire)) {
            slate_put_signed(repertoire[preset][i], letter);
        } else if (KEEPS_OWN && shell_focus() >= FIRST_PRESET_FIELD) {
            own_repertoire.terms[i] = (int8_t)slate8(letter);
            own_repertoire.made = true;
        } else if (KEEPS_OWN && own_repertoire.made) {
            slate_put_signed(own_repertoire.terms[i], letter);
        }
    }
    recurrence->radix = recurrence->multiplier = 2;
    recurrence->alpha[1] = (int8_t)slate8('u');
    recurrence->beta[0] = (int8_t)slate8('v');
    recurrence->beta[1] = (int8_t)slate8('w');
    slate_put(power, 'a');
    slate_put(slate('n') - power, 'c');
    slate_put(power - 1 - slate('c'), 'b');
    slate_copy('n', 'x');
    evaluate();
}

SCREEN repertoire_lab = {
    .text = TEXT("Repertoire\t[{q:J|A=2^m|A-B-C=1|A+C=n|own}]\n"
                 "n = [%n]\n" ALPHA "[$u] " BETA "[$v] " GAMMA "[$w]\n"
                 "A(n) = %a\n"
                 "B(n) = %b\n"
                 "C(n) = %c\n"
                 "f(n) = " RESULT "\vf=A" ALPHA "+B" BETA "+C" GAMMA "\tB back"),
    .fields = FIELDS({'q', 0, COUNT_OF(repertoire)}, ANY_N_FIELD, TERM_FIELD('u'), TERM_FIELD('v'),
                     TERM_FIELD('w')),
    .solve = solve_repertoire,
    .on_key = on_repertoire_key,
};

/* Of n's m digits, the first t make the number x. */
static void solve_working(void)
{
    uint8_t digits[DIGITS_MAX];
    uint32_t x = slate('n');
    uint8_t length = digits_of(x, slate8('d'), digits);

    slate_put8(length, 'm');
    if (slate_cap(length, SLATE_STEP) == 0) {
        slate_put8(length, SLATE_STEP);
    }
    for (; length != slate8(SLATE_STEP); length--) {
        digits_drop_last(&x, slate8('d'));
    }
    slate_put(x, 'x');
    evaluate();
}

static void draw_working(void)
{
    uint8_t digits[DIGITS_MAX];
    uint8_t taken = digits_of(slate('x'), slate8('d'), digits);
    uint8_t place = taken < RELAXED_DIGITS_SHOWN ? taken : RELAXED_DIGITS_SHOWN;

    print_move(PRINT_LEFT, PRINT_ROW(2));
    phrase_digits(slate('n'), slate8('d'), (uint8_t)(slate8('m') - taken), taken);
    print_with(TEXT("\n{#?|..}"), (uint8_t)(taken - place));
    while (place-- != 0) {
        uint8_t digit = digits[place];
        print_signed(place == taken - 1 ? view.recurrence.alpha[digit]
                                        : view.recurrence.beta[digit]);
        print_plain(' ');
    }
    print(TEXT("\nread in base %c is\n" RESULT));
}

static SCREEN working_screen = {
    .text = TEXT("Relax [%t] of %m\n"
                 "%n, base %d:" ONLY_B),
    .fields = FIELDS({SLATE_STEP, 0, DIGITS_MAX}),
    .solve = solve_working,
    .draw = draw_working,
};

/* J in relaxed binary, and the example of Concrete Mathematics. */
static const ROM struct recurrence radix_presets[] = {
    {.radix = 2, .multiplier = 2, .alpha = {0, 1}, .beta = {-1, 1}},
    {.radix = 3, .multiplier = 10, .alpha = {0, 34, 5}, .beta = {76, -2, 8}},
};

#define BOOK_N 19
enum radix_field { RADIX_PRESET, RADIX_N, RADIX_D, RADIX_C, RADIX_DIGIT, RADIX_ALPHA, RADIX_BETA };

/* Its radix is 0 until there is one. The book's preset changes n, so that is kept too. */
static struct recurrence own_radix;
static uint32_t own_n;

/* The fields u and v show alpha and beta for the digit j. */
static void solve_any_radix(void)
{
    struct recurrence *recurrence = &view.recurrence;
    uint8_t preset = slate8('q');
    uint8_t focus = shell_focus();
    bool is_own = preset == (uint8_t)COUNT_OF(radix_presets);

    if (!is_own) {
        *recurrence = radix_presets[preset];
        if (preset == BOOK_PRESET && focus == RADIX_PRESET && slate8(SLATE_STEP) != 0) {
            slate_put8(BOOK_N, 'n');
        }
    } else if (KEEPS_OWN && focus == RADIX_PRESET && own_radix.radix != 0) {
        *recurrence = own_radix;
        slate_put(own_n, 'n');
    }
    if (!is_own || (KEEPS_OWN && focus == RADIX_PRESET)) {
        slate_put8(recurrence->radix, 'd');
        slate_put8(recurrence->multiplier, 'c');
    }
    slate_put8(1, SLATE_STEP);
    recurrence->radix = slate8('d');
    recurrence->multiplier = slate8('c');

    uint8_t digit = (uint8_t)slate_cap((uint8_t)(recurrence->radix - 1), 'j');
    if (focus >= RADIX_ALPHA) {
        recurrence->alpha[digit] = (int8_t)slate8('u');
        recurrence->beta[digit] = (int8_t)slate8('v');
    }
    if (KEEPS_OWN && is_own && focus != RADIX_PRESET) {
        own_radix = *recurrence;
        own_n = slate('n');
    }
    slate_put_signed(recurrence->alpha[digit], 'u');
    slate_put_signed(recurrence->beta[digit], 'v');
    slate_copy('n', 'x');
    evaluate();
}

static uint8_t on_radix_key(uint8_t key)
{
    if (key == KEY_A) {
        shell_open(&working_screen);
        return KEY_TAKEN;
    }
    return shell_focus() == RADIX_DIGIT ? key : change_preset(key, own_radix.radix != 0);
}

SCREEN any_radix_lab = {
    .text = TEXT("Any radix\t[{q:J|book|own}]\r"
                 "n = [%n]\r"
                 "d = [%d]  c = [%c]\r"
                 "For the digit [%j]\r" ALPHA "%j [{j?none|$u}]  " BETA "%j [$v]\r"
                 "f(n) = " RESULT KEYS("working", "back")),
    .fields = FIELDS({'q', 0, COUNT_OF(radix_presets)}, ANY_N_FIELD, {'d', 2, RECURRENCE_MAX_RADIX},
                     {'c', 1, RECURRENCE_MAX_MULTIPLIER}, {'j', 0, RECURRENCE_MAX_RADIX - 1},
                     TERM_FIELD('u'), TERM_FIELD('v')),
    .solve = solve_any_radix,
    .on_key = on_radix_key,
};
