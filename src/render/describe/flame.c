#include "render/describe/flame.h"

#include "render/describe/fire.h"
#include "render/describe/pieces.h"

enum { LAYERS = 4, EMBERS = 7, EMBER_TICKS = 4, WISPS = 10, WISP_TICKS = 16 };

static const point MOUTH = {0.05F, 0.3125F, 0}; // of the engine, on the ship's own axes

// The flame runs from the engine's mouth along the ship's belly axis.
typedef struct {
    point mouth, axis;
    float length;
    float strength; // fades all of it as the engine dies
} jet;

// Each layer is longer, wider and cooler than the last, and all start at the mouth.
static void add_plume(render_scene *scene, const jet *flame) {
    for (int i = LAYERS - 1; i >= 0; i--) {
        float out = (float)i / (LAYERS - 1);
        float half = flame->length * mix(0.2F, 0.5F, out);
        float radius = mix(0.17F, 0.3F, out) * mix(0.75F, 1, lesser(flame->length, 1));
        scene_add_particle(
            scene, &(scene_particle){point_along(flame->mouth, flame->axis, half + 0.03F),
                                     point_times(flame->axis, half), radius,
                                     .mist = mix(1, 0.45F, out), .body = fire_glow(1 - 0.85F * out),
                                     .glow = rgb_times(fire_glow(0.6F - 0.6F * out), 0.5F),
                                     .opacity = flame->strength});
    }
}

static void add_embers(render_scene *scene, const jet *flame) {
    for (int i = 0; i < EMBERS; i++) {
        stream_item ember = stream_item_of(scene, EMBER_TICKS, i, EMBERS);
        point way =
            point_times(point_along(flame->axis, scatter(ember.luck), 0.16F), flame->length);
        describe_spark(scene, point_along(flame->mouth, way, mix(0.4F, 1.4F, ember.age)),
                       point_times(way, 0.12F), 0.7F * flame->strength * (1 - ember.age));
    }
}

// Close to the ground it lights it, and blows dust or spray outwards.
static void add_wash(render_scene *scene, const jet *flame, float power) {
    point below = point_along(flame->mouth, flame->axis, 0.7F);
    float ground = scene_ground(scene, below);
    float height = ground - below.y;
    if (height >= 4)
        return;
    scene_add_patch(scene, &(scene_particle){below, .radius = 1.5F, .glow = {190, 105, 30},
                                             .opacity = power * smoothstep(4, 0, height)});
    float blown = 0.45F * flame->strength * smoothstep(1.6F, 0.2F, height);
    rgb colour = is_over_sea(scene, below) ? (rgb){230, 240, 250} : (rgb){205, 195, 165};
    for (int i = 0; i < WISPS && blown > 0; i++) {
        stream_item wisp = stream_item_of(scene, WISP_TICKS, i, WISPS);
        flat way = flat_scale(flat_towards(2 * HALF_TURN * chance(wisp.luck, 0)),
                              mix(0.5F, 2.2F, sqrtf(wisp.age)));
        point middle = {below.x + way.x, ground - mix(0.1F, 0.35F, wisp.age), below.z + way.z};
        scene_add_particle(scene, &(scene_particle){middle, .radius = mix(0.2F, 0.5F, wisp.age),
                                                    .mist = 1, .body = colour, .is_lit = true,
                                                    .opacity = blown * wisp.presence});
    }
}

void describe_flame(render_scene *scene, const pose *ship, float power) {
    float strength = smoothstep(0.04F, 0.16F, power);
    if (strength <= 0)
        return;
    point mouth = point_along(ship->origin, pose_turn(ship, MOUTH), 1);
    float length = mix(0.25F, 1.9F, power) * mix(0.85F, 1, fire_flicker(scene, 0));
    float room = greater(scene_ground(scene, mouth) - mouth.y, 0.1F);
    jet flame = {mouth, ship->y, lesser(length, room / greater(ship->y.y, 0.01F)), strength};
    add_plume(scene, &flame);
    add_embers(scene, &flame);
    add_wash(scene, &flame, power);
}
