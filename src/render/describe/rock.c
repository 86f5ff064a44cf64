#include "render/describe/rock.h"

#include "modes/original/particles.h"
#include "render/describe/fire.h"

enum { TRAIL_PARTS = 5, WARNING_TICKS = 60 };

static const rgb DANGER = {255, 60, 40};
static const float MARK_RADIUS = 1.1F; // a rock strikes a ship within a tile of it

typedef struct {
    point place;
    float ticks, speed;
} impact;

// It falls h = v t + g t^2 / 2. The ground that it meets depends on how long it drifts for, so the
// answer is put back in twice.
static impact impact_of(const render_scene *scene, point place, point velocity, float gravity) {
    impact hit = {.place = place};
    for (int i = 0; i < 3; i++) {
        float height = greater(scene_ground(scene, hit.place) - place.y, 0);
        hit.speed = sqrtf(velocity.y * velocity.y + 2 * gravity * height);
        hit.ticks = (hit.speed - velocity.y) / gravity;
        hit.place = point_along(place, velocity, hit.ticks);
    }
    hit.place.y = scene_ground(scene, hit.place);
    return hit;
}

// An outer ring closes on the mark as the rock comes down. The last low bounces get no mark.
static void add_mark(render_scene *scene, impact hit, float life) {
    float opacity = smoothstep(0.25F, 0.4F, hit.speed);
    if (opacity <= 0 || hit.ticks > life)
        return;
    float near = linearstep(WARNING_TICKS, 0, hit.ticks);
    scene_add_ring(
        scene, &(scene_ring){hit.place, MARK_RADIUS, 0.18F, DANGER, opacity * mix(0.25F, 1, near)});
    if (near > 0)
        scene_add_ring(scene, &(scene_ring){hit.place, MARK_RADIUS * mix(2.4F, 1, near), 0.08F,
                                            DANGER, 0.8F * opacity * near});
    point top = {hit.place.x, hit.place.y - 4, hit.place.z};
    scene_add_line(scene, &(scene_line){hit.place, top, 0.07F, DANGER, 0.6F * opacity * near * near,
                                        .glows = true});
}

static void add_trail(render_scene *scene, point place, point velocity, float opacity) {
    opacity *= smoothstep(0.15F, 0.5F, velocity.y);
    for (int i = 0; i < TRAIL_PARTS && opacity > 0; i++) {
        float back = (float)i / (TRAIL_PARTS - 1);
        scene_add_particle(scene,
                           &(scene_particle){point_along(place, velocity, -mix(1.2F, 8, back)),
                                             point_times(velocity, 2), mix(0.75F, 0.3F, back),
                                             .mist = 0.6F, .body = fire_glow(0.6F - 0.6F * back),
                                             .glow = rgb_times(fire_glow(0.3F - 0.3F * back), 0.5F),
                                             .opacity = opacity * mix(0.9F, 0.3F, back)});
    }
}

// A rock fades where it would fill the picture, or hide a ship that it is too far from to strike.
static float out_of_the_way(point rock, point ship) {
    sight_line line = sight_line_to(ship, rock);
    float hides = smoothstep(2.2F, 1.2F, line.aside) * smoothstep(1.2F, 2.4F, line.short_by);
    return smoothstep(2.5F, 6, point_length(rock)) * (1 - 0.7F * hides);
}

static angle spun(const subject *shown, angle each_tick) {
    return (shown->status.clock - 1) * each_tick + (angle)(shown->fraction * (float)each_tick);
}

void describe_rock(render_scene *scene, const subject *shown, point place, point velocity,
                   float life) {
    pose stance =
        pose_turned(place, spun(shown, ROCK_PITCH_PER_TICK), spun(shown, ROCK_HEADING_PER_TICK));
    float opacity =
        lesser(life, 1) * out_of_the_way(place, scene_place(scene, shown->status.ship.position));
    scene_add_mesh(scene, &(scene_mesh){&scene->meshes[LANDER_SHAPE_ROCK], stance, opacity,
                                        .flags = MESH_CASTS_SHADOW});
    add_trail(scene, place, velocity, opacity);
}

void describe_rock_mark(render_scene *scene, const subject *shown, point place, point velocity,
                        float life) {
    if (shown->status.gravity > 0)
        add_mark(scene, impact_of(scene, place, velocity, in_tiles(shown->status.gravity)), life);
}
