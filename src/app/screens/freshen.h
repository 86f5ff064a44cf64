// Keeping up to date what screens show of the store, which other copies of the game may add to.
#ifndef LANDER_APP_SCREENS_FRESHEN_H
#define LANDER_APP_SCREENS_FRESHEN_H

#include "app/screens/stack.h"

// For when a screen comes to the top.
void freshen(store *kept, screen_subject subject);

// For each frame: learns a little more of the games that the top screen shows.
void freshen_games_on_show(catalogue *games, screen_stack *stack, uint32_t microseconds);

#endif
