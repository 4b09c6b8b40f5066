/* The handheld in an SDL window, drawn at the largest whole scale that fits. */
#include <SDL2/SDL.h>

#include "handheld.h"
#include "play.h"
#include "text/complain.h"

#define USUAL_SCALE 4

struct window {
    struct play *play;
    SDL_Window *frame;
    SDL_Surface *surface; /* holds the drawing's pixels */
    struct drawing drawing;
    SDL_Rect place; /* of the drawing in the frame */
    bool exposed;
    uint8_t keys_drawn, contrast_drawn;
    enum key clicked;
    bool muted, closed;
};

static bool fit_drawing(struct window *window, const SDL_Surface *frame)
{
    int scale = SDL_max(1, SDL_min(frame->w / HANDHELD_WIDTH, frame->h / HANDHELD_HEIGHT));
    int width = HANDHELD_WIDTH * scale, height = HANDHELD_HEIGHT * scale;
    window->place = (SDL_Rect){(frame->w - width) / 2, (frame->h - height) / 2, width, height};
    if (scale != window->drawing.scale) {
        SDL_FreeSurface(window->surface);
        window->surface =
            SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
        if (!window->surface) {
            return false;
        }
        window->drawing.pixels = window->surface->pixels;
        window->drawing.scale = scale;
        handheld_draw_body(&window->drawing);
    }
    return true;
}

static void show(struct window *window)
{
    struct play *play = window->play;
    uint8_t contrast = machine_contrast(play->session->machine);
    if (!window->exposed && !play->screen_changed && window->keys_drawn == play->keys_down &&
        window->contrast_drawn == contrast) {
        return;
    }
    SDL_Surface *frame = SDL_GetWindowSurface(window->frame);
    if (!frame || !fit_drawing(window, frame)) {
        complain("cannot draw the window: %s", SDL_GetError());
        window->closed = true;
        return;
    }
    handheld_draw_screen(&window->drawing, &play->screen, contrast);
    for (enum key key = 0; key < KEY_COUNT; key++) {
        if (window->exposed || (window->keys_drawn ^ play->keys_down) >> key & 1) {
            handheld_draw_key(&window->drawing, key, play->keys_down >> key & 1);
        }
    }
    SDL_Rect place = window->place;
    SDL_FillRect(frame, NULL,
                 SDL_MapRGB(frame->format, HANDHELD_BACKDROP >> 16, HANDHELD_BACKDROP >> 8 & 0xFF,
                            HANDHELD_BACKDROP & 0xFF));
    SDL_BlitSurface(window->surface, NULL, frame, &place);
    SDL_UpdateWindowSurface(window->frame);
    window->exposed = play->screen_changed = false;
    window->keys_drawn = play->keys_down;
    window->contrast_drawn = contrast;
}

static enum key key_of(SDL_Keycode code)
{
    switch (code) {
    case SDLK_UP:
        return KEY_UP;
    case SDLK_DOWN:
        return KEY_DOWN;
    case SDLK_LEFT:
        return KEY_LEFT;
    case SDLK_RIGHT:
        return KEY_RIGHT;
    case SDLK_KP_ENTER:
        return KEY_A;
    default:
        return play_key_typed(code);
    }
}

static void show_title(const struct window *window)
{
    const char *warning = window->play->warning;
    char title[sizeof window->play->warning + 32];
    SDL_snprintf(title, sizeof title, "LastOne%s%s%s", window->muted ? " (muted)" : "",
                 *warning ? " - " : "", warning);
    SDL_SetWindowTitle(window->frame, title);
}

static void set_muted(struct window *window, bool muted)
{
    window->muted = muted;
    show_title(window);
}

/* The host's key repeat is dropped: the firmware repeats a held key itself. */
static void on_keyboard(struct window *window, const SDL_KeyboardEvent *event)
{
    bool down = event->state == SDL_PRESSED;
    enum key key = key_of(event->keysym.sym);
    if (event->repeat) {
        return;
    }
    if (key != KEY_COUNT) {
        play_key(window->play, key, down);
    } else if (down && event->keysym.sym == SDLK_q) {
        window->closed = true;
    } else if (down && event->keysym.sym == SDLK_m) {
        set_muted(window, !window->muted);
    }
}

static void on_mouse(struct window *window, const SDL_MouseButtonEvent *event)
{
    if (event->button != SDL_BUTTON_LEFT) {
        return;
    }
    bool down = event->state == SDL_PRESSED;
    if (down) {
        float scale = (float)window->drawing.scale;
        window->clicked = handheld_key_at((float)(event->x - window->place.x) / scale,
                                          (float)(event->y - window->place.y) / scale);
    }
    if (window->clicked != KEY_COUNT) {
        play_key(window->play, window->clicked, down);
    }
}

static void on_event(struct window *window, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT:
        window->closed = true;
        break;
    case SDL_WINDOWEVENT:
        window->exposed = true;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        on_keyboard(window, &event->key);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        on_mouse(window, &event->button);
        break;
    default:
        break;
    }
}

static bool is_set(const char *variable)
{
    const char *value = SDL_getenv(variable);
    return value && *value;
}

/* Left to choose, SDL would settle for a driver that shows nothing. */
static SDL_Window *open_frame(void)
{
    if (!is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") && !is_set("SDL_VIDEODRIVER")) {
        return NULL;
    }
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return NULL;
    }
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0"); /* a few pixels need no OpenGL */
    }
    SDL_Rect room;
    int scale = USUAL_SCALE;
    if (SDL_GetDisplayUsableBounds(0, &room) == 0) {
        scale = SDL_clamp(room.h / HANDHELD_HEIGHT, 1, USUAL_SCALE);
    }
    return SDL_CreateWindow("LastOne", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                            HANDHELD_WIDTH * scale, HANDHELD_HEIGHT * scale, SDL_WINDOW_RESIZABLE);
}

bool play_in_window(struct play *play)
{
    const struct options *options = play->session->options;
    struct window window = {.play = play,
                            .frame = open_frame(),
                            .drawing.board = play->session->board,
                            .exposed = true,
                            .clicked = KEY_COUNT};
    if (!window.frame) {
        SDL_Quit();
        return false;
    }
    SDL_StopTextInput();
    set_muted(&window, options->mute);
    struct speaker speaker = {0};
    while (!window.closed && play_catch_up(play)) {
        play->speaker = window.muted ? NULL : &speaker;
        if (window.muted) {
            speaker_close(&speaker);
        }
        if (play->warning_changed) {
            play->warning_changed = false;
            show_title(&window);
        }
        show(&window);
        SDL_Event event;
        if (SDL_WaitEventTimeout(&event, play_patience_ms(play))) {
            on_event(&window, &event);
        }
    }
    play->speaker = NULL;
    speaker_close(&speaker);
    SDL_FreeSurface(window.surface);
    SDL_DestroyWindow(window.frame);
    SDL_Quit();
    return true;
}

/* SDL wraps no lines, so the advice goes under the cause. */
void play_show_failure(const char *complaint)
{
    char *message = SDL_strdup(complaint);
    for (char *clause = message; clause && (clause = SDL_strstr(clause, "; "));) {
        *++clause = '\n';
    }
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "LastOne has stopped", message, NULL);
    SDL_free(message);
}
