#include "render/describe/invasion/ceremonies.h"

#include "modes/invasion/island.h"
#include "render/describe/invasion/lights.h"

enum { LIFT_HOOPS = 6, CURTAIN_RAYS = 160, FADE_TICKS = 12 };

static const rgb LIFT_BLUE = {150, 225, 255};
static const float SWEEP_SPEED = 1.5F, SWEEP_REACH = 64; // as in the rules, in tiles

// Hoops run up or down a shaft of light, which carries the ship from one island to the next.
static void add_lift(const battle *view, float strength, bool rises) {
    render_scene *scene = view->scene;
    for (int i = 0; i < LIFT_HOOPS; i++) {
        stream_item hoop = stream_item_of(scene, 16, i, LIFT_HOOPS);
        float height = rises ? mix(-3, 6, hoop.age) : mix(7, 0, hoop.age);
        add_hoop(scene, pose_upright(point_raised(view->ship, height), 1.7F), 0.07F, LIFT_BLUE,
                 strength * hoop.presence);
    }
    add_beam(scene, point_raised(view->ship, rises ? -4 : 0), point_raised(view->ship, 30), 2.2F,
             LIFT_BLUE, 0.4F * strength);
    add_pool(scene, view->ship, 3, LIFT_BLUE, 0.6F * strength);
}

// A curtain of light stands on the ring that spreads from the pad.
static void add_sweep(render_scene *scene, float age, rgb colour) {
    float radius = SWEEP_SPEED * age + 2;
    float opacity = smoothstep(SWEEP_REACH, SWEEP_REACH - 20, radius) * lesser(age / 3, 1);
    point middle = scene_place(scene, ISLAND_MIDDLE);
    for (uint32_t i = 0; i < CURTAIN_RAYS && opacity > 0; i++) {
        flat out = flat_scale(flat_towards(2 * HALF_TURN * (float)i / CURTAIN_RAYS), radius);
        point foot = {middle.x + out.x, 0, middle.z + out.z};
        float height = mix(0.8F, 2.2F, chance(scramble(i), 0));
        foot.y = scene_ground(scene, foot) - 0.7F * height;
        add_orb(scene, foot, (point){0, height, 0}, 0.12F + radius / 70, colour, 0.55F * opacity);
    }
    if (opacity > 0)
        scene_add_ring(scene, &(scene_ring){middle, radius, 1.2F, colour, 0.6F * opacity});
}

void describe_ceremonies(const battle *view) {
    render_scene *scene = view->scene;
    const invasion *game = view->game;
    float age = ticks_since(view, game->stage_ticks);
    float left = (float)tuning_of(game)->stage_ticks[game->stage] - age;
    switch (game->stage) {
    case STAGE_ARRIVAL:
        add_lift(view, smoothstep(10, 35, left), false);
        if (invasion_island(game) > game->setup.island)
            scene->flash = rgb_times(WHITE, smoothstep(FADE_TICKS, 0, age));
        break;
    case STAGE_DEPARTURE:
        add_lift(view, smoothstep(0, 5, age), true);
        add_starburst(scene, view->ship, 5, LIFT_BLUE, age / 14, 3);
        scene->flash = rgb_times(WHITE, smoothstep(FADE_TICKS, 0, left));
        break;
    case STAGE_TALLY:
    case STAGE_ENDING:
        if (game->wave % ISLAND_WAVES == 0)
            add_sweep(scene, age, rgb_from(CURE_COLOUR));
        break;
    case STAGE_OVERRUN:
        add_sweep(scene, age, rgb_from(BLIGHT_COLOUR));
        scene->flash = rgb_times(rgb_from(BLIGHT_COLOUR), 0.2F * smoothstep(0, 30, age));
        break;
    default: break;
    }
}
