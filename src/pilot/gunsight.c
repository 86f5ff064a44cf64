#include "pilot/gunsight.h"

#include "world/ship.h"

// Finding scenery to shoot, and the attitude from which a bullet will hit it.

enum { RANGE = 10, REFINEMENTS = 4 };
static const float CONE = 25 * DEGREE; // either side: eight keyboard directions cover all
static const float WIDEST_LEAD =
    45 * DEGREE; // how far the nose may be drawn aside, to allow for drift
static const float HIGHEST_AIM = -4 * DEGREE, LOWEST_AIM = 50 * DEGREE;
static const float TURN_WORTH_A_TILE = 4 * DEGREE; // in choosing between targets
static const float MARK_WORTH = 90 * DEGREE, NEAR_ENOUGH = 7 * DEGREE;
static const float TARGET_HEIGHT = 0.8F;
static const float MUZZLE_SPEED = 0x1p31F / (float)TILE / (1 << SHIP_MUZZLE_SPEED_BITS);
static const float BULLET_TICKS = 18;

bool gunsight_spot(const flight_state *ship, int across, int ahead, flat *offset) {
    vec3 position = ship->status->ship.position;
    vec3 middle = {wrap_add(tile_start(position.x), across * TILE + TILE / 2), 0,
                   wrap_add(tile_start(position.z), ahead * TILE + TILE / 2)};
    if (!scenery_is_standing(ship->status->map[scenery_cell(middle.x, middle.z)]))
        return false;
    *offset = flat_between(position, middle);
    const terrain *land = ship->status->terrain;
    return terrain_altitude(land, middle.x, tile_start(middle.z)) != land->sea_level;
}

// A bullet starts a tile along the nose, keeps the ship's velocity, and falls. Where to point
// depends on its time of flight and that on where it points, so each guess refines the other.
bool gunsight_aim(const flight_state *ship, flat offset, attitude *aim) {
    float depth = flight_height_over(ship, offset) - TARGET_HEIGHT;
    float ticks = 0;
    flat reach = offset;
    float dip = depth;
    for (int i = 0; i < REFINEMENTS; i++) {
        float needed = greater(sqrtf(flat_dot(reach, reach) + dip * dip) - 1, 0) / MUZZLE_SPEED;
        ticks = (ticks + needed) / 2;
        reach = flat_sub(offset, flat_scale(ship->velocity, ticks + 1));
        dip = depth + ticks * (ship->climb - ship->gravity * (ticks + 1) / 2);
    }
    *aim = (attitude){flat_bearing(reach), slope_angle(dip, flat_length(reach))};
    return ticks <= BULLET_TICKS && aim->tilt >= HIGHEST_AIM && aim->tilt <= LOWEST_AIM;
}

bool gunsight_is_laid(const flight_state *ship, attitude aim) {
    return fabsf(turn_between(ship->bearing, aim.bearing)) < NEAR_ENOUGH &&
           fabsf(ship->tilt - aim.tilt) < NEAR_ENOUGH;
}

static bool is_marked(const simulation_status *status, vec3 place) {
    for (int32_t i = 0; status->course && i < status->course->step_count; i++) {
        const challenge_step *step = &status->course->steps[i];
        if (scenery_cell(step->x, step->z) == scenery_cell(place.x, place.z) &&
            challenge_marks(status->course, status->progress, status->map, i))
            return true;
    }
    return false;
}

// The lower the better, and infinite for what cannot be hit.
static float awkwardness(const flight_state *ship, float bearing, flat offset, gun_lock *lock) {
    float aside = fabsf(turn_between(bearing, flat_bearing(offset)));
    if (aside > CONE || !gunsight_aim(ship, offset, &lock->aim) ||
        fabsf(turn_between(bearing, lock->aim.bearing)) > WIDEST_LEAD)
        return INFINITY;
    lock->target = vec_raise(flight_ground_under(ship, offset), (fixed)(TARGET_HEIGHT * TILE));
    return aside + TURN_WORTH_A_TILE * flat_length(offset) -
           (is_marked(ship->status, lock->target) ? MARK_WORTH : 0);
}

bool gunsight_lock(const flight_state *ship, float bearing, gun_lock *lock) {
    float best = INFINITY;
    for (int ahead = -RANGE; ahead <= RANGE; ahead++) {
        for (int across = -RANGE; across <= RANGE; across++) {
            flat offset;
            gun_lock candidate;
            if (!gunsight_spot(ship, across, ahead, &offset))
                continue;
            float cost = awkwardness(ship, bearing, offset, &candidate);
            if (cost < best) {
                best = cost;
                *lock = candidate;
            }
        }
    }
    return best < INFINITY;
}

// Following bullets ahead of time, so that a pilot wastes none.

static bool will_hit(const simulation_status *status, lander_particle bullet, vec3 target) {
    while (--bullet.life > 0) {
        bullet.position = vec_add(bullet.position, bullet.velocity);
        bullet.velocity.y += status->gravity;
        fixed ground = status_altitude(status, bullet.position);
        uint32_t cell = scenery_cell(bullet.position.x, bullet.position.z);
        if (scenery_reaches(bullet.position.y, ground) && status->map[cell] != SCENERY_EMPTY)
            return cell == scenery_cell(target.x, target.z);
        if (bullet.position.y > ground)
            return false;
    }
    return false;
}

bool target_is_doomed(const simulation_status *status, vec3 target) {
    for (uint32_t i = 0; i < status->particle_count; i++)
        if (status->particles[i].kind == LANDER_PARTICLE_BULLET &&
            will_hit(status, status->particles[i], target))
            return true;
    return false;
}

bool shot_would_hit(const simulation_status *status, lander_input input, vec3 target) {
    lander_ship ship = status->ship;
    stick_steer(&ship, input);
    lander_orientation axes = orientation_from(ship.pitch, ship.heading);
    ship_move(&ship, axes.belly, input.buttons, status->gravity);
    lander_particle bullet;
    uint32_t count = 0;
    ship_shoot(&ship, axes.nose,
               &(particle_pool){.particles = &bullet, .count = &count, .capacity = 1});
    return will_hit(status, bullet, target);
}
