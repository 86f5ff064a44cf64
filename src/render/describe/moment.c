// The public calls, which show a moment of a 1987 game facing north.
#include <lander/horizon.h>

#include "modes/original/land.h"
#include "render/describe/describe.h"
#include "render/horizon/horizon.h"

lander_moment lander_moment_between(const lander_game *game, const lander_scene *scene,
                                    const lander_game *next, float fraction) {
    fraction = clamp(fraction, 0, 1);
    lander_moment moment = {game, game->ship, scene->burn, fraction};
    if (next && game->phase == LANDER_PHASE_FLY)
        moment.ship = ship_between(&game->ship, &next->ship, fraction);
    return moment;
}

// With no memory of past ticks, the flame follows the buttons, and a wreck lasts only as long as
// its crash.
void describe_moment(render_scene *scene, const lander_moment *moment) {
    const lander_game *game = moment->game;
    wreck crash = {game->phase != LANDER_PHASE_FLY, game->clock + 1 - game->crash_ticks,
                   game->ship};
    scene_source shown = {
        .status = {.phase = game->phase,
                   .clock = game->clock,
                   .gravity = game->gravity,
                   .ship = moment->ship,
                   .terrain = &ORIGINAL_TERRAIN,
                   .map = game->map,
                   .particles = game->particles,
                   .particle_count = game->particle_count},
        .fraction = game->phase == LANDER_PHASE_OVER ? 1 : saturate(moment->fraction),
        .flame = (float)flame_of(moment->burn) / FULL_FLAME,
        .last_wreck = &crash,
        .is_calm = true,
    };
    describe_game(scene, &shown);
}

bool lander_horizon_draw(lander_horizon *horizon, lander_canvas canvas, const lander_moment *moment,
                         const lander_horizon_options *options) {
    lander_horizon_options chosen = options ? *options : (lander_horizon_options){0};
    render_scene *scene = horizon_new_scene(horizon, chosen.shapes);
    scene->camera = camera_facing_north(moment->ship.position);
    describe_moment(scene, moment);
    return horizon_render(horizon, canvas, scene,
                          &(render_options){.distance = chosen.distance,
                                            .kernel = chosen.kernel,
                                            .threads = chosen.threads});
}

lander_spot lander_horizon_locate(int width, int height, const lander_moment *moment,
                                  lander_vec3 place) {
    scene_camera camera = camera_facing_north(moment->ship.position);
    return camera_locate(width, height, &camera, place);
}
