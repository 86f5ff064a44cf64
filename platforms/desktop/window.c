#include "window.h"

#include <locale.h>

#include "base/slice.h"
#include "common/clock.h"

// Where the window is and how large, which is kept from one run to the next in window.conf.

#define PLACEMENT_FILE "window.conf"

enum { LARGEST_FILE = 4096, FURTHEST = 1 << 16 };

// A window manager tells of a new state, place and size one by one. So a window that is being
// maximised, or is leaving the full screen, seems for a moment to be an ordinary one of that size.
enum { SETTLING_MICROSECONDS = 1000000 };

static bool read_pair(slice text, int low, int *first, int *second) {
    int64_t numbers[2];
    for (int i = 0; i < 2; i++)
        if (!slice_number(slice_take_field(&text), 10, low, FURTHEST, &numbers[i]))
            return false;
    *first = (int)numbers[0];
    *second = (int)numbers[1];
    return true;
}

static void read_line(placement *place, slice value) {
    slice key = slice_take(&value, '=');
    value = slice_take(&value, '#');
    if (slice_match(key, "size"))
        read_pair(value, 1, &place->area.w, &place->area.h);
    else if (slice_match(key, "position"))
        place->has_position = read_pair(value, -FURTHEST, &place->area.x, &place->area.y);
    else if (slice_match(key, "maximised"))
        place->is_maximised = slice_match(value, "yes");
    else if (slice_match(key, "fullscreen"))
        place->is_fullscreen = slice_match(value, "yes");
}

placement placement_load(storage store) {
    placement place = {0};
    buffer text = {0};
    store.read(store.self, PLACEMENT_FILE, LARGEST_FILE, &text);
    for (slice rest = slice_of_file(text.bytes, text.size); rest.size > 0;)
        read_line(&place, slice_take_line(&rest));
    buffer_free(&text);
    return place;
}

static void believe_latest(placement *place) {
    if (SDL_RectEmpty(&place->latest))
        return;
    place->area = place->latest;
    place->has_position = true;
}

void placement_store(storage store, placement place) {
    believe_latest(&place);
    buffer text = {0};
    if (!SDL_RectEmpty(&place.area))
        buffer_print(&text, "size = %d %d\n", place.area.w, place.area.h);
    if (place.has_position)
        buffer_print(&text, "position = %d %d\n", place.area.x, place.area.y);
    buffer_print(&text, "maximised = %s\nfullscreen = %s\n", place.is_maximised ? "yes" : "no",
                 place.is_fullscreen ? "yes" : "no");
    if (!text.failed)
        store.replace(store.self, PLACEMENT_FILE, text.bytes, text.size);
    buffer_free(&text);
}

// Sets `room` to the usable part of the display that holds the middle of the area, if one does.
static bool find_room(SDL_Rect area, SDL_Rect *room) {
    SDL_Point middle = {area.x + area.w / 2, area.y + area.h / 2};
    for (int display = 0; display < SDL_GetNumVideoDisplays(); display++) {
        SDL_Rect screen;
        if (SDL_GetDisplayBounds(display, &screen) == 0 && SDL_PointInRect(&middle, &screen))
            return SDL_GetDisplayUsableBounds(display, room) == 0;
    }
    return false;
}

static SDL_Rect usual_area(SDL_Rect room) {
    int width =
        SDL_max(SDL_min(room.w * 4 / 5, room.h * 4 / 5 * 16 / 9), LANDER_HORIZON_MIN_LONG * 2);
    return (SDL_Rect){.w = width, .h = width * 9 / 16};
}

static SDL_Rect fitted(SDL_Rect area, SDL_Rect room) {
    area.w = SDL_max(SDL_min(area.w, room.w), LANDER_HORIZON_MIN_LONG);
    area.h = SDL_max(SDL_min(area.h, room.h), LANDER_HORIZON_MIN_SHORT);
    area.x = SDL_max(SDL_min(area.x, room.x + room.w - area.w), room.x);
    area.y = SDL_max(SDL_min(area.y, room.y + room.h - area.h), room.y);
    return area;
}

