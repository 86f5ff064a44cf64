// How the invasion advances: the raids of each wave, and the creep of the blight.
#ifndef LANDER_MODES_INVASION_RAIDS_H
#define LANDER_MODES_INVASION_RAIDS_H

#include "modes/invasion/game.h"

void raids_begin(invasion *game);

// Sends each raid and each shower of spores when it is due. Returns false once the wave is beaten.
bool raids_tick(invasion *game);

// Whether they are all beaten, and the wave goes on only for the villagers who are still stranded.
bool raids_await_rescue(const invasion *game);

// How many the wave has in all.
int32_t raids_planned(const invasion *game);

// How long the next has still to wait, as things stand. 0 if there is none.
int32_t raids_ticks_to_next(const invasion *game);

// Shows one card at a time, for each kind as it is first met.
void raids_introduce(invasion *game);

enum { CREEP_PERIOD = 128 }; // ticks from one visit of a tile to the next

void creep_tick(invasion *game);

// Rules 1 do this as the first wave opens. Rules 2 do it on arrival, since their ship is quick
// enough to be there by then.
void raids_set_lesson(invasion *game);

#endif
