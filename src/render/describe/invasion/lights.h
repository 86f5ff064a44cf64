// The few strokes of which Invasion's effects are made.
#ifndef LANDER_RENDER_DESCRIBE_INVASION_LIGHTS_H
#define LANDER_RENDER_DESCRIBE_INVASION_LIGHTS_H

#include "render/describe/invasion/battle.h"

static const rgb WHITE = {255, 255, 255};

// Goes steadily from 0 to 1, again and again. `ticks` is a power of two.
float cycle(const render_scene *scene, int ticks);

// The same, but it goes smoothly there and back.
float throb(const render_scene *scene, int ticks);

point point_raised(point place, float height);
pose pose_scaled(pose stance, float size);
pose pose_spun(pose stance, float turns);  // about its own upright
pose pose_leant(pose stance, float turns); // nose down
pose pose_upright(point origin, float size);

// Tips a pose forwards, so that its top points where its nose did.
pose pose_tipped(pose stance);

// How much to enlarge a thing that must still be made out from afar.
float far_boost(point place);

// It fades where it would hide the ship, and before the eye can pass through it.
void add_model(const battle *view, const mesh *model, pose stance, unsigned flags, scene_tint tint);
void add_glow(render_scene *scene, point middle, float radius, rgb colour, float opacity);

// A glow with a white heart and a body of its own, so that it shows against a bright sky too.
void add_orb(render_scene *scene, point middle, point stretch, float radius, rgb colour,
             float opacity);

void add_pool(render_scene *scene, point over, float radius, rgb colour, float opacity);
void add_beam(render_scene *scene, point start, point end, float width, rgb colour, float opacity);
void add_stroke(render_scene *scene, point start, point end, float width, rgb colour,
                float opacity);

// A circle through the ends of a pose's x and z.
void add_hoop(render_scene *scene, pose plane, float width, rgb colour, float opacity);

// One that faces the eye.
void add_halo(render_scene *scene, point middle, float radius, rgb colour, float opacity);

// Streaks that fly out all round and sag, as `spent` goes from 0 to 1.
void add_starburst(render_scene *scene, point middle, float reach, rgb colour, float spent,
                   uint32_t luck);

// Smoke behind a thing that moves.
void add_smoke_trail(render_scene *scene, point source, point velocity, float size);

#endif
