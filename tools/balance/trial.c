#include "trial.h"

#include "modes/invasion/cargo.h"
#include "modes/invasion/enemies.h"
#include "modes/invasion/geometry.h"

enum { LONGEST_TRIAL = 60 * 60 * ONE_SECOND, CHECK_INTERVAL = 60 * ONE_SECOND };
enum { BURNING_TICKS = ONE_SECOND / 2 }; // for which a cure's flames are seen

game_setup trial_setup(const contestant *player, int number) {
    lander_random seed = random_stream((lander_random){(uint32_t)number, 0}, 0);
    random_draw(&seed);
    game_setup setup = setup_invasion(seed, player->level, 0);
    setup.seats = player->seats;
    return setup;
}

// It holds each random stick and set of buttons for about a third of a second.
static intent mash(lander_random *dice, intent held) {
    if (random_below(dice, 5) != 0)
        return held;
    held.x = (int16_t)(random_below(dice, 1024) - LANDER_STICK_CENTRE);
    held.y = (int16_t)(random_below(dice, 1024) - LANDER_STICK_CENTRE);
    held.buttons = (uint8_t)(random_below(dice, 256) & BUTTONS_MODERN & ~LANDER_START);
    return held;
}

// It never looks: it holds forward, Sink, Fire and one turn. The game's number picks the turn, and
// whether it also keeps tapping Boost and Missile.
static void try_circling(trial_result *result, const simulation *opening, int number) {
    enum { TURNS = 4, PATIENCE = 5 * 60 * ONE_SECOND, FULL = LANDER_STICK_CENTRE - 1 };
    static simulation sim;
    sim = *opening;
    const invasion *game = &sim.invasion;
    int32_t turn = FULL * (number % TURNS + 1) / TURNS * (number / (2 * TURNS) % 2 ? -1 : 1);
    while (game->stage == STAGE_BATTLE && game->stage_ticks < PATIENCE && !invasion_is_over(game)) {
        bool taps = number / TURNS % 2 && game->clock / ONE_SECOND % 2;
        uint16_t buttons = INTENT_HOVER | INTENT_FIRE | (taps ? LANDER_BOOST | INTENT_MISSILE : 0);
        simulation_tick(&sim, input_of((intent){(int16_t)turn, FULL, buttons}));
    }
    bool is_won = game->stage == STAGE_TALLY;
    result->circled++;
    result->circled_through += is_won;
    result->circled_free +=
        is_won && game->statistics.ships_lost == opening->invasion.statistics.ships_lost;
}

static void measure(trial_result *result, const simulation *sim) {
    const invasion *game = &sim->invasion;
    const defender *player = game->players;
    uint32_t cured = sim->visuals.recent.reports[REPORT_CURE].clock;
    bool is_battle =
        game->stage == STAGE_BATTLE && player_flies(player) && !enemies_routed_boss(game);
    result->battle_ticks += is_battle;
    result->busy_ticks +=
        is_battle && (player->in_reach || cargo_on_line(game, player, LOAD_BOULDER) ||
                      cargo_on_line(game, player, LOAD_PERSON) ||
                      (cured && game->clock - cured < BURNING_TICKS));
    for (const invasion_report *news = game->reports; news < game->reports + game->report_count;
         news++) {
        bool is_fatal = news->kind == REPORT_HURT && !player_flies(&game->players[news->seat]);
        result->ships_lost += is_fatal;
        result->lost_to_bosses += is_fatal && (kind_is_boss(news->who) || news->who == ENEMY_COIL);
        result->tally_points += news->kind == REPORT_WAVE_BEATEN ? news->value : 0;
    }
}

static void record(game_replay *replay, seat_inputs inputs, const simulation *sim, bool is_last) {
    replay_add_seats(replay, inputs);
    if (is_last || replay->ticks % CHECK_INTERVAL == 0)
        replay_add_check(replay, (placed_check){replay->ticks,
                                                {replay->ticks, simulation_checksum(sim), false,
                                                 sim->invasion.score}});
}

trial_result trial_play(const contestant *player, int number, game_replay *replay) {
    static simulation sim;
    const invasion *game = &sim.invasion;
    simulation_start(&sim, trial_setup(player, number));
    lander_random dice = random_stream(game->setup.seed, UINT32_MAX);
    defence_pilot pilots[MAX_SEATS] = {{.dice = number}, {.dice = -number}};
    intent wish = {0};
    trial_result result = {0};
    for (bool is_last = false; !is_last;) {
        seat_inputs inputs = {{HANDS_OFF, HANDS_OFF}};
        for (int32_t seat = 0; seat < min32(player->seats, MAX_SEATS); seat++) {
            if (player->style == STYLE_MASHING)
                wish = mash(&dice, wish);
            else if (player->style == STYLE_SKILLED)
                wish = defence_fly(&pilots[seat], &player->skill, game, seat);
            inputs.of[seat] = input_of(wish);
        }
        simulation_tick_seats(&sim, inputs.of);
        is_last = ++result.ticks == LONGEST_TRIAL || invasion_is_over(game);
        measure(&result, &sim);
        if (player->is_shadowed && game->stage == STAGE_BATTLE && game->stage_ticks == 0 &&
            game->wave % ISLAND_WAVES != 0)
            try_circling(&result, &sim, number);
        if (replay)
            record(replay, inputs, &sim, is_last);
    }
    result.wave = game->wave;
    result.score = game->score;
    result.is_won = game->is_won;
    result.is_overrun = game->stage == STAGE_OVERRUN;
    return result;
}
