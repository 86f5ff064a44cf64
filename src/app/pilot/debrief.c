#include "app/pilot/debrief.h"

#include <stdio.h>

#include "app/pilot/home.h"

enum { LONGEST_FALL = 600 };          // ticks
static const float HULL_REACH = 1.3F; // no point of it is further from the middle
// A rock hits within a tile, and may have moved once more since.
static const float ROCK_REACH = 1.05F;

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

bool landing_judge(const lander_ship *before, const simulation_status *status,
                   landing_grade *grade) {
    static const landing_grade GRADES[] = {
        {"Perfect", 3, 0.3F}, {"Smooth", 2, 0.55F}, {"Firm", 1, 0.8F}, {"Rough", 0, INFINITY}};
    if (status->phase != LANDER_PHASE_FLY ||
        status_count_events(status, LANDER_EVENT_LANDING) == 0 ||
        before->position.y == status->ship.position.y)
        return false;
    // Landing wiped the velocity, so the tick's move is made again.
    lander_ship arriving = *before;
    ship_move(&arriving, orientation_from(status->ship.pitch, status->ship.heading).belly,
              status->burn, status->gravity);
    const landing_grade *earned = GRADES;
    while (share_of_safe_speed(&arriving) >= earned->speed)
        earned++;
    *grade = (landing_grade){earned->word, earned->stars, share_of_safe_speed(&arriving)};
    return true;
}

static bool is_by_rock(const simulation_status *status) {
    for (uint32_t i = 0; i < status->particle_count; i++) {
        const lander_particle *rock = &status->particles[i];
        point gap = point_from(vec_sub(rock->position, status->ship.position));
        point step = point_from(rock->velocity);
        if (rock->kind == LANDER_PARTICLE_ROCK && fabsf(gap.x) < ROCK_REACH + fabsf(step.x) &&
            fabsf(gap.y) < ROCK_REACH + 2 * fabsf(step.y) &&
            fabsf(gap.z) < ROCK_REACH + fabsf(step.z))
            return true;
    }
    return false;
}

// NULL if the ship's middle is in nothing that stands.
static const char *obstacle(const simulation_status *status) {
    vec3 middle = status->ship.position;
    uint8_t code = status->map[scenery_cell(middle.x, middle.z)];
    if (!scenery_is_standing(code) ||
        !scenery_reaches(middle.y, status_altitude(status, middle) - SHIP_LEGS))
        return NULL;
    switch (scenery_shape(code)) {
    case LANDER_SHAPE_ROCKET: return "a rocket";
    case LANDER_SHAPE_GAZEBO:
    case LANDER_SHAPE_HOUSE: return "a building";
    default: return "a tree";
    }
}

static void explain_pad(const flight *ship, char cause[CRASH_CAUSE_SIZE]) {
    float speed = share_of_safe_speed(&ship->status->ship);
    int tenths = (int)(speed * 10 + 0.5F);
    if (speed < 1)
        snprintf(cause, CRASH_CAUSE_SIZE,
                 "You touched the pad tilted by %d degrees. Keep level near the ground.",
                 (int)(fabsf(ship->tilt) / DEGREE + 0.5F));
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

bool crash_explain(const simulation_status *status, char cause[CRASH_CAUSE_SIZE]) {
    if (status_count_events(status, LANDER_EVENT_CRASH) == 0)
        return false;
    flight ship = flight_of(status);
    vec3 middle = status->ship.position;
    bool is_sea = status_altitude(status, middle) == status->terrain->sea_level;
    if (obstacle(status))
        snprintf(cause, CRASH_CAUSE_SIZE, "You flew into %s.", obstacle(status));
    else if (is_by_rock(status))
        snprintf(cause, CRASH_CAUSE_SIZE, "A falling rock hit you.");
    else if (status->fuel == 0)
        snprintf(cause, CRASH_CAUSE_SIZE, "You ran out of fuel.");
    else if (terrain_is_pad(status->terrain, middle.x, middle.z))
        explain_pad(&ship, cause);
    else if (home_distance_from_edge(&ship, ship.place) < HULL_REACH)
        snprintf(cause, CRASH_CAUSE_SIZE, "You clipped the edge of the pad.");
    else
        snprintf(cause, CRASH_CAUSE_SIZE, "You hit the %s. Only the pad is safe to land on.",
                 is_sea ? "sea" : "ground");
    return true;
}
