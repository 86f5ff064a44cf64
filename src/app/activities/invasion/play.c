// How Invasion is played: its rumble, the progress that it keeps, and undoing a lost island.
#include "app/activities/play.h"
#include "modes/invasion/game.h"

static game_setup new_campaign(game_setup like, lander_random seed, difficulty_level difficulty) {
    return setup_invasion(seed, difficulty, like.invasion.island);
}

static int32_t rumble(const simulation_status *status) {
    const invasion *game = status->invasion;
    int32_t longest = 0;
    for (uint32_t i = 0; i < game->report_count; i++)
        if (game->reports[i].kind == REPORT_HURT || game->reports[i].kind == REPORT_BLAST)
            longest = 2 * HIT_RUMBLE;
        else if (game->reports[i].kind == REPORT_KILL)
            longest = max32(longest, HIT_RUMBLE);
    return longest;
}

// What was taken over from another's replay opens no island.
static void note_progress(const simulation_status *status, settings_store *stored,
                          bool is_practice) {
    int32_t island = min32(invasion_island(status->invasion), CAMPAIGN_ISLANDS - 1);
    settings_store_progress(stored, SETTING_ENEMIES_MET,
                            (uint32_t)status->invasion->met & INT16_MAX);
    if (!is_practice)
        settings_store_progress(stored, SETTING_ISLANDS_REACHED, (2U << island) - 1);
}

static uint32_t ticks_to_undo(const simulation_status *end) {
    return end->invasion->stage == STAGE_OVERRUN ? 60 * ONE_SECOND : 0;
}

const mode_play INVASION_PLAY = {
    .new_setup = new_campaign,
    .touch_extras = TOUCH_WEAPONS,
    .rumble = rumble,
    .note_progress = note_progress,
    .ticks_to_undo = ticks_to_undo,
};
