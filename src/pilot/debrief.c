#include "pilot/debrief.h"

#include <stdio.h>

#include "pilot/dossiers.h"
#include "pilot/flight.h"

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

void crash_describe(crash_kind kind, const lander_ship *ship, char cause[CRASH_CAUSE_SIZE]) {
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
    if (kind >= CRASH_NO_SHIELD)
        snprintf(cause, CRASH_CAUSE_SIZE, "%s, with no shield left. The pad repairs it.",
                 ENEMY_DOSSIERS[kind - CRASH_NO_SHIELD].blow);
    else if (kind == CRASH_PAD)
        explain_pad(ship, cause);
    else
        snprintf(cause, CRASH_CAUSE_SIZE, "%s", CAUSES[kind]);
}

bool crash_explain(const simulation_status *status, char cause[CRASH_CAUSE_SIZE]) {
    if (status_count_events(status, LANDER_EVENT_CRASH) == 0)
        return false;
    crash_describe(crash_kind_of(status), &status->ship, cause);
    return true;
}
