#include "placement.h"

#include "base/slice.h"
#include "common/clock.h"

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

SDL_Rect placement_area(placement place) {
    SDL_Rect room;
    return choose_area(place, &room);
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

void placement_restore(placement place, SDL_Window *handle) {
    allow_for_frame(place, handle);
    if (place.is_maximised)
        SDL_MaximizeWindow(handle);
    if (place.is_fullscreen)
        SDL_SetWindowFullscreen(handle, SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void placement_follow(placement *place, SDL_Window *handle) {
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
