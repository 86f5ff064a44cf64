#include "pilot/assist.h"

#include "pilot/levels.h"
#include "pilot/quarry.h"

enum { GAME_BUTTONS = LANDER_FIRE | LANDER_HOVER | LANDER_THRUST };

// Level and pointing right, as a new ship stands. A new life's first tick is flown with an input
// that was chosen while the wreck still burned.
static const lander_input AT_REST = {LANDER_STICK_CENTRE + 16, LANDER_STICK_CENTRE, 0};

static uint16_t raw_axis(int deflection) {
    return (uint16_t)clamp32(LANDER_STICK_CENTRE + deflection, 0, LANDER_STICK_MAX);
}

static lander_input choose_flight(lander_assist level, assist_memory *memory,
                                  const simulation_status *status, intent wish) {
    if (level == LANDER_ASSIST_OFF) {
        *memory = (assist_memory){.nose = (int32_t)status->ship.heading};
        return (lander_input){raw_axis(wish.x), raw_axis(wish.y), wish.buttons & GAME_BUTTONS};
    }
    if (status->phase != LANDER_PHASE_FLY) {
        *memory = (assist_memory){0};
        return AT_REST;
    }
    flight ship = flight_of(status);
    return level == LANDER_ASSIST_STEADY ? steady_choose(memory, &ship, wish)
                                         : full_choose(memory, &ship, wish);
}

// Invasion's weapons cost no points, so no level comes between them and the player.
lander_input assist_choose(lander_assist level, assist_memory *memory,
                           const simulation_status *status, intent wish) {
    lander_input input = choose_flight(level, memory, status, wish);
    if (status->invasion)
        input.buttons |= wish.buttons & (LANDER_FIRE | LANDER_MISSILE | LANDER_BLAST);
    return input;
}

bool assist_is_refuelling(const assist_memory *memory, const simulation_status *status) {
    return memory->forced && status->is_parked;
}

bool assist_lock(lander_assist level, const assist_memory *memory, const simulation_status *status,
                 lander_vec3 *target) {
    const enemy *quarry = quarry_of(status);
    if (quarry) {
        *target = quarry->body.position;
        return true;
    }
    flight ship = flight_of(status);
    gun_lock lock;
    if (level != LANDER_ASSIST_FULL || status->phase != LANDER_PHASE_FLY ||
        !full_lock(memory, &ship, &lock))
        return false;
    *target = lock.target;
    return true;
}
