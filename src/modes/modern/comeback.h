// How a wrecked ship is put back on its course.
#ifndef LANDER_MODES_MODERN_COMEBACK_H
#define LANDER_MODES_MODERN_COMEBACK_H

#include "modes/modern/game.h"

// What a wreck adds to the clock. It must be no short cut for a ship that has strayed, so that pays
// for its way back too.
int32_t wreck_penalty(const modern_game *game, const modern_seat *seat, const challenge_step *step);

// How far over its checkpoint a ship comes back, and where it then swings its nose.
typedef struct {
    fixed lift;
    angle heading;
} way_out;

// The way that does best for a player who then only holds Forward, which is found by trying them.
way_out choose_way_out(const modern_game *game, const challenge *course,
                       const challenge_progress *progress, const modern_seat *seat);

#endif
