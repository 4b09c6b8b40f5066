#include "upkeep/upkeep.h"

#include "console/reply.h"
#include "console/scanner.h"
#include "hal/events.h"
#include "store/store.h"

/* No key or tick is handled meanwhile, so what is saved is what the screen shows. */
static text_t save(void)
{
    do {
        events_await_eeprom();
    } while (store_step());
    return TEXT("saved");
}

static text_t status(void)
{
    if (saved.playing && (saved.match.ply != 0 || saved.seat != 0)) {
        return TEXT("playing");
    }
    return store_was_found() ? TEXT("idle") : TEXT("new");
}

bool upkeep_serve(void)
{
    const bool saving = scan_words(TEXT("save"));

    if (!saving && !scan_words(TEXT("status"))) {
        return false;
    }
    if (scan_at_end()) {
        reply_text(saving ? save() : status());
    } else {
        reply_error(TEXT("too many words"));
    }
    return true;
}
