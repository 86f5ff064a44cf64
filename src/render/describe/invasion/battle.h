// What the parts of Invasion's picture work from, and the few strokes of which its effects are
// made.
#ifndef LANDER_RENDER_DESCRIBE_INVASION_BATTLE_H
#define LANDER_RENDER_DESCRIBE_INVASION_BATTLE_H

#include "modes/invasion/tuning.h"
#include "render/describe/describe.h"
#include "render/describe/effects.h"
#include "render/describe/invasion/legend.h"
#include "render/describe/invasion/models.h"
#include "render/describe/modern/look.h"

typedef struct {
    render_scene *scene;
    const scene_source *source;
    const invasion *game;
    const turned_model *models; // by model_id
    const mesh *pack;           // by enemy_kind; one with no faces leaves ours in its place
    mesh_assembly *assembly;
    point ship;
    modern_view modern; // for rules 2
} battle;

// Where a thing has got to since the tick.
point battle_place(const battle *view, vec3 position, vec3 velocity);

// A count of ticks that rises, or one that falls, as it stands between two ticks.
static inline float ticks_since(const battle *view, int32_t count) {
    return (float)count + view->source->fraction;
}

static inline float ticks_left(const battle *view, int32_t count) {
    return greater((float)count - view->source->fraction, 0);
}

// The few strokes of which Invasion's effects are made.

point point_raised(point place, float height);
pose pose_scaled(pose stance, float size);
pose pose_spun(pose stance, float turns);  // about its own upright
pose pose_leant(pose stance, float turns); // nose down
pose pose_upright(point origin, float size);

// Tips a pose forwards, so that its top points where its nose did.
pose pose_tipped(pose stance);

// How much to enlarge a thing that must still be made out from afar.
float far_boost(point place);

// It fades where it would hide the ship, and before the eye can pass through it. Returns its
// opacity.
float add_model(const battle *view, const mesh *model, pose stance, unsigned flags,
                scene_tint tint);
void add_glow(render_scene *scene, point middle, float radius, rgb colour, float opacity);

// A glow with a white heart and a body of its own, so that it shows against a bright sky too.
void add_orb(render_scene *scene, point middle, point stretch, float radius, rgb colour,
             float opacity);

void add_pool(render_scene *scene, point over, float radius, rgb colour, float opacity);
void add_beam(render_scene *scene, point start, point end, float width, rgb colour, float opacity);

// Streaks that fly out all round and sag, as `spent` goes from 0 to 1.
void add_starburst(render_scene *scene, point middle, float reach, rgb colour, float spent,
                   uint32_t seed);

// Smoke behind a thing that moves.
void add_smoke_trail(render_scene *scene, point source, point velocity, float size);

// In invaders.c.
void describe_invaders(const battle *view);

// The body and the moving parts alone, as large as the axes of `stance`. Returns their opacity.
float describe_invader_shape(const battle *view, const enemy *foe, pose stance, unsigned flags);

void describe_kills(const battle *view);

// In bosses.c: all but the body of a boss of rules 2, or of a coil; and the end of any boss.
void describe_boss_parts(const battle *view, const enemy *boss, pose stance, float body_opacity);
pose boss_flinch(const battle *view, pose stance); // the stance, as the latest wound shakes it
void describe_wings(const battle *view, pose stance, boss_act act);
void describe_tremor(const battle *view, const projectile *tremor);
void describe_boss_wreck(const battle *view, point place, float age, rgb colour, uint32_t seed);

// In craft.c: the ships of rules 2 with what their gains add, the boulders and the villagers.
void describe_crafts(const battle *view);
void describe_cargo(const battle *view);
void describe_flame_of_wake(const battle *view, const projectile *flame);
void describe_arc(const battle *view, const projectile *arc);

// A player's ship, as it is drawn.
lander_ship ship_on_show(const battle *view, const defender *player);

#endif
