// The tick: lives, rocks, gravity and fuel, and the order in which everything happens.
#include <lander/game.h>

#include "maths/random.h"
#include "modes/original/particles.h"
#include "modes/original/rules.h"
#include "modes/original/scene.h"
#include "modes/original/ship.h"
#include "modes/original/view.h"

enum {
    CRASH_BURST = 82,
    CRASH_BURST_HEIGHT = 5 * TILE / 16,
    SMOULDER_PERIOD = 4,
    SMOKE_HEIGHT = 3 * TILE / 4,
    ROCK_HEIGHT = 32 * TILE + 1,
};

lander_start lander_original_start(void) {
    return (lander_start){.seed = {0x4F9C3490, 0xDA0383CF}, .score = LANDER_START_SCORE};
}

// Quirk: a new life does not bring new fuel.
static void start_life(lander_game *game, lander_scene *scene) {
    game->phase = LANDER_PHASE_FLY;
    game->ship = ship_on_pad(&ORIGINAL_TERRAIN);
    game->camera = camera_following(game->ship.position);
    scene_report(scene, LANDER_EVENT_NEW_LIFE, game->ship.position);
}

// The particles, the clock and the random numbers run on from the game before.
static void start_game(lander_game *game, lander_scene *scene) {
    game->high_score = max32(game->high_score, game->score);
    game->score = game->start_score;
    game->fuel = START_FUEL;
    game->gravity = GRAVITY_LIGHT;
    game->lives = START_LIVES;
    scenery_plant(game->map, &ORIGINAL_TERRAIN, &game->random);
    start_life(game, scene);
}

void lander_game_start(lander_game *game, lander_scene *scene, lander_start start) {
    __builtin_memset(game, 0, sizeof *game);
    __builtin_memset(scene, 0, sizeof *scene);
    game->random = start.seed;
    game->score = game->start_score = start.score;
    game->high_score = LANDER_START_SCORE;
    start_game(game, scene);
    ship_show(game, scene, orientation_from(game->ship.pitch, game->ship.heading));
}

static void crash(lander_game *game, lander_scene *scene) {
    game->phase = LANDER_PHASE_CRASH;
    game->crash_ticks = 0;
    scene->burn = 0;
    emit_burst(POOL_OF(game), vec_raise(game->ship.position, CRASH_BURST_HEIGHT), CRASH_BURST);
    scene_report(scene, LANDER_EVENT_CRASH, game->ship.position);
}

static void lose_life(lander_game *game, lander_scene *scene) {
    if (--game->lives > 0) {
        start_life(game, scene);
        return;
    }
    game->phase = LANDER_PHASE_OVER;
    scene_report(scene, LANDER_EVENT_GAME_OVER, game->ship.position);
}

// Each point above 800 adds one chance in 16,384 that a rock starts to fall just behind the ship.
static void maybe_drop_rock(lander_game *game) {
    if (game->score < ROCKS_FROM_SCORE)
        return;
    if ((int32_t)(random_draw(&game->random) >> 18) < game->score - ROCKS_FROM_SCORE)
        emit_rock(POOL_OF(game),
                  (vec3){game->camera.x, -ROCK_HEIGHT, wrap_sub(game->camera.z, 6 * TILE)});
}

// Returns false for a crash, which cuts the rest short.
static bool fly(lander_game *game, lander_scene *scene, lander_input input) {
    if (!ship_fly(game, scene, input))
        return false;
    maybe_drop_rock(game);
    return particles_move(game, scene);
}

// Each ruin in the window gives off one puff.
static void smoulder(lander_game *game) {
    for (int row = 0; row < WINDOW_ROWS; row++) {
        for (int column = 0; column < WINDOW_COLUMNS; column++) {
            if (!scenery_is_ruin(game->map[window_cell(game->camera, row, column)]))
                continue;
            vec3 foot = window_corner(game->camera, row, column);
            if (foot.y != SEA_LEVEL)
                emit_smoke(POOL_OF(game), vec_raise(foot, SMOKE_HEIGHT));
        }
    }
}

// Quirk: the score is read as unsigned, so a debt brings the heaviest gravity. And only a new
// game brings back the lightest.
static void adjust_gravity(lander_game *game) {
    uint32_t score = (uint32_t)game->score;
    if (score >= MEDIUM_FROM_SCORE)
        game->gravity = score >= HEAVY_FROM_SCORE ? GRAVITY_HEAVY : GRAVITY_MEDIUM;
}

void lander_game_tick(lander_game *game, lander_scene *scene, lander_input input) {
    scene->event_count = 0;
    if (game->phase == LANDER_PHASE_CRASH && game->crash_ticks >= CRASH_TICKS)
        lose_life(game, scene);
    if (game->phase == LANDER_PHASE_OVER) {
        if (!(input.buttons & LANDER_START))
            return;
        start_game(game, scene);
    }

    scene->item_count = 0;
    scene->burn = 0;
    scene->rock_orientation =
        orientation_from(game->clock * ROCK_PITCH_PER_TICK, game->clock * ROCK_HEADING_PER_TICK);
    if (game->phase == LANDER_PHASE_FLY && !fly(game, scene, input))
        crash(game, scene);
    if (game->phase == LANDER_PHASE_CRASH) {
        particles_move(game, scene); // Quirk: if a rock caused the crash, some move a second time
        game->crash_ticks++;
    }

    if (game->clock % SMOULDER_PERIOD == 0)
        smoulder(game);
    adjust_gravity(game);
    game->fuel = max32(game->fuel - scene->burn, 0);
    game->clock++;
}

int32_t lander_altitude(int32_t x, int32_t z) {
    return original_altitude(x, z);
}

lander_shape_id lander_scenery_at(const lander_game *game, int32_t x, int32_t z) {
    return scenery_shape(game->map[scenery_cell(x, z)]);
}
