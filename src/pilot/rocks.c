#include "pilot/rocks.h"

enum { FORESIGHT_TICKS = 45, ESCAPES = 8 };
// Distances are the greatest along any axis, and a rock hits at 1.
static const float BERTH = 1.5F, NEAR_MISS = 2, FAR_ENOUGH = 3;
static const float AGILITY = 0.04F; // the share of a change of velocity that a tick achieves

// Takes the ground to be flat, for the bounce, and the ship to keep its height.
static float closest_pass(const flight *ship, flat course, const lander_particle *rock) {
    vec3 position = ship->status->ship.position;
    flat offset = flat_between(position, rock->position);
    flat drift = {in_tiles(rock->velocity.x), in_tiles(rock->velocity.z)};
    flat velocity = ship->velocity;
    float depth = in_tiles(wrap_sub(rock->position.y, position.y));
    float fall = in_tiles(rock->velocity.y);
    float closest = FAR_ENOUGH;
    for (int tick = min32(FORESIGHT_TICKS, rock->life); tick > 0; tick--) {
        velocity = flat_add(velocity, flat_scale(flat_sub(course, velocity), AGILITY));
        offset = flat_add(offset, flat_sub(drift, velocity));
        depth += fall;
        fall += ship->gravity;
        if (depth > ship->height) {
            depth = ship->height;
            drift = flat_scale(drift, 0.5F);
            fall /= -2;
        }
        if (fabsf(depth) < closest)
            closest =
                lesser(closest, greater(fabsf(depth), greater(fabsf(offset.x), fabsf(offset.z))));
    }
    return closest;
}

static float clearance(const flight *ship, flat course) {
    const simulation_status *status = ship->status;
    float least = FAR_ENOUGH;
    for (uint32_t i = 0; i < status->particle_count; i++)
        if (status->particles[i].kind == LANDER_PARTICLE_ROCK)
            least = lesser(least, closest_pass(ship, course, &status->particles[i]));
    return least;
}

bool rock_nears(const flight *ship) {
    return clearance(ship, ship->velocity) < NEAR_MISS;
}

// Waiting is best if it is safe. Of two ways to flee that are about as good, the one nearer the
// nose is quicker, and stops the ship dithering.
bool rock_avoid(const flight *ship, flat *velocity) {
    if (clearance(ship, *velocity) >= BERTH)
        return false;
    *velocity = (flat){0, 0};
    if (clearance(ship, *velocity) >= BERTH)
        return true;
    float best = -INFINITY;
    for (int i = 0; i < ESCAPES; i++) {
        float bearing = (float)i * 2 * HALF_TURN / ESCAPES;
        flat escape = flat_scale(flat_towards(bearing), TOP_SPEED);
        float turn = fabsf(turn_between(ship->bearing, bearing));
        float merit = clearance(ship, escape) - turn / HALF_TURN;
        if (merit > best) {
            best = merit;
            *velocity = escape;
        }
    }
    return true;
}
