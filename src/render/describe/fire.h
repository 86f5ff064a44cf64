// Sparks, fireballs and smoke, for explosions of any cause. Each is a function of its age in ticks,
// so nothing is remembered between pictures. `luck` makes one unlike another.
#ifndef LANDER_RENDER_DESCRIBE_FIRE_H
#define LANDER_RENDER_DESCRIBE_FIRE_H

#include "render/scene.h"

enum { EXPLOSION_TICKS = 24 };

// `heat` runs from 0, a dull red, to 1, which is white.
rgb fire_glow(float heat);

// Wanders between 0 and 1, to a new value twice a tick.
float fire_flicker(const render_scene *scene, uint32_t luck);

// Somewhere in a cube from -1 to 1.
point scatter(uint32_t luck);

// One of `count` things that are given off in turn for ever, each lasting `ticks`, a power of two.
typedef struct {
    float age;      // from 0 to 1
    float presence; // it fades in quickly and out slowly
    uint32_t luck;
} stream_item;

stream_item stream_item_of(const render_scene *scene, int ticks, int index, int count);

// `heading` is how it moves in a tick.
void describe_spark(render_scene *scene, point place, point heading, float heat);

typedef struct {
    point middle;
    float size; // about its radius: 1 for a tree
    float age;
    uint32_t luck;
    bool is_calm; // it begins without a flash
} explosion;

void describe_explosion(render_scene *scene, const explosion *bang);

// A small fire that goes on burning, under a column of smoke. `strength` runs from 0 to 1.
void describe_blaze(render_scene *scene, point foot, float strength, uint32_t luck);

#endif
