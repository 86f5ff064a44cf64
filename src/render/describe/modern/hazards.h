// How vents, winds and the lamps of shutters look.
#ifndef LANDER_RENDER_DESCRIBE_MODERN_HAZARDS_H
#define LANDER_RENDER_DESCRIBE_MODERN_HAZARDS_H

#include "render/describe/describe.h"

// A course's clock stands still before the start and after the finish.
static inline float hazard_fraction(const scene_source *source) {
    const simulation_status *status = &source->status;
    return status->progress->ticks > 0 && status->progress->outcome == OUTCOME_UNFINISHED
               ? source->fraction
               : 0;
}

// Moves a shutter on to where it is between two ticks, and adds its lamps.
void describe_shutter(render_scene *scene, const scene_source *source, const solid_block *solid,
                      scene_block *shown);

void describe_hazards(render_scene *scene, const scene_source *source);

// What a load that is slung into a volcano sets off. `age` is in ticks.
void describe_eruption(render_scene *scene, point middle, float radius, float age);

#endif
