// One game of Invasion, played to its end by scripted players, and what was measured in it.
#ifndef LANDER_TOOLS_BALANCE_TRIAL_H
#define LANDER_TOOLS_BALANCE_TRIAL_H

#include "pilot/invasion/defence.h"
#include "replay/replay.h"

typedef enum { STYLE_IDLE, STYLE_MASHING, STYLE_SKILLED } playing_style;

typedef struct {
    const char *name;
    difficulty_level level;
    int32_t seats;
    playing_style style;
    defence_skill skill;
    bool is_shadowed; // a circler tries each of its waves of raids, in a copy of the game
} contestant;

typedef struct {
    int32_t wave, score, ticks;
    bool is_won, is_overrun;
    int32_t battle_ticks,
        busy_ticks; // with a target in reach, a load on the line or blight burning
    int32_t ships_lost, lost_to_bosses;
    int32_t tally_points;
    int32_t circled, circled_through, circled_free; // waves: tried, won, and won with no ship lost
} trial_result;

game_setup trial_setup(const contestant *player, int number);

// It stops when the game does, or after an hour of play. `replay` may be NULL.
trial_result trial_play(const contestant *player, int number, game_replay *replay);

#endif
