// The steady assist: the stick is still tilt and the buttons still engines, but tamed.
#include "pilot/attitude.h"
#include "pilot/home.h"
#include "pilot/levels.h"
#include "pilot/lift.h"

// Hover can still carry the ship at this tilt, in the first gravity.
static const float STEEPEST = 36 * DEGREE;

// The share of the engine's strength on which the cushion counts to stop a fall.
static const float CUSHION_EFFORT = 0.4F;

// Thrust that the player did not ask for, where the ground or scenery would otherwise be hit.
static uint8_t cushion(const flight *ship) {
    if (ship->status->is_parked)
        return 0;
    float room = ship->height - LOWEST_SAFE_HEIGHT;
    float braking = CUSHION_EFFORT * (THRUST * cosine_of(STEEPEST) - ship->gravity);
    float stoppable = -sqrtf(2 * greater(braking * room, 0));
    bool landing = home_is_below(ship) && slow_enough_to_land(ship);
    float gentle = landing ? climb_to_land(ship) : climb_to_hold(ship, LOWEST_SAFE_HEIGHT);
    return engines_for(ship, room > 0 ? greater(gentle, stoppable) : gentle);
}

lander_input steady_choose(assist_memory *memory, const flight *ship, intent wish) {
    *memory = (assist_memory){.nose = memory->nose};
    attitude wanted = {follow_stick(memory, wish), STEEPEST * intent_push(wish)};
    lander_input input = attitude_stick(ship, wanted);
    input.buttons = cushion(ship) | (wish.buttons & (LANDER_FIRE | LANDER_HOVER | LANDER_THRUST));
    return input;
}
