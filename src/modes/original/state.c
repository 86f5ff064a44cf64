// Replays hold checksums of these bytes and snapshots hold the bytes, so they must never change.
#include "modes/original/state.h"

#include <string.h>

#include "modes/original/rules.h"
#include "modes/original/view.h"
#include "world/scenery.h"

enum { LONGEST_LIFE = 255 };

static const int32_t PHASES[] = {LANDER_PHASE_FLY, LANDER_PHASE_CRASH, LANDER_PHASE_OVER};
static const int32_t PARTICLE_KINDS[] = {
    LANDER_PARTICLE_FIRE,  LANDER_PARTICLE_DEBRIS, LANDER_PARTICLE_SMOKE,
    LANDER_PARTICLE_SPRAY, LANDER_PARTICLE_ROCK,   LANDER_PARTICLE_BULLET,
};
static const int32_t SHAPES[] = {
    LANDER_SHAPE_SHIP,        LANDER_SHAPE_ROCK,        LANDER_SHAPE_SMALL_TREE,
    LANDER_SHAPE_TALL_TREE,   LANDER_SHAPE_FIR,         LANDER_SHAPE_GAZEBO,
    LANDER_SHAPE_HOUSE,       LANDER_SHAPE_ROCKET,      LANDER_SHAPE_STUMP_LEFT,
    LANDER_SHAPE_STUMP_RIGHT, LANDER_SHAPE_GAZEBO_RUIN, LANDER_SHAPE_HOUSE_RUIN,
    LANDER_SHAPE_NONE,
};
static const int32_t EVENT_KINDS[] = {
    LANDER_EVENT_SHOT,   LANDER_EVENT_BURST,    LANDER_EVENT_DESTROYED,
    LANDER_EVENT_SPLASH, LANDER_EVENT_LANDING,  LANDER_EVENT_REFUEL,
    LANDER_EVENT_CRASH,  LANDER_EVENT_NEW_LIFE, LANDER_EVENT_GAME_OVER,
};

static void transfer_particle(transfer *stream, lander_particle *particle) {
    TRANSFER_ANY(stream, particle->position);
    TRANSFER_WITHIN(stream, particle->velocity, -32 * TILE, 32 * TILE);
    TRANSFER_NARROW(stream, uint16_t, particle->life, 1, LONGEST_LIFE);
    TRANSFER_CHOICE(stream, uint8_t, particle->kind, PARTICLE_KINDS);
    TRANSFER_NARROW(stream, uint8_t, particle->colour, 0, UINT8_MAX);
}

static void transfer_game(transfer *stream, lander_game *game) {
    TRANSFER_CHOICE(stream, lander_phase, game->phase, PHASES);
    TRANSFER_ANY(stream, game->clock);
    TRANSFER_WITHIN(stream, game->crash_ticks, 0, CRASH_TICKS);
    TRANSFER_ANY(stream, game->score);
    TRANSFER_ANY(stream, game->start_score);
    TRANSFER_ANY(stream, game->high_score);
    TRANSFER_WITHIN(stream, game->fuel, 0, LANDER_FULL_TANK);
    TRANSFER_WITHIN(stream, game->lives, game->phase != LANDER_PHASE_OVER, START_LIVES);
    TRANSFER_WITHIN(stream, game->gravity, GRAVITY_LIGHT, GRAVITY_HEAVY);
    TRANSFER_ANY(stream, game->random);
    TRANSFER_ANY(stream, game->ship.position);
    TRANSFER_WITHIN(stream, game->ship.velocity, -16 * TILE, 16 * TILE);
    TRANSFER_ANY(stream, game->ship.pitch);
    TRANSFER_ANY(stream, game->ship.heading);
    TRANSFER_WITHIN(stream, game->particle_count, 0, LANDER_MAX_PARTICLES);
    for (uint32_t i = 0; i < game->particle_count; i++)
        transfer_particle(stream, &game->particles[i]);
    transfer_padding(stream,
                     PARTICLE_BYTES * (size_t)(LANDER_MAX_PARTICLES - game->particle_count));
    transfer_bytes(stream, game->map, sizeof game->map);
    TRANSFER_ANY(stream, game->camera);
}

static void transfer_item(transfer *stream, lander_scene_item *item) {
    TRANSFER_WITHIN(stream, item->view.x, -VIEW_HALF_WIDTH, VIEW_HALF_WIDTH);
    TRANSFER_ANY(stream, item->view.y);
    TRANSFER_WITHIN(stream, item->view.z, VIEW_NEAR, VIEW_FAR);
    TRANSFER_ANY(stream, item->ground);
    TRANSFER_CHOICE(stream, uint8_t, item->shape, SHAPES);
    TRANSFER_NARROW(stream, uint8_t, item->colour, 0, UINT8_MAX);
}

static void transfer_scene(transfer *stream, lander_scene *scene) {
    TRANSFER_NARROW(stream, uint8_t, scene->burn, 0, LANDER_FIRE | LANDER_HOVER | LANDER_THRUST);
    TRANSFER_ANY(stream, scene->ship_orientation);
    TRANSFER_ANY(stream, scene->rock_orientation);
    TRANSFER_WITHIN(stream, scene->item_count, 0, LANDER_MAX_SCENE_ITEMS);
    for (uint32_t i = 0; i < scene->item_count; i++)
        transfer_item(stream, &scene->items[i]);
    transfer_padding(stream, ITEM_BYTES * (size_t)(LANDER_MAX_SCENE_ITEMS - scene->item_count));
    TRANSFER_WITHIN(stream, scene->event_count, 0, LANDER_MAX_EVENTS);
    for (lander_event *each = scene->events; each < scene->events + scene->event_count; each++) {
        TRANSFER_CHOICE(stream, lander_event_kind, each->kind, EVENT_KINDS);
        TRANSFER_ANY(stream, each->position);
    }
    transfer_padding(stream, EVENT_BYTES * (size_t)(LANDER_MAX_EVENTS - scene->event_count));
}

static bool is_consistent(const lander_game *game) {
    for (size_t cell = 0; cell < MAP_CELLS; cell++)
        if (game->map[cell] != SCENERY_EMPTY && scenery_shape(game->map[cell]) == LANDER_SHAPE_NONE)
            return false;
    vec3 camera = camera_following(game->ship.position);
    return memcmp(&camera, &game->camera, sizeof camera) == 0;
}

void original_transfer(transfer *stream, lander_game *game, lander_scene *scene) {
    transfer_game(stream, game);
    transfer_scene(stream, scene);
    if (stream->input && !is_consistent(game))
        stream->out_of_range = true;
}

uint32_t lander_game_checksum(const lander_game *game) {
    uint32_t crc = 0;
    transfer_game(&(transfer){.crc = &crc}, (lander_game *)game);
    return crc;
}
