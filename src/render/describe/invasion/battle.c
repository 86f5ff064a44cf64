#include "render/describe/invasion/battle.h"

enum { TRAIL_PUFFS = 6, TRAIL_TICKS = 16 };

point battle_place(const battle *view, vec3 position, vec3 velocity) {
    return point_along(scene_place(view->scene, position), point_from(velocity),
                       view->source->fraction);
}

point point_raised(point place, float height) {
    return (point){place.x, place.y - height, place.z};
}

pose pose_scaled(pose stance, float size) {
    return (pose){stance.origin, point_times(stance.x, size), point_times(stance.y, size),
                  point_times(stance.z, size)};
}

pose pose_spun(pose stance, float turns) {
    flat way = flat_towards(2 * HALF_TURN * turns);
    return (pose){stance.origin, pose_turn(&stance, (point){way.x, 0, way.z}), stance.y,
                  pose_turn(&stance, (point){-way.z, 0, way.x})};
}

pose pose_leant(pose stance, float turns) {
    flat way = flat_towards(2 * HALF_TURN * turns);
    return (pose){stance.origin, pose_turn(&stance, (point){way.x, way.z, 0}),
                  pose_turn(&stance, (point){-way.z, way.x, 0}), stance.z};
}

pose pose_upright(point origin, float size) {
    return (pose){origin, {size, 0, 0}, {0, size, 0}, {0, 0, size}};
}

pose pose_tipped(pose stance) {
    return pose_leant(stance, 0.25F);
}

float far_boost(point place) {
    return mix(1, 1.7F, linearstep(18, 80, point_length(place)));
}

float add_model(const battle *view, const mesh *model, pose stance, unsigned flags,
                scene_tint tint) {
    float reach = 0.7F * model->radius * point_length(stance.x);
    sight_line line = sight_line_to(view->ship, stance.origin);
    float hides = smoothstep(reach + 0.6F, reach, line.aside) * smoothstep(-1, 0.5F, line.short_by);
    float opacity = smoothstep(1, 3.5F, point_length(stance.origin) - reach) * (1 - 0.6F * hides);
    scene_add_mesh(view->scene, &(scene_mesh){model, stance, opacity, flags, tint});
    return opacity;
}

void add_glow(render_scene *scene, point middle, float radius, rgb colour, float opacity) {
    if (opacity > 0)
        scene_add_particle(
            scene, &(scene_particle){middle, .radius = radius, .glow = colour, .opacity = opacity});
}

void add_orb(render_scene *scene, point middle, point stretch, float radius, rgb colour,
             float opacity) {
    if (opacity > 0)
        scene_add_particle(scene,
                           &(scene_particle){middle, stretch, radius, .mist = 1.6F, .body = colour,
                                             .glow = rgb_times(rgb_mix(colour, WHITE, 0.6F), 0.5F),
                                             .opacity = opacity});
}

void add_pool(render_scene *scene, point over, float radius, rgb colour, float opacity) {
    if (opacity > 0)
        scene_add_patch(
            scene, &(scene_particle){over, .radius = radius, .glow = colour, .opacity = opacity});
}

void add_beam(render_scene *scene, point start, point end, float width, rgb colour, float opacity) {
    if (opacity > 0)
        scene_add_line(scene, &(scene_line){start, end, width, colour, opacity, .glows = true});
}

void add_starburst(render_scene *scene, point middle, float reach, rgb colour, float spent,
                   uint32_t seed) {
    float left = 1 - spent;
    float flown = 1 - left * left * left;
    for (uint32_t i = 0; spent >= 0 && spent < 1 && (float)i < 6 + 7 * reach; i++) {
        uint32_t own = scramble(seed + i);
        point way = point_times(point_unit(scatter(own)), reach * mix(0.7F, 1, chance(own, 3)));
        point place = point_raised(point_along(middle, way, flown), -0.3F * reach * spent * spent);
        float radius = lesser(0.07F + 0.022F * reach, 0.03F + 0.006F * point_length(place));
        add_orb(scene, place, point_times(way, 0.16F * left * flown), radius, colour,
                lesser(2.5F * left, 1));
    }
}

void add_smoke_trail(render_scene *scene, point source, point velocity, float size) {
    for (int i = 0; i < TRAIL_PUFFS; i++) {
        stream_item puff = stream_item_of(scene, TRAIL_TICKS, i, TRAIL_PUFFS);
        point middle = point_along(source, scatter(puff.seed), 0.4F * size * puff.age);
        middle = point_along(middle, point_raised(point_times(velocity, -8), 1.2F), puff.age);
        rgb colour = rgb_mix(fire_glow(0.4F), (rgb){60, 56, 60}, lesser(4 * puff.age, 1));
        scene_add_particle(
            scene, &(scene_particle){middle, .radius = size * mix(0.3F, 0.7F, puff.age), .mist = 1,
                                     .body = colour, .opacity = 0.7F * puff.presence});
    }
}
