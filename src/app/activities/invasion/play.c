// How Invasion is played: its rumble, the progress that it keeps, and undoing a lost island.
#include "app/activities/play.h"
#include "modes/invasion/cargo.h"
#include "modes/invasion/tuning.h"

static game_setup new_campaign(game_setup like, lander_random seed, difficulty_level difficulty) {
    return setup_is_daily_run(like) ? like : setup_invasion(seed, difficulty, like.invasion.island);
}

static int32_t rumble(const simulation_status *status) {
    const invasion *game = status->invasion;
    int32_t longest = 0;
    for (uint32_t i = 0; i < game->report_count; i++)
        if (game->reports[i].kind == REPORT_HURT || game->reports[i].kind == REPORT_BLAST ||
            game->reports[i].kind == REPORT_WOUND)
            longest = 2 * HIT_RUMBLE;
        else if (game->reports[i].kind == REPORT_KILL || game->reports[i].kind == REPORT_BLOW)
            longest = max32(longest, HIT_RUMBLE);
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

static uint32_t ticks_to_undo(const simulation_status *end) {
    return end->invasion->stage == STAGE_OVERRUN ? 60 * ONE_SECOND : 0;
}

static unsigned touch_in_use(const simulation *sim) {
    const invasion *game = &sim->invasion;
    const defender *player = game->players;
    if (!is_modern(game))
        return TOUCH_WEAPONS;
    return touch_of_craft(&player->craft, handling_in(game),
                          cargo_on_line(game, player, LOAD_BOULDER)) |
           (player->missiles > 0 ? TOUCH_WEAPONS : 0U);
}

static bool has_aim(const simulation_status *status) {
    return status->invasion->players[0].in_reach;
}

const mode_play INVASION_PLAY = {
    .new_setup = new_campaign,
    .touch_in_use = touch_in_use,
    .has_aim = has_aim,
    .rumble = rumble,
    .note_progress = note_progress,
    .ticks_to_undo = ticks_to_undo,
};
