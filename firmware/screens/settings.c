#include "base/carries.h"
#include "hal/display.h"
#include "screens/catalogue.h"
#include "screens/confirm.h"
#include "screens/signals.h"
#include "store/store.h"

/* e is the sound, and c the contrast: read on opening, and applied after that. */
static void solve_sound(void)
{
    if (slate8(SLATE_STEP) == 0) {
        slate_put8(1, SLATE_STEP);
        slate_put8(signal_sound_is_on(), 'e');
        slate_put8((uint8_t)(DISPLAY_CONTRAST_DEFAULT + saved.settings.contrast), 'c');
    }
    if (slate8('e') != signal_sound_is_on()) {
        signal_toggle_sound();
        signal_click();
    }
    saved.settings.contrast = (int8_t)(slate8('c') - DISPLAY_CONTRAST_DEFAULT);
    display_set_contrast(slate8('c'));
}

static SCREEN sound_screen = {
    .text = TEXT("Sound and contrast\r"
                 "Sound     [{e?off|on}]\r"
                 "Contrast  [%c]\n\n"
                 "B held at power-on\n"
                 "resets the contrast." KEYS("done", "back")),
    .fields = FIELDS({'e', 0, 1}, {'c', DISPLAY_CONTRAST_MIN, DISPLAY_CONTRAST_MAX}),
    .solve = solve_sound,
    .on_key = shell_a_closes,
};

static uint8_t on_erase_key(uint8_t key)
{
    if (!confirm_is_given(key)) {
        return shell_a_closes(key);
    }
    store_erase();
    display_set_contrast(DISPLAY_CONTRAST_DEFAULT);
    shell_close_all();
    return KEY_TAKEN;
}

static SCREEN erase_screen = {
    .text = TEXT("Erase everything\n\n"
                 "Every mark, game and\n"
                 "setting goes, for the\n"
                 "next class.\n\n" CONFIRM("keep all", "erase")),
    .fields = confirm_fields,
    .on_key = on_erase_key,
};

static SCREEN about_screen = {
    .text = TEXT("About\n\n"
                 "LastOne " LASTONE_VERSION "\n"
                 "Free software, under\n"
                 "the MIT licence.&p"),
    .on_key = shell_turn_page,
};

static const ROM screen_t items[] = {
    &sound_screen, &erase_screen, &about_screen, CARRIES(selftest) ? &selftest_screen : NO_SCREEN,
    NO_SCREEN,
};

SCREEN settings_menu = {.text = TEXT("Settings\n"), .items = items};
