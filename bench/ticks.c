#include "ticks.h"

#include <math.h>
#include <stdlib.h>

#include "app/pilot/autopilot.h"
#include "app/pilot/defence.h"
#include "common/clock.h"
#include "modes/invasion/tuning.h"

enum { TICKS = 3 * 60 * ONE_SECOND, ROUNDS = 15 };

// The pilot's own time is kept out, by timing its inputs afterwards.
typedef struct {
    simulation start, now;
    lander_input inputs[TICKS];
    int ticks;
} run;

static void record(run *game) {
    autopilot tourist = {0};
    defence_pilot expert = {0};
    assist_memory memory = {0};
    game->now = game->start;
    for (game->ticks = 0; game->ticks < TICKS; game->ticks++) {
        simulation_status status = simulation_status_of(&game->now);
        if (status.phase == LANDER_PHASE_OVER ||
            (status.invasion && status.invasion->stage > STAGE_BATTLE))
            return;
        intent wish = status.invasion ? defence_fly(&expert, &DEFENCE_EXPERT, &status)
                                      : autopilot_fly(&tourist, &status);
        if (!status.invasion)
            wish.buttons &= (uint8_t)~INTENT_FIRE;
        game->inputs[game->ticks] = assist_choose(LANDER_ASSIST_FULL, &memory, &status, wish);
        simulation_tick(&game->now, game->inputs[game->ticks]);
    }
}

static double time_tick(run *game) {
    simulation *sim = &game->now;
    *sim = game->start;
    uint64_t start = clock_microseconds();
    for (int tick = 0; tick < game->ticks; tick++) {
        if (sim->mode == MODE_INVASION)
            invasion_tick(&sim->invasion, game->inputs[tick]);
        else
            lander_game_tick(&sim->original.game, &sim->original.scene, game->inputs[tick]);
    }
    return (double)(clock_microseconds() - start) / game->ticks;
}

// Each figure is from its quickest round, which is the one that was least disturbed.
tick_costs measure_ticks(void) {
    run *games = malloc(2 * sizeof *games);
    if (!games)
        return (tick_costs){0, 0};
    simulation_start(&games[0].start, lander_original_start());
    simulation_start_invasion(
        &games[1].start,
        (invasion_setup){{1, 2}, DIFFICULTY_HARD, CAMPAIGN_ISLANDS - 1, INVASION_RULES});
    games[1].start.invasion.wave = CAMPAIGN_WAVES;
    games[1].start.invasion.player.lives = tuning_of(&games[1].start.invasion)->score.most_lives;
    record(&games[0]);
    record(&games[1]);
    tick_costs least = {INFINITY, INFINITY};
    for (int round = 0; round < ROUNDS; round++) {
        least.flight = fmin(least.flight, time_tick(&games[0]));
        least.invasion = fmin(least.invasion, time_tick(&games[1]));
    }
    free(games);
    return least;
}
