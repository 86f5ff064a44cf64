// The campaign, from stage to stage, and the order in which everything happens in a tick.
#include "modes/invasion/game.h"

#include "modes/invasion/boulders.h"
#include "modes/invasion/cargo.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/flight.h"
#include "modes/invasion/gates.h"
#include "modes/invasion/geometry.h"
#include "modes/invasion/island.h"
#include "modes/invasion/player.h"
#include "modes/invasion/raids.h"
#include "modes/invasion/report.h"
#include "modes/invasion/rewards.h"
#include "modes/invasion/roles.h"
#include "modes/invasion/shots.h"
#include "modes/invasion/sparks.h"
#include "modes/invasion/tuning.h"
#include "modes/invasion/weapons.h"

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
    game->raid = game->gains_brought = 0;
    for (int gain = FIRST_FAMILY_GAIN; gain < GAINS; gain++)
        game->gains_brought |= has_gain(game, (gain_kind)gain) << (gain - FIRST_FAMILY_GAIN);
    island_make(game);
    game->lives = max32(game->lives, game->setup.seats);
    FOR_EACH_PLAYER (defender, player, game) {
        player_launch(game, player);
        player->blast = 0;
        player->blasts = max32(player->blasts, tuning_of(game)->blast.first);
    }
    if (game->wave == 1 && is_modern(game))
        raids_set_lesson(game);
    report_game(game, REPORT_ISLAND, invasion_island(game));
}

void invasion_start(invasion *game, invasion_setup setup) {
    __builtin_memset(game, 0, sizeof *game);
    setup.level = (difficulty_level)clamp32((int32_t)setup.level, 0, DIFFICULTIES - 1);
    setup.island = clamp32(setup.island, 0, CAMPAIGN_ISLANDS - 1);
    setup.rules = clamp32(setup.rules, 1, INVASION_RULES);
    setup.seats = clamp32(setup.seats, 1, setup.rules == 1 ? 1 : MAX_SEATS);
    setup.gains &= setup.rules == 1 ? 0 : EVERY_GAIN;
    game->setup = setup;
    game->random = random_stream(setup.seed, 0);
    game->wave = setup.island * ISLAND_WAVES + 1;
    game->show_random = game->random;
    game->lives =
        difficulty_of(game)->lives + (setup.seats - 1) * tuning_of(game)->second_seat.lives;
    gates_give_head_start(game);
    arrive(game);
}

static void open_wave(invasion *game) {
    begin(game, STAGE_BATTLE);
    for (int i = 0; i < game->gains[GAIN_BLAST]; i++)
        drops_supply(game, game->players, DROP_BLAST);
    FOR_EACH_PLAYER (defender, player, game)
        player->was_rescued = false;
    game->repairs = tuning_of(game)->ship.repairs * game->setup.seats;
    report_game(game, REPORT_WAVE, game->wave);
    raids_begin(game);
}

static void close_wave(invasion *game) {
    report_game(game, REPORT_WAVE_BEATEN, score_wave(game));
    game->alarm = 0;
    shots_sweep(game, ISLAND_MIDDLE, INT32_MAX);
    cargo_dismiss_villagers(game);
    if (game->wave % ISLAND_WAVES == 0)
        game->forsaken = 0;
    game->lives = max32(game->lives, game->setup.seats); // a seat that waits flies again
    begin(game, STAGE_TALLY);
    if (game->wave == CAMPAIGN_WAVES) {
        game->is_won = true;
        begin(game, STAGE_ENDING);
        report_game(game, REPORT_VICTORY, 0);
    }
}

static bool is_over_limit(const invasion *game) {
    return blight_peril(game) >= 100;
}

// Returns true when too much has been blighted for too long.
static bool sound_alarm(invasion *game) {
    int32_t left = tuning_of(game)->blight.alarm_ticks - game->alarm;
    if (!is_over_limit(game) || enemies_routed_boss(game)) {
        game->alarm = 0;
        return false;
    }
    if (left > 0 && left % ONE_SECOND == 0)
        report_game(game, REPORT_ALARM, left / ONE_SECOND);
    game->alarm += left > 0;
    return left <= 0;
}

// In rules 2 a wave goes on while the alarm sounds, so that the next never opens with it.
static void battle(invasion *game) {
    bool is_held_open = is_modern(game) && game->wave % ISLAND_WAVES != 0 && is_over_limit(game);
    if (!raids_tick(game) && !is_held_open) {
        close_wave(game);
    } else if (sound_alarm(game)) {
        begin(game, STAGE_OVERRUN);
        report_game(game, REPORT_OVERRUN, 0);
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
    vec3 place = vec_add(game->players[0].ship.position, random_offset(show_random(game), SPREAD));
    place = vec_raise(place, HEIGHT + random_below(show_random(game), HEIGHT));
    emit_burst(SHOW_POOL(game), place, SIZE);
    report_place(game, REPORT_FIREWORK, place, 0);
}

static void open_next_wave(invasion *game) {
    game->wave++;
    open_wave(game);
}

// Rules 1 go on for ever after their ending.
static void end_stage(invasion *game) {
    if (game->stage == STAGE_OVERRUN || (game->stage == STAGE_ENDING && is_modern(game))) {
        players_end_game(game);
    } else if (game->stage == STAGE_ARRIVAL) {
        open_wave(game);
    } else if (game->stage == STAGE_DEPARTURE) {
        game->wave += game->wave < LAST_WAVE ? 1 : 1 - ISLAND_WAVES;
        arrive(game);
    } else if (game->wave % ISLAND_WAVES != 0 && !is_modern(game)) {
        open_next_wave(game);
    } else {
        begin(game, STAGE_GATES);
        gates_raise(game);
    }
}

static void leave_gates(invasion *game) {
    FOR_EACH_PLAYER (defender, player, game) {
        if (is_modern(game) && player_flies(player)) {
            if (!has_gain(game, GAIN_CREW))
                cargo_deliver(game, player);
            player->shield = full_shield(game);
            player->missiles = full_rack(game);
            player->safe = max32(player->safe, tuning_of(game)->ship.gate_safe);
        }
    }
    if (game->wave % ISLAND_WAVES == 0)
        begin(game, STAGE_DEPARTURE);
    else
        open_next_wave(game);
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
        gates_face_ship(game);
        if (gates_enter(game))
            leave_gates(game);
    } else if (game->stage_ticks >= tuning_of(game)->stage_ticks[game->stage]) {
        end_stage(game);
    }
}

void invasion_tick(invasion *game, const lander_input *inputs) {
    game->event_count = game->report_count = 0;
    if (invasion_is_over(game))
        return;
    score_tick(game);
    wrecks_age(game);
    FOR_EACH_PLAYER (defender, player, game) {
        player_tick(game, player, inputs[seat_of(game, player)]);
        weapons_tick(game, player, inputs[seat_of(game, player)].buttons);
    }
    boulders_tick(game);
    villagers_tick(game);
    shots_move(game);
    roles_act(game);
    drops_move(game);
    sparks_move(game);
    creep_tick(game);
    villages_watch(game);
    if (!invasion_is_over(game))
        run_stage(game);
    raids_introduce(game);
    game->clock++;
}