// As near to the placement as today's displays allow.
static SDL_Rect choose_area(placement place, SDL_Rect *room) {
    *room = (SDL_Rect){0, 0, 1600, 900};
    SDL_GetDisplayUsableBounds(0, room);
    bool is_known = !SDL_RectEmpty(&place.area);
    SDL_Rect area = is_known ? place.area : usual_area(*room);
    if (!is_known || !place.has_position || !find_room(area, room)) {
        area.x = room->x + (room->w - area.w) / 2;
        area.y = room->y + (room->h - area.h) / 2;
    }
    return fitted(area, *room);
}

// The frame is known only once the window is shown. It must stay in reach, and X11 would otherwise
// put its corner where the picture's should be, a little further in each run.
static void allow_for_frame(placement place, SDL_Window *handle) {
    int top, left, bottom, right;
    SDL_PumpEvents();
    if (SDL_GetWindowBordersSize(handle, &top, &left, &bottom, &right) != 0)
        return;
    SDL_Rect room;
    SDL_Rect area = choose_area(place, &room);
    area = fitted(area, (SDL_Rect){room.x + left, room.y + top, room.w - left - right,
                                   room.h - top - bottom});
    SDL_SetWindowSize(handle, area.w, area.h);
    SDL_SetWindowPosition(handle, area.x, area.y);
}

// Puts a window that has just been shown in that state.
static void placement_restore(placement place, SDL_Window *handle) {
    allow_for_frame(place, handle);
    if (place.is_maximised)
        SDL_MaximizeWindow(handle);
    if (place.is_fullscreen)
        SDL_SetWindowFullscreen(handle, SDL_WINDOW_FULLSCREEN_DESKTOP);
}

// Takes note of how the window stands now.
static void placement_follow(placement *place, SDL_Window *handle) {
    uint32_t flags = SDL_GetWindowFlags(handle);
    if (flags & SDL_WINDOW_MINIMIZED)
        return;
    place->is_fullscreen = flags & SDL_WINDOW_FULLSCREEN;
    if (!place->is_fullscreen)
        place->is_maximised = flags & SDL_WINDOW_MAXIMIZED;
    SDL_Rect area = {0};
    if (!place->is_fullscreen && !place->is_maximised) {
        SDL_GetWindowPosition(handle, &area.x, &area.y);
        SDL_GetWindowSize(handle, &area.w, &area.h);
    }
    if (!SDL_RectEquals(&area, &place->latest)) {
        place->latest = area;
        place->latest_since = clock_microseconds();
    } else if (clock_microseconds() - place->latest_since >= SETTLING_MICROSECONDS) {
        believe_latest(place);
    }
}

// The window, and the pixels that the app draws for it.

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
static bool choose_how_to_present(window *self) {
    self->renderer = create_renderer(self->handle);
    if (self->renderer && !is_imitation(self->renderer))
        return true;
    if (self->renderer)
        SDL_DestroyRenderer(self->renderer);
    self->renderer = NULL;
    if (SDL_GetWindowSurface(self->handle))
        return true;
    self->renderer = create_renderer(self->handle);
    return self->renderer != NULL;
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
bool window_open(window *self, placement place) {
    SDL_Rect room;
    SDL_Rect area = choose_area(place, &room);
    self->place = place;
    self->handle =
        SDL_CreateWindow("Lander", area.x, area.y, area.w, area.h,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!self->handle || !choose_how_to_present(self))
        return false;
    SDL_SetWindowMinimumSize(self->handle, LANDER_HORIZON_MIN_LONG, LANDER_HORIZON_MIN_SHORT);
    SDL_ShowWindow(self->handle);
    SDL_StopTextInput(); // or a held key would bring up a choice of accents
    placement_restore(place, self->handle);
    return true;
}

static SDL_Point drawable_size(const window *self) {
    SDL_Point size;
    SDL_GetWindowSize(self->handle, &size.x, &size.y);
    if (self->renderer)
        SDL_GetRendererOutputSize(self->renderer, &size.x, &size.y);
    while (SDL_max(size.x, size.y) > LANDER_HORIZON_MAX_LONG ||
           SDL_min(size.x, size.y) > LANDER_HORIZON_MAX_SHORT)
        size = (SDL_Point){size.x / 2, size.y / 2};
    if (!lander_horizon_fits(size.x, size.y))
        size = (SDL_Point){SDL_max(size.x, LANDER_HORIZON_MIN_LONG),
                           SDL_max(size.y, LANDER_HORIZON_MIN_SHORT)};
    return size;
}

static void free_frame(window *self) {
    SDL_FreeSurface(self->frame);
    if (self->texture)
        SDL_DestroyTexture(self->texture);
    self->frame = NULL;
    self->texture = NULL;
}

bool window_canvas(window *self, lander_canvas *canvas) {
    SDL_Point size = drawable_size(self);
    if (!self->frame || self->frame->w != size.x || self->frame->h != size.y) {
        free_frame(self);
        self->frame = SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888);
        if (self->renderer)
            self->texture = SDL_CreateTexture(self->renderer, SDL_PIXELFORMAT_RGB888,
                                              SDL_TEXTUREACCESS_STREAMING, size.x, size.y);
    }
    if (!self->frame || (self->renderer && !self->texture))
        return false;
    *canvas = (lander_canvas){self->frame->pixels, size.x, size.y,
                              self->frame->pitch / (int)sizeof(uint32_t)};
    return true;
}

