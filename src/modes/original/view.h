// The camera never turns. It shows a window of 12 by 10 tiles, from 10 to 20 tiles before the eye.
#ifndef LANDER_MODES_ORIGINAL_VIEW_H
#define LANDER_MODES_ORIGINAL_VIEW_H

#include <lander/world.h>

#include "modes/original/land.h"

enum {
    VIEW_NEAR = 10 * TILE,
    VIEW_SHIP = 15 * TILE,
    VIEW_FAR = 20 * TILE,
    VIEW_HALF_WIDTH = 6 * TILE,
    WINDOW_ROWS = 11, // of tile corners, from far to near
    WINDOW_COLUMNS = 13,
};

// The camera rises with the ship, but never sinks below y = 0.
static inline vec3 camera_following(vec3 ship) {
    return (vec3){ship.x, min32(ship.y, 0), wrap_add(ship.z, VIEW_FAR - VIEW_SHIP)};
}

static inline vec3 view_position(vec3 camera, vec3 world) {
    return vec_add(vec_sub(world, camera), (vec3){0, 0, VIEW_FAR});
}

// The place on the ground straight below a view position.
static inline vec3 view_shadow(vec3 camera, vec3 view) {
    fixed x = wrap_add(view.x, camera.x);
    fixed z = wrap_add(view.z, wrap_sub(camera.z, VIEW_FAR));
    return (vec3){view.x, wrap_sub(original_altitude(x, z), camera.y), view.z};
}

// Corners lie on whole tiles in z, but half-way across them in x.
static inline vec3 window_corner(vec3 camera, int row, int column) {
    fixed x = wrap_add(tile_start(camera.x), column * TILE - 11 * (TILE / 2));
    fixed z = wrap_sub(tile_start(camera.z), row * TILE);
    return (vec3){x, original_altitude(x, z), z};
}

// The map cell in which a corner lies, which is cheaper to find than its altitude.
static inline uint32_t window_cell(vec3 camera, int row, int column) {
    uint8_t x = (uint8_t)((int)tile_index(camera.x) + column - WINDOW_COLUMNS / 2);
    uint8_t z = (uint8_t)((int)tile_index(camera.z) - row);
    return (uint32_t)z * LANDER_WORLD_TILES + x;
}

#endif
