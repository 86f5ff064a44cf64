#include "formats/trace.h"

#include <stdio.h>

#include "base/crc.h"
#include "base/transfer.h"

static unsigned particles_crc(const lander_game *game) {
    uint32_t crc = 0;
    transfer stream = {.crc = &crc};
    for (uint32_t i = 0; i < game->particle_count; i++) {
        lander_particle particle = game->particles[i];
        TRANSFER_ANY(&stream, particle.position);
        TRANSFER_ANY(&stream, particle.velocity);
        transfer_value(&stream, particle.life, 0, UINT16_MAX);
    }
    return crc;
}

static unsigned picture_crc(const lander_game *game, const lander_scene *scene,
                            const lander_shapes *shapes, lander_classic_frame *frame) {
    lander_classic_draw(frame, game, scene, shapes);
    return crc32_add(0, (const uint8_t *)frame + LANDER_SCORE_BAR_HEIGHT * sizeof *frame->pixels,
                     LANDER_PLAY_HEIGHT * sizeof *frame->pixels);
}

size_t trace_header(char out[LANDER_LINE_SIZE], game_mode mode) {
    const char *own = MODE_RULES[mode]->trace_header;
    return (size_t)snprintf(out, LANDER_LINE_SIZE,
                            "tick\tphase\tx\ty\tz\tvx\tvy\tvz\tpitch\theading\t%s",
                            own ? own
                                : "score\thigh\tfuel\tlives\tgravity\trng_a\trng_b\tparticles\t"
                                  "particles_crc\tmap_crc\tbare_crc\tpicture_crc\n");
}

size_t lander_trace_header(char out[LANDER_LINE_SIZE]) {
    return trace_header(out, MODE_ORIGINAL);
}

// The columns from `tick` to `heading`, which all modes share.
static size_t start_line(char out[LANDER_LINE_SIZE], uint32_t tick, lander_phase phase,
                         const lander_ship *ship) {
    static const char PHASES[][6] = {"fly", "crash", "over"};
    return (size_t)snprintf(
        out, LANDER_LINE_SIZE, "%u\t%s\t%08x\t%08x\t%08x\t%08x\t%08x\t%08x\t%08x\t%08x\t",
        (unsigned)tick, PHASES[phase], (unsigned)ship->position.x, (unsigned)ship->position.y,
        (unsigned)ship->position.z, (unsigned)ship->velocity.x, (unsigned)ship->velocity.y,
        (unsigned)ship->velocity.z, (unsigned)ship->pitch, (unsigned)ship->heading);
}

size_t lander_trace_line(char out[LANDER_LINE_SIZE], uint32_t tick, const lander_game *game,
                         const lander_scene *scene, const lander_shapes *shapes,
                         lander_classic_frame *scratch) {
    unsigned bare = picture_crc(game, scene, NULL, scratch);
    unsigned whole = picture_crc(game, scene, shapes, scratch);
    size_t length = start_line(out, tick, game->phase, &game->ship);
    return length + (size_t)snprintf(
                        out + length, LANDER_LINE_SIZE - length,
                        "%d\t%d\t%d\t%d\t%08x\t%08x\t%08x\t%u\t%08x\t%08x\t%08x\t%08x\n",
                        (int)game->score, (int)game->high_score, (int)game->fuel, (int)game->lives,
                        (unsigned)game->gravity, (unsigned)game->random.a, (unsigned)game->random.b,
                        (unsigned)game->particle_count, particles_crc(game),
                        (unsigned)crc32_add(0, game->map, sizeof game->map), bare, whole);
}

size_t trace_line(char out[LANDER_LINE_SIZE], uint32_t tick, const simulation *sim,
                  const lander_shapes *shapes, lander_classic_frame *scratch) {
    const mode_rules *rules = MODE_RULES[sim->mode];
    simulation_status status = simulation_status_of(sim);
    if (!rules->trace)
        return lander_trace_line(out, tick, status.classic_game, status.classic_scene, shapes,
                                 scratch);
    size_t length = start_line(out, tick, status.phase, &status.ship);
    return length + (size_t)rules->trace(out + length, LANDER_LINE_SIZE - length, sim);
}
