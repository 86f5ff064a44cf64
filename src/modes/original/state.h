// A 1987 game and its scene, member by member, as bytes that mean the same on every platform.
#ifndef LANDER_MODES_ORIGINAL_STATE_H
#define LANDER_MODES_ORIGINAL_STATE_H

#include <lander/game.h>

#include "base/little_endian.h"
#include "base/transfer.h"

enum {
    PARTICLE_BYTES = 9 * WORD,
    ITEM_BYTES = 6 * WORD,
    EVENT_BYTES = 4 * WORD,
    GAME_BYTES =
        23 * WORD + LANDER_MAX_PARTICLES * PARTICLE_BYTES + LANDER_WORLD_TILES * LANDER_WORLD_TILES,
    SCENE_BYTES = 21 * WORD + LANDER_MAX_SCENE_ITEMS * ITEM_BYTES + LANDER_MAX_EVENTS * EVENT_BYTES,
    ORIGINAL_BYTES = GAME_BYTES + SCENE_BYTES,
};

// Always ORIGINAL_BYTES. Reading sets `out_of_range` for any value that no game can reach.
void original_transfer(transfer *stream, lander_game *game, lander_scene *scene);

#endif
