/* The CRC vouches for a record's bytes. This vouches for what the screens index and divide by. */
#include "store/saved.h"

#include "base/carries.h"

bool saved_is_sane(void)
{
    const struct game *game = &saved.match.game;

    for (uint8_t kind = 0; CARRIES(notebook) && kind < GAME_KINDS; kind++) {
        const struct notebook *notebook = &saved.notebooks[kind];
        if (notebook->fold != 0 && (notebook->fold > NOTEBOOK_MAX_FOLD ||
                                    game_largest_start(kind, &notebook->rule) == 0)) {
            return false;
        }
    }
    if (saved.settings.contrast < -SAVED_MAX_CONTRAST ||
        saved.settings.contrast > SAVED_MAX_CONTRAST) {
        return false;
    }
    if (!saved.playing) {
        return true;
    }
    if ((uint16_t)(game->start - 1) >= game_largest_start(game->kind, &game->rule)) {
        return false;
    }
    if (game->kind != GAME_JOSEPHUS) {
        return saved.match.opponent <= OPPONENT_PERFECT;
    }
    uint8_t seats = (uint8_t)game->start;
    return seats >= CIRCLE_MIN_SEATS && saved.seat <= seats &&
           saved.said <= (uint8_t)(seats - 1) * (uint16_t)(uint8_t)game->rule.step;
}
