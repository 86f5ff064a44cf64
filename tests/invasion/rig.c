#include "rig.h"

#include <string.h>

simulation sim;
invasion *const game = &sim.invasion;
int heard[REPORT_KINDS];

static bool is_arena, is_held;
static lander_ship held;
static assist_memory memory;
static defence_pilot pilot;

void rig_start(uint32_t seed, difficulty_level level, int island) {
    simulation_start(&sim, setup_invasion((lander_random){seed, 0}, level, island));
    memset(heard, 0, sizeof heard);
    memory = (assist_memory){0};
    pilot = (defence_pilot){0};
    is_arena = is_held = false;
}

void rig_arena(int wave) {
    rig_start(1, DIFFICULTY_NORMAL, 0);
    memset(game->land.waves, 0, sizeof game->land.waves);
    game->land.island_depth = 0;
    game->land.pad_level = game->land.mean_level = -TILE;
    memset(game->field, SOIL_CLEAN, sizeof game->field);
    memset(game->map, SCENERY_EMPTY, sizeof game->map);
    game->land_tiles = FIELD_CELLS;
    game->stage = STAGE_BATTLE;
    game->wave = wave;
    game->player.safe = 0;
    is_arena = true;
    rig_hold(spot(-50, -50, 3), (vec3){0});
}

void rig_ridges(void) {
    game->land.waves[0] = (terrain_wave){8, 0, 4 * TILE, 3U * QUARTER_TURN};
}

vec3 spot(double x, double z, double height) {
    vec3 place = {(fixed)(x * TILE), 0, (fixed)(z * TILE)};
    return vec_raise(ground_below(&game->land, place), (fixed)(height * TILE));
}

void rig_hold(vec3 place, vec3 velocity) {
    game->player.ship = held = (lander_ship){place, velocity, 1, 0};
    is_held = true;
}

void rig_release(void) {
    is_held = false;
}

void rig_face(vec3 place) {
    held.heading = heading_of(vec_sub(place, held.position));
}

void rig_step(lander_input input) {
    if (is_arena) { // the next raid is for ever just short of due, and no shower falls
        game->raid = 1;
        game->raid_ticks = 0;
        game->stage_ticks = 1;
        game->field[0] = SOIL_TAINTED;
        game->blighted_tiles = max32(game->blighted_tiles, 1);
    }
    if (is_held) {
        game->player.ship = held;
        held.position = vec_add(held.position, held.velocity);
    }
    simulation_tick(&sim, input);
    for (uint32_t i = 0; i < game->report_count; i++)
        heard[game->reports[i].kind]++;
}

void rig_run(int ticks, uint8_t buttons) {
    while (ticks-- > 0) {
        vec3 stick = vec_heading(held.heading, 28);
        rig_step((lander_input){(uint16_t)(LANDER_STICK_CENTRE + stick.x),
                                (uint16_t)(LANDER_STICK_CENTRE + stick.z), buttons});
    }
}

void rig_fly(lander_assist level, intent wish) {
    simulation_status status = simulation_status_of(&sim);
    rig_step(assist_choose(level, &memory, &status, wish));
}

void rig_let_expert_fly(void) {
    simulation_status status = simulation_status_of(&sim);
    rig_fly(LANDER_ASSIST_FULL, defence_fly(&pilot, &DEFENCE_EXPERT, &status));
}

int rig_until(report_kind kind, int limit, uint8_t buttons) {
    int before = heard[kind];
    int ticks = 0;
    for (; heard[kind] == before; ticks++) {
        assert_in_range(ticks, 0, limit);
        rig_run(1, buttons);
    }
    return ticks;
}
