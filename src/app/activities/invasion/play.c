// How Invasion is played: its rumble, the progress that it keeps, and undoing a lost island.
#include "app/activities/play.h"
#include "modes/invasion/cargo.h"
#include "modes/invasion/tuning.h"

static game_setup new_campaign(game_setup like, lander_random seed, difficulty_level difficulty) {
    if (setup_is_daily_run(like))
        return like;
    game_setup setup = setup_invasion(seed, like.seats > 1 ? like.invasion.difficulty : difficulty,
                                      like.invasion.island);
    setup.seats = max32(like.seats, 1);
    setup.invasion.gains = like.invasion.gains;
    return setup;
}

static int32_t rumble(const simulation_status *status) {
    const invasion *game = status->invasion;
    int32_t longest = 0;
    for (const invasion_report *news = game->reports; news < game->reports + game->report_count;
         news++) {
        bool is_hard =
            news->kind == REPORT_HURT || news->kind == REPORT_BLAST || news->kind == REPORT_WOUND;
        bool is_felt = is_hard || news->kind == REPORT_KILL || news->kind == REPORT_BLOW;
        if (is_felt && news->seat <= 0)
            longest = max32(longest, (1 + is_hard) * HIT_RUMBLE);
    }
    return longest;
}

// What was taken over from another's replay opens no island.
static void note_progress(const simulation_status *status, settings_store *stored,
                          bool is_practice) {
    int32_t island = min32(invasion_island(status->invasion), CAMPAIGN_ISLANDS - 1);
    settings_store_progress(stored, SETTING_ENEMIES_MET, (uint32_t)status->invasion->met);
    if (!is_practice)
        settings_store_progress(stored, SETTING_ISLANDS_REACHED, (2U << island) - 1);
}

// A shield is worn down over some seconds, and an island is lost over many.
static uint32_t ticks_to_undo(const simulation_status *end) {
    const invasion *game = end->invasion;
    return (game->stage == STAGE_OVERRUN || game->alarm > 0 ? 60 : 15) * ONE_SECOND;
}

static unsigned touch_in_use(const simulation *sim) {
    const invasion *game = &sim->invasion;
    const defender *player = game->players;
    if (!is_modern(game))
        return TOUCH_WEAPONS;
    return touch_of_craft(&player->craft, handling_in(game),
                          cargo_on_line(game, player, LOAD_BOULDER)) |
           TOUCH_WEAPONS | (player->missiles > 0 ? 0U : TOUCH_NO_MISSILE);
}

static bool has_aim(const simulation_status *status, int32_t seat) {
    return status->invasion->players[seat].in_reach;
}

const mode_play INVASION_PLAY = {
    .new_setup = new_campaign,
    .touch_in_use = touch_in_use,
    .has_aim = has_aim,
    .rumble = rumble,
    .note_progress = note_progress,
    .ticks_to_undo = ticks_to_undo,
};
