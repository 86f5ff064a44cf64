// Fire, smoke and flying pieces, from which the pictures of every mode are made.
#ifndef LANDER_RENDER_DESCRIBE_EFFECTS_H
#define LANDER_RENDER_DESCRIBE_EFFECTS_H

#include "render/scene.h"

// Sparks, fireballs and smoke, for explosions of any cause. Each is a function of its age in ticks,
// so nothing is remembered between pictures. `seed` makes one unlike another.

enum { EXPLOSION_TICKS = 24 };

// `heat` runs from 0, a dull red, to 1, which is white.
rgb fire_glow(float heat);

// Wanders between 0 and 1, to a new value twice a tick.
float fire_flicker(const render_scene *scene, uint32_t seed);

// Goes steadily from 0 to 1, again and again. `ticks` is a power of two.
float cycle(const render_scene *scene, int ticks);

// The same, but it goes smoothly there and back.
float throb(const render_scene *scene, int ticks);

// Somewhere in a cube from -1 to 1.
point scatter(uint32_t seed);

// One of `count` things that are given off in turn for ever, each lasting `ticks`, a power of two.
typedef struct {
    float age;      // from 0 to 1
    float presence; // it fades in quickly and out slowly
    uint32_t seed;
} stream_item;

stream_item stream_item_of(const render_scene *scene, int ticks, int index, int count);

// `heading` is how it moves in a tick.
void describe_spark(render_scene *scene, point place, point heading, float heat);

typedef struct {
    point middle;
    float size; // about its radius: 1 for a tree
    float age;
    uint32_t seed;
    bool is_calm; // it begins without a flash
} explosion;

void describe_explosion(render_scene *scene, const explosion *bang);

// How hard it shakes the camera of a ship that is `offset` away, up to 1.
float explosion_jolt(vec3 offset, float size, float age);

// A small fire that goes on burning, under a column of smoke. `strength` runs from 0 to 1.
void describe_blaze(render_scene *scene, point foot, float strength, uint32_t seed);

// It is thrown up and out to about `size`, and flutters down.
void describe_confetti(render_scene *scene, point middle, float size, float age, uint32_t seed);

enum { SPLINTER_TICKS = 45 };

typedef struct {
    const mesh *model;
    pose stance;    // as it was when it broke
    point velocity; // the same, in tiles a tick
    float age;
    uint32_t seed;
} breakage;

// Each face flies off by itself, and is gone after SPLINTER_TICKS.
void describe_splinters(render_scene *scene, const breakage *broken);

// It breaks into a few large parts, which scorch and stay where they fall, unless in the sea.
void describe_wreckage(render_scene *scene, const breakage *broken, scene_tint tint);

// Where the middle of the wreckage is.
point wreckage_middle(const render_scene *scene, const breakage *broken);

bool is_over_sea(const render_scene *scene, point place);

void add_stroke(render_scene *scene, point start, point end, float width, rgb colour,
                float opacity);

// A circle through the ends of a pose's x and z.
void add_hoop(render_scene *scene, pose plane, float width, rgb colour, float opacity);

// One that faces the eye.
void add_halo(render_scene *scene, point middle, float radius, rgb colour, float opacity);

static inline float bubble_radius(float struck) {
    return 1.35F + 0.25F * struck;
}

// A shield round a ship. It swells and whitens as `struck` goes from 0 to 1.
void describe_bubble(render_scene *scene, point middle, rgb colour, float strength, float struck);

// `power` runs from 0 to 1.
void describe_flame(render_scene *scene, const pose *ship, float power);

#endif
