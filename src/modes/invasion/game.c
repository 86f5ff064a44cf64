// The campaign, from stage to stage, and the order in which everything happens in a tick.
#include "modes/invasion/game.h"

#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/player.h"
#include "modes/invasion/raids.h"
#include "modes/invasion/report.h"
#include "modes/invasion/rewards.h"
#include "modes/invasion/roles.h"
#include "modes/invasion/sparks.h"
#include "modes/invasion/tuning.h"
#include "modes/invasion/weapons.h"

// A game that starts on a later island has one of these for each island that it skipped.
static const gain_kind HEAD_START[CAMPAIGN_ISLANDS - 1] = {GAIN_GUN, GAIN_SHIELD, GAIN_RACK};

static void begin(invasion *game, invasion_stage stage) {
    game->stage = stage;
    game->stage_ticks = 0;
}

static void arrive(invasion *game) {
    begin(game, STAGE_ARRIVAL);
    __builtin_memset(game->enemies, 0, sizeof game->enemies);
    __builtin_memset(game->drops, 0, sizeof game->drops);
    __builtin_memset(game->wrecks, 0, sizeof game->wrecks);
    game->shot_count = game->particle_count = game->exhaust_count = 0;
    game->raid = game->player.blast = 0;
    island_make(game);
    player_launch(game);
    game->player.blasts = max32(game->player.blasts, tuning_of(game)->blast.first);
    report_ship(game, REPORT_ISLAND, invasion_island(game));
}

void invasion_start(invasion *game, invasion_setup setup) {
    __builtin_memset(game, 0, sizeof *game);
    setup.level = (difficulty_level)clamp32((int32_t)setup.level, 0, DIFFICULTIES - 1);
    setup.island = clamp32(setup.island, 0, CAMPAIGN_ISLANDS - 1);
    setup.rules = clamp32(setup.rules, 1, INVASION_RULES);
    game->setup = setup;
    game->random = random_stream(setup.seed, 0);
    game->wave = setup.island * ISLAND_WAVES + 1;
    game->player.lives = difficulty_of(game)->lives;
    for (int i = 0; i < setup.island; i++)
        game->player.gains[HEAD_START[i]]++;
    arrive(game);
}

static void open_wave(invasion *game) {
    begin(game, STAGE_BATTLE);
    for (int i = 0; i < game->player.gains[GAIN_BLAST]; i++)
        drops_supply(game, DROP_BLAST);
    report_ship(game, REPORT_WAVE, game->wave);
    raids_begin(game);
}

static void close_wave(invasion *game) {
    report_ship(game, REPORT_WAVE_BEATEN, score_wave(game));
    game->alarm = 0;
    shots_sweep(game, ISLAND_MIDDLE, INT32_MAX);
    begin(game, STAGE_TALLY);
    if (game->wave == CAMPAIGN_WAVES) {
        game->is_won = true;
        begin(game, STAGE_ENDING);
        report_ship(game, REPORT_VICTORY, 0);
    }
}

// Returns true when too much has been blighted for too long.
static bool sound_alarm(invasion *game) {
    int32_t left = tuning_of(game)->blight.alarm_ticks - game->alarm;
    if (game->blighted_tiles < blight_limit(game) || enemies_are_routed(game)) {
        game->alarm = 0;
        return false;
    }
    if (left > 0 && left % ONE_SECOND == 0)
        report_ship(game, REPORT_ALARM, left / ONE_SECOND);
    game->alarm += left > 0;
    return left <= 0;
}

static void battle(invasion *game) {
    if (!raids_tick(game)) {
        close_wave(game);
    } else if (sound_alarm(game)) {
        begin(game, STAGE_OVERRUN);
        report_ship(game, REPORT_OVERRUN, 0);
    }
}

// A ring spreads from the pad: of healing after an island's last wave, or of blight when it is
// lost.
static void sweep_island(invasion *game, bool heals) {
    enum { SPEED = 3 * TILE / 2, WIDTH = 7 * TILE / 2, SPOKES_A_TICK = 4 };
    int32_t ticks = game->stage_ticks;
    for (int32_t spoke = 0; ticks < FIELD_TILES / 2 && spoke < SPOKES_A_TICK * ticks; spoke++) {
        vec3 offset = vec_heading(turn_share(spoke, SPOKES_A_TICK * ticks), ticks * SPEED);
        if (heals)
            blight_burn(game, vec_add(ISLAND_MIDDLE, offset), WIDTH);
        else
            blight_sow(game, vec_add(ISLAND_MIDDLE, offset), WIDTH);
    }
}

static void set_off_firework(invasion *game) {
    enum { PERIOD = 7, HEIGHT = 3 * TILE, SPREAD = 12 * TILE, SIZE = 12 };
    if (game->stage_ticks % PERIOD != 0)
        return;
    vec3 place = vec_add(game->player.ship.position, random_offset(&game->random, SPREAD));
    place = vec_raise(place, HEIGHT + random_below(&game->random, HEIGHT));
    emit_burst(SHOW_POOL(game), place, SIZE);
    report_place(game, REPORT_FIREWORK, place, 0);
}

static void end_stage(invasion *game) {
    if (game->stage == STAGE_OVERRUN) {
        game->phase = LANDER_PHASE_OVER;
        report_event(game, LANDER_EVENT_GAME_OVER, game->player.ship.position);
    } else if (game->stage == STAGE_ARRIVAL) {
        open_wave(game);
    } else if (game->stage == STAGE_DEPARTURE) {
        game->wave += game->wave < LAST_WAVE ? 1 : 1 - ISLAND_WAVES;
        arrive(game);
    } else if (game->wave % ISLAND_WAVES != 0) {
        game->wave++;
        open_wave(game);
    } else {
        begin(game, STAGE_GATES);
        gates_raise(game);
    }
}

static void run_stage(invasion *game) {
    count_up(&game->stage_ticks, 1);
    if (game->stage == STAGE_ENDING)
        set_off_firework(game);
    if (game->stage == STAGE_OVERRUN)
        sweep_island(game, false);
    if ((game->stage == STAGE_TALLY || game->stage == STAGE_ENDING) &&
        game->wave % ISLAND_WAVES == 0)
        sweep_island(game, true);

    if (game->stage == STAGE_BATTLE) {
        battle(game);
    } else if (game->stage == STAGE_GATES) {
        if (gates_enter(game))
            begin(game, STAGE_DEPARTURE);
    } else if (game->stage_ticks >= tuning_of(game)->stage_ticks[game->stage]) {
        end_stage(game);
    }
}

void invasion_tick(invasion *game, lander_input input) {
    game->event_count = game->report_count = 0;
    if (game->phase == LANDER_PHASE_OVER)
        return;
    score_tick(game);
    wrecks_age(game);
    player_tick(game, input);
    weapons_tick(game, input.buttons);
    shots_move(game);
    roles_act(game);
    drops_move(game);
    sparks_move(game);
    creep_tick(game);
    villages_watch(game);
    if (game->phase != LANDER_PHASE_OVER)
        run_stage(game);
    raids_introduce(game);
    game->clock++;
}
