#include "ticks.h"

#include <math.h>
#include <stdlib.h>

#include "common/clock.h"
#include "modes/invasion/tuning.h"
#include "pilot/autopilot.h"
#include "pilot/invasion/defence.h"

enum { TICKS = 3 * 60 * ONE_SECOND, STRETCH = TICKS / 20, ROUNDS = 15 };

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

static void play(run *game, int first, int end) {
    simulation *sim = &game->now;
    for (int tick = first; tick < end; tick++) {
        if (sim->mode == MODE_INVASION)
            invasion_tick(&sim->invasion, game->inputs[tick]);
        else
            lander_game_tick(&sim->original.game, &sim->original.scene, game->inputs[tick]);
    }
}

// Each stretch counts at its quickest over the rounds, which is when it was least disturbed.
static double time_tick(run *game) {
    double quickest[TICKS / STRETCH] = {0};
    double total = 0;
    record(game);
    for (int round = 0; round < ROUNDS; round++) {
        game->now = game->start;
        total = 0;
        for (int first = 0; first < game->ticks; first += STRETCH) {
            uint64_t start = clock_microseconds();
            play(game, first, min32(first + STRETCH, game->ticks));
            double took = (double)(clock_microseconds() - start);
            double *least = &quickest[first / STRETCH];
            *least = round == 0 ? took : fmin(*least, took);
            total += *least;
        }
    }
    return total / game->ticks;
}

tick_costs measure_ticks(void) {
    tick_costs costs = {0, 0};
    run *game = malloc(sizeof *game);
    if (!game)
        return costs;
    simulation_start(&game->start, setup_original(lander_original_start()));
    costs.flight = time_tick(game);
    simulation_start(&game->start,
                     setup_invasion((lander_random){1, 2}, DIFFICULTY_HARD, CAMPAIGN_ISLANDS - 1));
    invasion *battle = &game->start.invasion;
    battle->wave = CAMPAIGN_WAVES;
    battle->player.lives = tuning_of(battle)->score.most_lives;
    costs.invasion = time_tick(game);
    free(game);
    return costs;
}
