// One game of Invasion, played to its end by a scripted player, and what was measured in it.
#ifndef LANDER_TOOLS_BALANCE_TRIAL_H
#define LANDER_TOOLS_BALANCE_TRIAL_H

#include "pilot/invasion/defence.h"

typedef enum { HANDS_IDLE, HANDS_MASHING, HANDS_SKILLED } hands_kind;

typedef struct {
    const char *name;
    difficulty_level level;
    lander_assist assist;
    hands_kind hands;
    defence_skill skill;
} contestant;

typedef struct {
    int32_t wave, score, ticks;
    bool is_won, is_overrun;
    int32_t longest_wait; // ticks with nothing to fight or cure
    int32_t homing_ticks;
} trial_result;

// Is told each input, and the game as that input left it.
typedef struct {
    void (*tick)(void *user, lander_input input, const simulation *sim, bool is_last);
    void *user;
} trial_witness;

game_setup trial_setup(const contestant *player, int number);

// It stops at the campaign's ending, or after an hour of play.
trial_result trial_play(const contestant *player, int number, trial_witness witness);

#endif
