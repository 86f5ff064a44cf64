#include "pilot/warnings.h"

#include "pilot/home.h"
#include "pilot/rocks.h"

enum { FUEL_NOTICE = 400 }; // half a minute of cruising in the first gravity, 14 s in the last

bool warning_low_fuel(const simulation_status *status) {
    if (status->phase != LANDER_PHASE_FLY || status->is_parked)
        return false;
    flight ship = flight_of(status);
    // A sprint away from the pad eats up the notice sooner.
    float haste = clamp(flat_length(ship.velocity) / TOP_SPEED, 1, SPRINT_SPEED / TOP_SPEED);
    return status->fuel < home_fuel(&ship) + (int32_t)(FUEL_NOTICE * haste);
}

bool warning_rock(const simulation_status *status) {
    flight ship = flight_of(status);
    return status->phase == LANDER_PHASE_FLY && rock_nears(&ship);
}
