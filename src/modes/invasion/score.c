#include "modes/invasion/score.h"

#include "modes/invasion/blight.h"
#include "modes/invasion/report.h"
#include "modes/invasion/tuning.h"

void score_spare_ship(invasion *game) {
    game->player.lives = min32(game->player.lives + 1, tuning_of(game)->score.most_lives);
    report_ship(game, REPORT_SPARE_SHIP, 0);
}

// Each spare ship is further off than the last: they come at 1, 3, 6, 10... times the first.
static int64_t next_spare_ship(const invasion *game) {
    int64_t next = game->spare_ships_earned + 1;
    return next * (next + 1) / 2 * tuning_of(game)->score.spare_ship;
}

static int32_t earn(invasion *game, int32_t points) {
    if (game->stage == STAGE_OVERRUN)
        return 0;
    count_up(&game->score, points);
    if (game->score >= next_spare_ship(game)) {
        game->spare_ships_earned++;
        score_spare_ship(game);
    }
    return points;
}

// Blight, spires, bombs and a carrier's brood come without end, so it must not pay to spin a wave
// out.
static int32_t earn_in_time(invasion *game, int32_t points) {
    bool is_late = game->stage_ticks > tuning_of(game)->score.overtime;
    return earn(game, is_late ? 0 : points);
}

int32_t score_multiplier(const invasion *game) {
    return min32(1 + game->chain / tuning_of(game)->score.chain_step,
                 tuning_of(game)->score.best_multiplier);
}

int32_t score_kill(invasion *game, enemy_kind kind) {
    const enemy_traits *traits = traits_of(game, kind);
    bool is_carriers_wave = game->wave % ISLAND_WAVES == 0;
    bool is_endless = traits->is_endless || (traits->may_be_brood && is_carriers_wave);
    int32_t points = traits->points * score_multiplier(game);
    points = is_endless ? earn_in_time(game, points) : earn(game, points);
    count_up(&game->chain, 1);
    game->chain_ticks = tuning_of(game)->score.chain_ticks;
    count_up(&game->statistics.kills[kind], 1);
    game->statistics.best_chain = max32(game->statistics.best_chain, game->chain);
    return points;
}

void score_cure(invasion *game, int32_t tiles) {
    earn_in_time(game, tiles * tuning_of(game)->score.tile);
    count_up(&game->statistics.tiles_cured, tiles);
    if (game->chain > 0)
        game->chain_ticks = max32(game->chain_ticks, tuning_of(game)->score.chain_ticks / 2);
}

int32_t score_landing(invasion *game) {
    int32_t points = game->landing_paid ? 0 : tuning_of(game)->score.landing;
    game->landing_paid = true;
    return earn(game, points);
}

// The land's worth falls as the square of the room left under the limit, so the last tiles count.
int32_t score_wave(invasion *game) {
    const invasion_tuning *tuning = tuning_of(game);
    int32_t worth = min32(invasion_island(game), CAMPAIGN_ISLANDS) + 1;
    int32_t room = max32(100 - blight_peril(game), 0);
    wave_tally *tally = &game->tally;
    *tally = (wave_tally){
        .clean_percent = 100 - 100 * game->blighted_tiles / max32(game->land_tiles, 1),
        .seconds = game->stage_ticks / ONE_SECOND,
        .land_points = tuning->score.land * room * room / 100000 * 10 * worth,
    };
    for (int i = 0; i < game->village_count; i++)
        tally->villages += game->villages[i].houses > 0;
    tally->village_points = tally->villages * tuning->score.village * worth;
    int32_t par = game->raid * tuning->score.par_seconds_a_raid;
    tally->speed_points = max32(par - tally->seconds, 0) * tuning->score.second;
    game->landing_paid = false;
    return earn(game, tally->land_points + tally->village_points + tally->speed_points);
}

void score_tick(invasion *game) {
    count_down(&game->chain_ticks);
    if (game->chain_ticks == 0)
        game->chain = 0;
}
