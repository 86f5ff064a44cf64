// The two levels of assist. Each is called only while the ship is whole.
#ifndef LANDER_PILOT_LEVELS_H
#define LANDER_PILOT_LEVELS_H

#include "pilot/assist.h"
#include "pilot/gunsight.h"

lander_input steady_choose(assist_memory *memory, const flight *ship, intent wish);
lander_input full_choose(assist_memory *memory, const flight *ship, intent wish);

// What the full assist would shoot if fire were held.
bool full_lock(const assist_memory *memory, const flight *ship, gun_lock *lock);

// How far the stick is pushed: 0 near the centre, and 1 at the edge and in the corners.
static inline float intent_push(intent wish) {
    const float slack = 24;
    return linearstep(slack, LANDER_STICK_CENTRE - 1, flat_length((flat){wish.x, wish.y}));
}

static inline intent intent_towards(float bearing, float share) {
    flat stick = flat_scale(flat_towards(bearing), share * (LANDER_STICK_CENTRE - 1));
    return (intent){.x = (int16_t)stick.x, .y = (int16_t)stick.z};
}

// The bearing of the stick, or the last that it had.
static inline float follow_stick(assist_memory *memory, intent wish) {
    if (intent_push(wish) > 0)
        memory->nose = (int32_t)heading_of_bearing(flat_bearing((flat){wish.x, wish.y}));
    return bearing_of_heading((angle)memory->nose);
}

#endif
