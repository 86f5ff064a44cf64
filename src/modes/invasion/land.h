// What the land and the solids of an island stand in the way of, under either rules; and the
// shaping of the islands of rules 2.
#ifndef LANDER_MODES_INVASION_LAND_H
#define LANDER_MODES_INVASION_LAND_H

#include "modes/invasion/game.h"

static inline vec3 ground_below(const invasion *game, vec3 place) {
    place.y = is_modern(game) ? relief_altitude(&game->relief, place.x, place.z)
                              : terrain_altitude(&game->land, place.x, place.z);
    return place;
}

// The same, or the top of a solid that stands by that place.
vec3 crest_below(const invasion *game, vec3 place);

// Whether a step ends in a solid, or passes through one.
bool land_stops(const invasion *game, vec3 end, vec3 step);

// Whether no hill and no solid stands between two places.
bool is_in_sight(const invasion *game, vec3 start, vec3 end);

static inline void land_look_round(surroundings *around, const invasion *game, vec3 place,
                                   fixed reach) {
    surroundings_gather(around, &game->relief, &game->blocks, 0, place, reach);
}

// A gorge winds right round the pad, and this many cuts lead into it.
enum { GORGE_RADIUS = 53 * TILE, GORGE_CUTS = 6 };

// The middle of its water, at some angle round the pad.
vec3 gorge_place(angle along);

// The angle of the cut that is nearest to a place.
angle gorge_cut_near(vec3 place);

// Makes `land`, `blocks` and `tops`, and with `has_relief` false the relief as well.
void land_raise(invasion *game, lander_random random, bool has_relief);

#endif
