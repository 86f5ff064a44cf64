#include "window.h"

#include "common/clock.h"

enum { USUAL_REFRESH_RATE = 60, HIDDEN_REFRESH_RATE = 10 };

// With no display SDL falls back on a driver that shows nothing, unless that was asked for.
static bool has_display(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    bool shows_nothing = SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0;
    return !shows_nothing || SDL_getenv("SDL_VIDEODRIVER");
}

static bool is_imitation(SDL_Renderer *renderer) {
    enum { GL_RENDERER = 0x1F01 };
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || SDL_strncmp(info.name, "opengl", 6) != 0)
        return false;
    const char *(*describe)(unsigned) =
        (const char *(*)(unsigned))SDL_GL_GetProcAddress("glGetString");
    const char *name = describe ? describe(GL_RENDERER) : NULL;
    return name && (SDL_strstr(name, "llvmpipe") || SDL_strstr(name, "softpipe"));
}

static SDL_Renderer *create_renderer(SDL_Window *handle) {
    return SDL_CreateRenderer(handle, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
}

// A driver that imitates graphics hardware would take longer to show a picture than we take to
// draw it, so there the picture goes straight to the window's surface. Under Wayland it has none.
static bool choose_how_to_present(window *shown) {
    shown->renderer = create_renderer(shown->handle);
    if (shown->renderer && !is_imitation(shown->renderer))
        return true;
    if (shown->renderer)
        SDL_DestroyRenderer(shown->renderer);
    shown->renderer = NULL;
    if (SDL_GetWindowSurface(shown->handle))
        return true;
    shown->renderer = create_renderer(shown->handle);
    return shown->renderer != NULL;
}

bool window_connect(void) {
    SDL_SetMainReady();
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return false;
    return has_display() || SDL_SetError("no video driver could connect") == 0;
}

// SDL may make the window anew for a renderer, so it stays hidden until that is settled.
bool window_open(window *shown, placement place) {
    SDL_Rect area = placement_area(place);
    shown->place = place;
    shown->handle =
        SDL_CreateWindow("Lander", area.x, area.y, area.w, area.h,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!shown->handle || !choose_how_to_present(shown))
        return false;
    SDL_SetWindowMinimumSize(shown->handle, LANDER_HORIZON_MIN_LONG, LANDER_HORIZON_MIN_SHORT);
    SDL_ShowWindow(shown->handle);
    SDL_StopTextInput(); // or a held key would bring up a choice of accents
    placement_restore(place, shown->handle);
    return true;
}

static SDL_Point drawable_size(const window *shown) {
    SDL_Point size;
    SDL_GetWindowSize(shown->handle, &size.x, &size.y);
    if (shown->renderer)
        SDL_GetRendererOutputSize(shown->renderer, &size.x, &size.y);
    while (SDL_max(size.x, size.y) > LANDER_HORIZON_MAX_LONG ||
           SDL_min(size.x, size.y) > LANDER_HORIZON_MAX_SHORT)
        size = (SDL_Point){size.x / 2, size.y / 2};
    if (!lander_horizon_fits(size.x, size.y))
        size = (SDL_Point){SDL_max(size.x, LANDER_HORIZON_MIN_LONG),
                           SDL_max(size.y, LANDER_HORIZON_MIN_SHORT)};
    return size;
}

static void free_frame(window *shown) {
    SDL_FreeSurface(shown->frame);
    if (shown->texture)
        SDL_DestroyTexture(shown->texture);
    shown->frame = NULL;
    shown->texture = NULL;
}

bool window_canvas(window *shown, lander_canvas *canvas) {
    SDL_Point size = drawable_size(shown);
    if (!shown->frame || shown->frame->w != size.x || shown->frame->h != size.y) {
        free_frame(shown);
        shown->frame =
            SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888);
        if (shown->renderer)
            shown->texture = SDL_CreateTexture(shown->renderer, SDL_PIXELFORMAT_RGB888,
                                               SDL_TEXTUREACCESS_STREAMING, size.x, size.y);
    }
    if (!shown->frame || (shown->renderer && !shown->texture))
        return false;
    *canvas = (lander_canvas){shown->frame->pixels, size.x, size.y,
                              shown->frame->pitch / (int)sizeof(uint32_t)};
    return true;
}

// Where presenting waits for the display, this never sleeps. It runs a little fast to make sure.
static void wait_for_display(window *shown) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(shown->handle), &mode);
    int rate = mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE;
    if (SDL_GetWindowFlags(shown->handle) & SDL_WINDOW_MINIMIZED)
        rate = HIDDEN_REFRESH_RATE;
    uint64_t now = clock_microseconds();
    uint64_t interval = (shown->renderer ? 900000U : 1000000U) / (unsigned)rate;
    shown->due = SDL_max(shown->due + interval, now);
    SDL_Delay((uint32_t)((shown->due - now) / 1000));
}

// Graphics hardware may fail for a moment, as when a display is switched, and is tried again.
bool window_present(window *shown) {
    if (shown->renderer) {
        SDL_UpdateTexture(shown->texture, NULL, shown->frame->pixels, shown->frame->pitch);
        SDL_RenderCopy(shown->renderer, shown->texture, NULL, NULL);
        SDL_RenderPresent(shown->renderer);
    } else {
        SDL_Surface *surface = SDL_GetWindowSurface(shown->handle);
        if (!surface || SDL_BlitScaled(shown->frame, NULL, surface, NULL) != 0)
            return false;
        SDL_UpdateWindowSurface(shown->handle);
    }
    placement_follow(&shown->place, shown->handle);
    wait_for_display(shown);
    return true;
}

SDL_FPoint window_to_canvas(const window *shown, int x, int y) {
    SDL_Point own;
    SDL_GetWindowSize(shown->handle, &own.x, &own.y);
    SDL_Point pixels = drawable_size(shown);
    return (SDL_FPoint){(float)x * (float)pixels.x / (float)own.x,
                        (float)y * (float)pixels.y / (float)own.y};
}

float window_density(const window *shown) {
    return window_to_canvas(shown, 1, 1).x;
}

void window_set_title(window *shown, const char *title) {
    if (SDL_strcmp(title, SDL_GetWindowTitle(shown->handle)) != 0)
        SDL_SetWindowTitle(shown->handle, title);
}

void window_keep_awake(bool is_wanted) {
    if (is_wanted)
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
}

void window_switch_fullscreen(window *shown) {
    bool is_full = SDL_GetWindowFlags(shown->handle) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(shown->handle, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void window_close(window *shown) {
    free_frame(shown);
    if (shown->renderer)
        SDL_DestroyRenderer(shown->renderer);
    if (shown->handle)
        SDL_DestroyWindow(shown->handle);
}
