// All that is worked out once for a picture, before its bands are drawn.
#ifndef LANDER_RENDER_HORIZON_STAGE_H
#define LANDER_RENDER_HORIZON_STAGE_H

#include "render/horizon/sprites.h"

typedef struct {
    point middle, reach; // a box round the shape
} extent;

typedef struct {
    const lander_moment *moment;
    const lander_shapes *shapes;
    extent extents[LANDER_SHAPE_COUNT];
    float fraction; // of a tick, by which to move the particles on
    float time;     // in ticks; it wraps after TIME_LOOP
    lens through;
    air dusk;
    box ship_area; // empty when there is no ship
    ground land;
    sprite_list sprites;
    pixel backdrop[LANDER_HORIZON_MAX_LONG];
} stage;

enum { TIME_LOOP = 1 << 12 };

void stage_set(stage *set, const world_tables *tables, lander_canvas canvas,
               const lander_moment *moment, const lander_shapes *shapes, int distance);

// `stance` is in the world as the rules have it; these add the sag, the haze and the fading.
void stage_add_shape(stage *set, lander_shape_id id, pose stance, float opacity);

typedef struct {
    point middle;  // as seen from the eye
    point stretch; // it reaches this much further than its radius, both ways
    float radius;
    float core; // the part of the radius that a hard body fills
    float mist; // or how solid a soft one is, at most
    rgb body, glow;
    float opacity;
} puff;

void stage_add_puff(stage *set, const puff *what);

// The same, lying flat on the ground below its middle.
void stage_add_patch(stage *set, const puff *what);

// The parts of the cast, in scenery.c and effects.c.
void stage_add_scenery(stage *set, int distance);
void stage_add_particles(stage *set);
void stage_add_flame(stage *set, const pose *ship);
void stage_add_blast(stage *set);
void stage_add_smoulder(stage *set, point foot, uint32_t seed, float opacity);

#endif
