// Where the player should make for next.
#ifndef LANDER_APP_HUD_GOAL_H
#define LANDER_APP_HUD_GOAL_H

#include "modes/simulation.h"

typedef enum { AIM_NONE, AIM_RING, AIM_TARGET, AIM_PAD } aim_kind;

typedef struct {
    aim_kind kind;
    vec3 place;
} flight_goal;

// A challenge's next step, and of several targets the nearest; Invasion's gates; or the pad, if the
// ship needs it or `is_homing`.
flight_goal goal_of(const simulation_status *status, bool is_homing);

// NULL unless a challenge is under way.
static inline const challenge_step *step_due(const simulation_status *status) {
    return status->course ? challenge_next_step(status->course, status->progress) : NULL;
}

static inline vec3 pad_middle(const terrain *land) {
    return (vec3){land->pad_size / 2, land->pad_level, land->pad_size / 2};
}

#endif
