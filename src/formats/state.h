// A game and its scene as bytes that mean the same on every platform.
#ifndef LANDER_FORMATS_STATE_H
#define LANDER_FORMATS_STATE_H

#include <lander/game.h>

enum {
    GAME_BYTES = 4 * (23 + 9 * LANDER_MAX_PARTICLES) + LANDER_WORLD_TILES * LANDER_WORLD_TILES,
    SCENE_BYTES = 4 * (21 + 6 * LANDER_MAX_SCENE_ITEMS + 4 * LANDER_MAX_EVENTS),
    STATE_BYTES = GAME_BYTES + SCENE_BYTES,
};

void state_write(uint8_t *out, const lander_game *game, const lander_scene *scene);

// False if any value is one that no game can reach. `game` and `scene` are overwritten even then.
bool state_read(lander_game *game, lander_scene *scene, const uint8_t *in);

#endif
