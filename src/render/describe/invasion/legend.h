// The names, colours and outlines by which Invasion's things are known, in the world and on the
// gauges alike.
#ifndef LANDER_RENDER_DESCRIBE_INVASION_LEGEND_H
#define LANDER_RENDER_DESCRIBE_INVASION_LEGEND_H

#include "modes/invasion/game.h"
#include "render/scene.h"

enum { HALF_OUTLINE = 8, OUTLINE_POINTS = 2 * HALF_OUTLINE, LAND_SHADES = 4 };

// Every colour here is 0xRRGGBB.
enum { BLIGHT_COLOUR = 0xE81858, CURE_COLOUR = 0xB8FF70, DANGER_COLOUR = 0xFF3820 };
enum { VILLAGER_COLOUR = 0xFFFFFF, BOULDER_COLOUR = 0xC8B090, WEAK_COLOUR = 0xFFB020 };

// The way in between a boss's fences, and how far that runs to each side of it, in tiles.
enum { LANE_COLOUR = 0x50D8FF, LANE_LENGTH = 22 };

typedef struct {
    char name[12];
    uint32_t colour;
    int8_t half_outline[HALF_OUTLINE][2]; // the right side from the top down, in tenths
} enemy_look;

typedef struct {
    char name[12];
    uint8_t skies[ISLAND_WAVES]; // a sky_kind for each wave
    uint32_t land[LAND_SHADES];  // from the shore to the heights
    uint32_t foliage;
    world_kind world; // whose colours the land has in rules 2
} island_look;

extern const enemy_look ENEMY_LOOKS[ENEMY_KINDS];
extern const uint32_t DROP_COLOURS[DROP_KINDS];

uint32_t gain_colour(gain_kind gain);

// As render/icon.h writes one. Only the gains of a family have any, and the rest give "".
const char *gain_icon(gain_kind gain);

// `island` counts from 0, and the four come round again.
const island_look *island_look_of(int32_t rules, int32_t island);

static inline const island_look *look_of_island(const invasion *game) {
    return island_look_of(game->setup.rules, invasion_island(game));
}

// The last fight is by night. Once it is won, day breaks on an island that has turned green.
enum { SUNRISE_TICKS = 3 * ONE_SECOND };

static inline bool has_sun_risen(const invasion *game) {
    return is_modern(game) && game->stage == STAGE_ENDING && game->stage_ticks >= SUNRISE_TICKS;
}

static inline const island_look *look_of_land(const invasion *game) {
    return island_look_of(game->setup.rules, has_sun_risen(game) ? 0 : invasion_island(game));
}

// A corner of a kind's outline, from -1 to 1, with z down the page. OUTLINE_POINTS of them go
// clockwise round it, and a fan of triangles from (0, 0) fills it.
flat enemy_outline(enemy_kind kind, int corner);

#endif
