// Replays hold checksums of these bytes, so the game's part of the list must never change.
#include "formats/state.h"

#include <lander/replay.h>
#include <string.h>

#include "formats/transfer.h"
#include "modes/original/scenery.h"
#include "modes/original/view.h"

// A member of any integer type.
#define NARROW(type, what, low, high)                                                              \
    do {                                                                                           \
        int32_t value = transfer_value(how, (int32_t)(what), low, high);                           \
        if (how->in)                                                                               \
            (what) = (type)value;                                                                  \
    } while (0)

enum { LONGEST_LIFE = 255, LONGEST_CRASH = 31, MOST_LIVES = 3 };

// Unused places are stored as zeros, and left out of checksums.
static void skip_unused(transfer *how, size_t words) {
    if (how->out)
        memset(how->out + how->at, 0, 4 * words);
    how->at += 4 * words;
}

static void transfer_game(transfer *how, lander_game *game) {
    NARROW(lander_phase, game->phase, LANDER_PHASE_FLY, LANDER_PHASE_OVER);
    TRANSFER_ANY(how, game->clock);
    TRANSFER_WITHIN(how, game->crash_ticks, 0, LONGEST_CRASH);
    TRANSFER_ANY(how, game->score);
    TRANSFER_ANY(how, game->start_score);
    TRANSFER_ANY(how, game->high_score);
    TRANSFER_WITHIN(how, game->fuel, 0, LANDER_FULL_TANK);
    TRANSFER_WITHIN(how, game->lives, game->phase != LANDER_PHASE_OVER, MOST_LIVES);
    TRANSFER_WITHIN(how, game->gravity, TILE / 256, TILE / 32);
    TRANSFER_ANY(how, game->random);
    TRANSFER_ANY(how, game->ship.position);
    TRANSFER_WITHIN(how, game->ship.velocity, -16 * TILE, 16 * TILE);
    TRANSFER_ANY(how, game->ship.pitch);
    TRANSFER_ANY(how, game->ship.heading);
    TRANSFER_WITHIN(how, game->particle_count, 0, LANDER_MAX_PARTICLES);
    for (lander_particle *each = game->particles; each < game->particles + game->particle_count;
         each++) {
        TRANSFER_ANY(how, each->position);
        TRANSFER_WITHIN(how, each->velocity, -32 * TILE, 32 * TILE);
        NARROW(uint16_t, each->life, 1, LONGEST_LIFE);
        NARROW(uint8_t, each->kind, 0, LANDER_PARTICLE_KINDS - 1);
        NARROW(uint8_t, each->colour, 0, UINT8_MAX);
    }
    skip_unused(how, 9 * (size_t)(LANDER_MAX_PARTICLES - game->particle_count));
    transfer_bytes(how, game->map, sizeof game->map);
    TRANSFER_ANY(how, game->camera);
}

static void transfer_item(transfer *how, lander_scene_item *item) {
    TRANSFER_WITHIN(how, item->view.x, -VIEW_HALF_WIDTH, VIEW_HALF_WIDTH);
    TRANSFER_ANY(how, item->view.y);
    TRANSFER_WITHIN(how, item->view.z, VIEW_NEAR, VIEW_FAR);
    TRANSFER_ANY(how, item->ground);
    NARROW(uint8_t, item->shape, 0, LANDER_SHAPE_NONE);
    NARROW(uint8_t, item->colour, 0, UINT8_MAX);
}

static void transfer_scene(transfer *how, lander_scene *scene) {
    NARROW(uint8_t, scene->burn, 0, LANDER_START - 1);
    TRANSFER_ANY(how, scene->ship_orientation);
    TRANSFER_ANY(how, scene->rock_orientation);
    TRANSFER_WITHIN(how, scene->item_count, 0, LANDER_MAX_SCENE_ITEMS);
    for (uint32_t i = 0; i < scene->item_count; i++)
        transfer_item(how, &scene->items[i]);
    skip_unused(how, 6 * (size_t)(LANDER_MAX_SCENE_ITEMS - scene->item_count));
    TRANSFER_WITHIN(how, scene->event_count, 0, LANDER_MAX_EVENTS);
    for (lander_event *each = scene->events; each < scene->events + scene->event_count; each++) {
        NARROW(lander_event_kind, each->kind, 0, LANDER_EVENT_KINDS - 1);
        TRANSFER_ANY(how, each->position);
    }
    skip_unused(how, 4 * (size_t)(LANDER_MAX_EVENTS - scene->event_count));
}

void state_write(uint8_t *out, const lander_game *game, const lander_scene *scene) {
    transfer how = {0};
    how.out = out;
    transfer_game(&how, (lander_game *)game);
    transfer_scene(&how, (lander_scene *)scene);
}

bool state_read(lander_game *game, lander_scene *scene, const uint8_t *in) {
    transfer how = {.in = in};
    memset(game, 0, sizeof *game);
    memset(scene, 0, sizeof *scene);
    transfer_game(&how, game);
    transfer_scene(&how, scene);
    for (size_t cell = 0; cell < sizeof game->map; cell++)
        if (game->map[cell] != SCENERY_EMPTY && scenery_shape(game->map[cell]) == LANDER_SHAPE_NONE)
            return false;
    vec3 camera = camera_following(game->ship.position);
    return !how.out_of_range && memcmp(&camera, &game->camera, sizeof camera) == 0;
}

uint32_t lander_game_checksum(const lander_game *game) {
    uint32_t crc = 0;
    transfer_game(&(transfer){.crc = &crc}, (lander_game *)game);
    return crc;
}
