// What the battle does to the view, mostly to keep the ship and its enemies in sight.
#ifndef LANDER_RENDER_DESCRIBE_INVASION_SIGHT_H
#define LANDER_RENDER_DESCRIBE_INVASION_SIGHT_H

#include "render/describe/invasion/battle.h"

// Thins the scene's items, from `first_item` on, where they would hide an enemy. Debris also keeps
// off the ship, and goes as it nears the eye. It does nothing in rules 1.
void give_way(const battle *view, int first_item, bool is_debris);

// These three are members of its mode_look.
float battle_ship_opacity(const render_scene *scene, const scene_source *source);
float battle_jolt(const scene_source *source);
float battle_headroom(const instant *shown, const scene_camera *camera, const camera_lens *lens);

#endif
