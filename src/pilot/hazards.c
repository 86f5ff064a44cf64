#include "pilot/hazards.h"

#include <stdio.h>

// Foreseeing where the falling rocks will go.

enum { FORESIGHT_TICKS = 45, ESCAPES = 8 };
// Distances are the greatest along any axis, and a rock hits at 1.
static const float BERTH = 1.5F, NEAR_MISS = 2, FAR_ENOUGH = 3;
static const float AGILITY = 0.04F; // the share of a change of velocity that a tick achieves

// Takes the ground to be flat, for the bounce, and the ship to keep its height.
static float closest_pass(const flight_state *ship, flat course, const lander_particle *rock) {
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

static float clearance(const flight_state *ship, flat course) {
    const simulation_status *status = ship->status;
    float least = FAR_ENOUGH;
    for (uint32_t i = 0; i < status->particle_count; i++)
        if (status->particles[i].kind == LANDER_PARTICLE_ROCK)
            least = lesser(least, closest_pass(ship, course, &status->particles[i]));
    return least;
}

// Waiting is best if it is safe. Of two ways to flee that are about as good, the one nearer the
// nose is quicker, and stops the ship dithering.
bool rock_avoid(const flight_state *ship, flat *velocity) {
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

// Dangers that both the gauges and the sound warn of.

enum { FUEL_NOTICE = 400 }; // half a minute of cruising in the first gravity, 14 s in the last

bool warning_low_fuel(const simulation_status *status) {
    if (status->phase != LANDER_PHASE_FLY || status->is_parked || status->craft)
        return false;
    flight_state ship = flight_state_of(status);
    // A sprint away from the pad eats up the notice sooner.
    float haste = clamp(flat_length(ship.velocity) / TOP_SPEED, 1, SPRINT_SPEED / TOP_SPEED);
    return status->fuel < home_fuel(&ship) + (int32_t)(FUEL_NOTICE * haste);
}

// Whether a rock will pass close to the ship, if the ship holds its course.
bool warning_rock(const simulation_status *status) {
    flight_state ship = flight_state_of(status);
    return status->phase == LANDER_PHASE_FLY && clearance(&ship, ship.velocity) < NEAR_MISS;
}

// What to tell a pilot about meeting the ground: before, and after.

enum { LONGEST_FALL = 600 }; // ticks

static float share_of_safe_speed(const lander_ship *ship) {
    return (float)ship_speed(ship) / SHIP_LANDING_SPEED;
}

bool touchdown_foresee(const simulation_status *status, touchdown *expected) {
    if (status->phase != LANDER_PHASE_FLY || status->is_parked)
        return false;
    lander_ship ship = status->ship;
    int ticks = 0;
    do {
        ship_move(&ship, (vec3){0, 0, 0}, 0, status->gravity);
    } while (++ticks < LONGEST_FALL &&
             ship.position.y <= status_altitude(status, ship.position) - SHIP_LEGS);
    vec3 place = {ship.position.x, status_altitude(status, ship.position), ship.position.z};
    *expected = (touchdown){place, ticks, share_of_safe_speed(&ship),
                            terrain_is_pad(status->terrain, place.x, place.z)};
    return true;
}

landing_grade landing_judge(uint32_t speed) {
    static const landing_grade GRADES[] = {
        {"Perfect", 3, 0.3F}, {"Smooth", 2, 0.55F}, {"Firm", 1, 0.8F}, {"Rough", 0, INFINITY}};
    float share = (float)speed / SHIP_LANDING_SPEED;
    const landing_grade *earned = GRADES;
    while (share >= earned->speed)
        earned++;
    return (landing_grade){earned->word, earned->stars, share};
}

static void explain_pad(const lander_ship *ship, char cause[CRASH_CAUSE_SIZE]) {
    float speed = share_of_safe_speed(ship);
    float tilt = (float)magnitude((int32_t)ship->pitch) * 0x1p-31F * 180;
    int tenths = (int)(speed * 10 + 0.5F);
    if (speed < 1)
        snprintf(cause, CRASH_CAUSE_SIZE,
                 "You touched the pad tilted by %d degrees. Keep level near the ground.",
                 (int)(tilt + 0.5F));
    else if (tenths < 12)
        snprintf(cause, CRASH_CAUSE_SIZE, "You hit the pad at just over the safe speed.");
    else if (tenths < 18)
        snprintf(cause, CRASH_CAUSE_SIZE, "You hit the pad at %d.%d times the safe speed.",
                 tenths / 10, tenths % 10);
    else if (tenths < 25)
        snprintf(cause, CRASH_CAUSE_SIZE, "You hit the pad at twice the safe speed.");
    else
        snprintf(cause, CRASH_CAUSE_SIZE, "You hit the pad at %d times the safe speed.",
                 (tenths + 5) / 10);
}

// A wall is low if a ship at its usual height would have met nothing.
static const char *explain_modern(const simulation *sim) {
    const lander_ship *ship = &sim->visuals.damage.last_wreck.ship;
    const place_layout *layout = &sim->course.layout;
    for (const feature *each = layout->features; each < layout->features + layout->feature_count;
         each++)
        if (vents_burn(layout) && vent_covers(each, ship->position, 0))
            return vent_is_steady(each) ? "That fire never stops. Brake, or turn away."
                                        : "The fire caught you. Wait for a lull, or keep clear.";
    simulation_status status = simulation_status_of(sim);
    fixed height = status_altitude(&status, ship->position) - ship->position.y;
    surroundings around;
    status_look_round(&around, &status, ship->position, SHIP_REACH);
    for (int i = 0; i < around.count; i++)
        if (around.near[i]->shutter > 0 &&
            block_holds(around.near[i], ship->position, (body_size){TILE, 20 * TILE}))
            return "The gate was up. Wait for green lamps, or go over.";
    vec3 above = vec_raise(ship->position, HANDLING->ride - height);
    vec3 beyond = vec_add(above, vec_portion(heading_direction(ship->heading), 5 * TILE));
    bool is_low_wall = height < HANDLING->skim_height &&
                       level_size(ship->velocity) > 3 * (fixed)magnitude(ship->velocity.y) &&
                       !is_blocked(&around, above, (body_size){2 * TILE, HANDLING->size.height}) &&
                       !is_blocked(&around, beyond, HANDLING->size);
    if (is_low_wall)
        return "Too hard a blow. Stop skimming to clear a low wall.";
    const challenge_step *step = challenge_next_step(&sim->course, &sim->progress);
    if (step && step->kind == STEP_GATE && !modern_needs_load(&sim->modern, step)) {
        fixed drop = step_position(step).y - ship->position.y;
        if (drop < -step->radius - TILE)
            return "Too hard a blow. The ring is above you.";
        if (drop > step->radius + TILE)
            return "Too hard a blow. The ring is below you.";
    }
    if (step && step->kind == STEP_SMASH && !modern_needs_load(&sim->modern, step))
        return "Too hard a blow. Fly over the tower, and let the load hit it.";
    return "Too hard a blow. The clock runs on.";
}

void crash_describe(const simulation *sim, char cause[CRASH_CAUSE_SIZE]) {
    static const char *const CAUSES[CRASH_NO_SHIELD] = {
        [CRASH_GROUND] = "You hit the ground. Only the pad is safe to land on.",
        [CRASH_SEA] = "You hit the sea. Only the pad is safe to land on.",
        [CRASH_PAD_EDGE] = "You clipped the edge of the pad.",
        [CRASH_TREE] = "You flew into a tree.",
        [CRASH_BUILDING] = "You flew into a building.",
        [CRASH_ROCKET] = "You flew into a rocket.",
        [CRASH_ROCK] = "A falling rock hit you.",
        [CRASH_NO_FUEL] = "You ran out of fuel.",
    };
    crash_kind kind = sim->visuals.recent.last_crash;
    if (sim->mode == MODE_MODERN)
        snprintf(cause, CRASH_CAUSE_SIZE, "%s", explain_modern(sim));
    else if (kind >= CRASH_NO_SHIELD)
        snprintf(cause, CRASH_CAUSE_SIZE, "%s, with no shield left.",
                 MODE_ASSISTS[sim->mode]->name_blow((int)kind - CRASH_NO_SHIELD));
    else if (kind == CRASH_PAD)
        explain_pad(&sim->visuals.damage.last_wreck.ship, cause);
    else
        snprintf(cause, CRASH_CAUSE_SIZE, "%s", CAUSES[kind]);
}

bool crash_explain(const simulation *sim, char cause[CRASH_CAUSE_SIZE]) {
    simulation_status status = simulation_status_of(sim);
    if (status_count_events(&status, LANDER_EVENT_CRASH) == 0)
        return false;
    crash_describe(sim, cause);
    return true;
}