// Where presenting waits for the display, this never sleeps. It runs a little fast to make sure.
static void wait_for_display(window *self) {
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(self->handle), &mode);
    int rate = mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE;
    if (SDL_GetWindowFlags(self->handle) & SDL_WINDOW_MINIMIZED)
        rate = HIDDEN_REFRESH_RATE;
    uint64_t now = clock_microseconds();
    uint64_t interval = (self->renderer ? 900000U : 1000000U) / (unsigned)rate;
    self->due = SDL_max(self->due + interval, now);
    SDL_Delay((uint32_t)((self->due - now) / 1000));
}

// Graphics hardware may fail for a moment, as when a display is switched, and is tried again.
bool window_present(window *self) {
    if (self->renderer) {
        SDL_UpdateTexture(self->texture, NULL, self->frame->pixels, self->frame->pitch);
        SDL_RenderCopy(self->renderer, self->texture, NULL, NULL);
        SDL_RenderPresent(self->renderer);
    } else {
        SDL_Surface *surface = SDL_GetWindowSurface(self->handle);
        if (!surface || SDL_BlitScaled(self->frame, NULL, surface, NULL) != 0)
            return false;
        SDL_UpdateWindowSurface(self->handle);
    }
    placement_follow(&self->place, self->handle);
    wait_for_display(self);
    return true;
}

SDL_FPoint window_to_canvas(const window *self, int x, int y) {
    SDL_Point own;
    SDL_GetWindowSize(self->handle, &own.x, &own.y);
    SDL_Point pixels = drawable_size(self);
    return (SDL_FPoint){(float)x * (float)pixels.x / (float)own.x,
                        (float)y * (float)pixels.y / (float)own.y};
}

float window_density(const window *self) {
    return window_to_canvas(self, 1, 1).x;
}

// Under X11, SDL drops a title that the locale cannot spell. One in ASCII keeps the plain locale,
// since tools such as xdotool can search only for those.
void window_set_title(window *self, const char *title) {
    if (SDL_strcmp(title, SDL_GetWindowTitle(self->handle)) == 0)
        return;
    bool needs_utf8 = SDL_utf8strlen(title) < SDL_strlen(title) && setlocale(LC_CTYPE, "C.UTF-8");
    SDL_SetWindowTitle(self->handle, title);
    if (needs_utf8)
        setlocale(LC_CTYPE, "C");
}

void window_switch_fullscreen(window *self) {
    bool is_full = SDL_GetWindowFlags(self->handle) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(self->handle, is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void window_close(window *self) {
    free_frame(self);
    if (self->renderer)
        SDL_DestroyRenderer(self->renderer);
    if (self->handle)
        SDL_DestroyWindow(self->handle);
}
