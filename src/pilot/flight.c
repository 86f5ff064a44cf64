#include "pilot/flight.h"

#define RADIANS_PER_UNIT (HALF_TURN / 0x1p31F)

// Wraps, as the game's lengths and angles do.
static int32_t wrapped(float units) {
    return (int32_t)(uint32_t)(int64_t)units;
}

// The game's headings run clockwise, seen from above.
float bearing_of_heading(angle heading) {
    return -(float)(int32_t)heading * RADIANS_PER_UNIT;
}

angle heading_of_bearing(float bearing) {
    return (angle)wrapped(-bearing / RADIANS_PER_UNIT);
}

vec3 flight_ground_under(const flight *ship, flat offset) {
    vec3 place = ship->status->ship.position;
    place.x = wrap_add(place.x, wrapped(offset.x * (float)TILE));
    place.z = wrap_add(place.z, wrapped(offset.z * (float)TILE));
    place.y = status_altitude(ship->status, place);
    return place;
}

float flight_height_over(const flight *ship, flat offset) {
    return in_tiles(flight_ground_under(ship, offset).y) - in_tiles(ship->status->ship.position.y);
}

flight flight_of(const simulation_status *status) {
    const lander_ship *ship = &status->ship;
    flight seen = {
        .status = status,
        .place = {in_tiles(ship->position.x), in_tiles(ship->position.z)},
        .velocity = {in_tiles(ship->velocity.x), in_tiles(ship->velocity.z)},
        .climb = -in_tiles(ship->velocity.y),
        .tilt = (float)(int32_t)ship->pitch * RADIANS_PER_UNIT,
        .bearing = bearing_of_heading(ship->heading),
        .gravity = in_tiles(max32(status->gravity, 1)),
    };
    seen.height = flight_height_over(&seen, (flat){0, 0});
    return seen;
}
