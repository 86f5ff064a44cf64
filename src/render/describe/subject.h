// What the parts of describe/ work from, whether it came from a simulation or from the public
// calls.
#ifndef LANDER_RENDER_DESCRIBE_SUBJECT_H
#define LANDER_RENDER_DESCRIBE_SUBJECT_H

#include "modes/simulation.h"
#include "render/scene.h"

typedef struct {
    simulation_status status; // with the ship as it is to be drawn
    float fraction;           // of the way to the next tick
    float flame;              // from 0 to 1
    const wreck *last_wreck;
    // AFTERMATH_BLASTS of them. Where they are not known this is NULL, and the rules' own sparks
    // and debris are drawn in their place.
    const blast *blasts;
    bool is_calm;
    const recent_events *recent; // NULL where it is not known, which is never in a challenge
} subject;

// How an obstacle stands to the line of sight from the eye to a target.
typedef struct {
    float along, aside;
    float short_by; // how much further on the target is
} sight_line;

static inline sight_line sight_line_to(point target, point obstacle) {
    point way = point_unit(target);
    float along = point_dot(obstacle, way);
    return (sight_line){along, point_length(point_along(obstacle, way, -along)),
                        point_length(target) - along};
}

// In ticks.
static inline float age_of(const subject *shown, uint32_t clock) {
    return (float)(shown->status.clock - clock) + shown->fraction;
}

#endif
