// The shared particles. The ship's exhaust cures the blight, so room is kept for it; the rest are
// only for show.
#ifndef LANDER_MODES_INVASION_SPARKS_H
#define LANDER_MODES_INVASION_SPARKS_H

#include "modes/invasion/game.h"

enum { MOST_EXHAUST = 128 }; // eight sparks a tick, for at most fifteen ticks

// Rules 1 let what is for show draw on the game's own random numbers. Rules 2 keep no particles, as
// the picture makes its own from the reports.
static inline lander_random *show_random(invasion *game) {
    return is_modern(game) ? &game->show_random : &game->random;
}

#define SHOW_POOL(game)                                                                            \
    (&(const particle_pool){(game)->particles, &(game)->particle_count,                            \
                            is_modern(game) ? 0 : LANDER_MAX_PARTICLES - MOST_EXHAUST,             \
                            show_random(game)})

void sparks_blow_exhaust(invasion *game, const defender *player, vec3 belly);

// A burst that carries on with some of the velocity of what blew up.
void sparks_burst(invasion *game, vec3 position, vec3 velocity, int size);

void sparks_move(invasion *game);

#endif
