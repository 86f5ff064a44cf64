// A seat owns what each player has apart during a game.
#ifndef LANDER_APP_ACTIVITIES_SEAT_H
#define LANDER_APP_ACTIVITIES_SEAT_H

#include "app/input/input.h"
#include "app/input/seating.h"
#include "render/camera.h"
#include "sound/mixer.h"

// Rewinding reaches the start of the game, and this far back it also restores what the assist had
// in mind: over a minute at the highest speed.
enum { ASSIST_HISTORY = 4096 };

enum { VIEW_AS_SET = -1 };

// The map's colour for each tile, which is worked out when the terrain is first seen. Zero it to
// begin.
typedef struct minimap {
    terrain land;
    uint32_t relief_identity;
    uint32_t ground[LANDER_WORLD_TILES * LANDER_WORLD_TILES]; // in the order of the game's map

    // The last whole map of a course or a route that was drawn. The owner frees it.
    uint32_t *shaded;
    uint32_t shaded_key;
    int shaded_width, shaded_height;
} minimap;

// What the seat keeps from frame to frame of a flight.
typedef struct {
    int32_t rumble;                                // microseconds left
    int32_t guessed_x, guessed_y, guessed_buttons; // the intent that the last picture assumed
    stick_latch latch;
} seat_flight;

typedef struct {
    input_devices input;
    seat_flight flying;

    assist_memory assist;
    struct {
        uint32_t tick;
        assist_memory assist;
    } history[ASSIST_HISTORY];

    int32_t own_view; // a view_kind that holds for this game or replay alone, or VIEW_AS_SET
    camera_orbit orbit;
    minimap map;
    mixer sound;
} player_seat;

// The second flies only the modern ship, and leaves the menus' pointer and the view to the first.
typedef struct {
    seating seats;
    control_state controls;
    int32_t rumble;
    mixer sound;
} friends_seat;

#endif
