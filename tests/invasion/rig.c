#include "rig.h"

#include <stdio.h>
#include <string.h>

#include "common/game_files.h"

simulation sim;
invasion *const game = &sim.invasion;
defender *const player = sim.invasion.players;
int heard[REPORT_KINDS];

static bool is_arena, is_held;
static lander_ship held;
static assist_memory memory;
static defence_pilot pilots[MAX_SEATS];
static struct {
    enemy_kind kind;
    vec3 place;
} dummies[MAX_ENEMIES];

void rig_begin(game_setup setup) {
    simulation_start(&sim, setup);
    memset(heard, 0, sizeof heard);
    memset(pilots, 0, sizeof pilots);
    memset(dummies, 0, sizeof dummies);
    memory = (assist_memory){0};
    is_arena = is_held = false;
}

void rig_start(uint32_t seed, difficulty_level level, int island) {
    rig_begin(setup_invasion((lander_random){seed, 0}, level, island));
}

void rig_start_rules_1(uint32_t seed, difficulty_level level, int island) {
    rig_begin(setup_with_rules(setup_invasion((lander_random){seed, 0}, level, island), 1));
}

static void clear_for_battle(int wave) {
    memset(game->field, SOIL_CLEAN, sizeof game->field);
    memset(game->map, SCENERY_EMPTY, sizeof game->map);
    game->land_tiles = FIELD_CELLS;
    game->stage = STAGE_BATTLE;
    game->wave = wave;
    FOR_EACH_PLAYER (defender, each, game)
        each->safe = 0;
    is_arena = true;
    rig_hold(spot(-50, -50, 3), (vec3){0});
}

void rig_arena(int wave) {
    rig_start_rules_1(1, DIFFICULTY_NORMAL, 0);
    memset(game->land.waves, 0, sizeof game->land.waves);
    game->land.island_depth = 0;
    game->land.pad_level = game->land.mean_level = -TILE;
    clear_for_battle(wave);
}

void rig_modern_arena(int wave, int seats) {
    game_setup setup = setup_invasion((lander_random){1, 0}, DIFFICULTY_NORMAL, 0);
    setup.seats = seats;
    rig_begin(setup);
    memset(game->relief.levels, RELIEF_SEA + (MODERN_SEA - game->land.pad_level) / RELIEF_STEP,
           sizeof game->relief.levels);
    memset(game->tops, 0, sizeof game->tops);
    memset(game->cargo, 0, sizeof game->cargo);
    blight_burn(game, game->enemies[0].body.position, 8 * TILE); // the lesson
    enemy_remove(game, game->enemies);
    game->blocks.count = 0;
    clear_for_battle(wave);
}

void rig_ridges(void) {
    game->land.waves[0] = (terrain_wave){8, 0, 4 * TILE, 3U * QUARTER_TURN};
}

vec3 spot(double x, double z, double height) {
    vec3 place = {(fixed)(x * TILE), 0, (fixed)(z * TILE)};
    return vec_raise(ground_below(game, place), (fixed)(height * TILE));
}

void rig_hold(vec3 place, vec3 velocity) {
    player->ship = held = (lander_ship){place, velocity, !is_modern(game), 0};
    if (is_modern(game)) {
        player->craft.is_parked = false;
        player->craft.level = place.y;
    }
    is_held = true;
}

void rig_release(void) {
    is_held = false;
}

void rig_face(vec3 place) {
    held.heading = heading_of(vec_sub(place, held.position));
}

enemy *rig_dummy(enemy_kind kind, vec3 place) {
    enemy *foe = enemy_add(game, kind, place);
    foe->age = 2;
    dummies[enemy_slot(game, foe)].kind = kind;
    dummies[enemy_slot(game, foe)].place = place;
    return foe;
}

cargo_item *rig_boulder(void) {
    cargo_item *item = game->cargo;
    while (item->load.kind != LOAD_NONE)
        item++;
    *item = (cargo_item){
        {LOAD_BOULDER, LOAD_HANGS, vec_raise(held.position, -LINE_LENGTH), held.velocity, .age = 0},
        spot(-55, 55, 0.5),
        0};
    return item;
}

static void step_seats(const lander_input *inputs) {
    for (int i = 0; i < MAX_ENEMIES; i++)
        if (dummies[i].kind != ENEMY_NONE && dummies[i].kind == game->enemies[i].kind)
            game->enemies[i].body = (lander_ship){.position = dummies[i].place};
    if (is_arena) { // the next raid is for ever just short of due, and no shower falls
        game->raid = 1;
        game->raid_ticks = 0;
        game->stage_ticks = 1;
        game->field[0] = SOIL_TAINTED;
        game->blighted_tiles = max32(game->blighted_tiles, 1);
    }
    if (is_held) {
        player->ship = held;
        held.position = vec_add(held.position, held.velocity);
    }
    simulation_tick_seats(&sim, inputs);
    for (uint32_t i = 0; i < game->report_count; i++)
        heard[game->reports[i].kind]++;
}

void rig_step(lander_input input) {
    step_seats((lander_input[MAX_SEATS]){input, HANDS_OFF});
}

void rig_run(int ticks, uint8_t buttons) {
    while (ticks-- > 0) {
        vec3 stick = vec_heading(held.heading, is_modern(game) ? 0 : 28);
        rig_step((lander_input){(uint16_t)(LANDER_STICK_CENTRE + stick.x),
                                (uint16_t)(LANDER_STICK_CENTRE + stick.z), buttons});
    }
}

void rig_fly(lander_assist level, intent wish) {
    simulation_status status = simulation_status_of(&sim);
    rig_step(assist_choose(level, &memory, &status, wish));
}

void rig_let_expert_fly(void) {
    lander_input inputs[MAX_SEATS];
    for (int32_t seat = 0; seat < game->setup.seats; seat++)
        inputs[seat] = input_of(defence_fly(&pilots[seat], &DEFENCE_EXPERT, game, seat));
    step_seats(inputs);
}

void rig_replay(const char *name, void (*watch)(void)) {
    char path[FILENAME_MAX];
    game_replay replay = {0};
    snprintf(path, sizeof path, SOURCE_DIR "/tests/data/%s.replay", name);
    assert_true(replay_file_load(path, &replay, &(lander_error){0}));
    rig_begin(replay.setup);
    for (uint32_t tick = 0; tick < replay.ticks; tick++) {
        step_seats(replay_inputs(&replay, tick).of);
        watch();
    }
    replay_free(&replay);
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
