#include "modes/simulation.h"

#include <string.h>

#include "modes/challenge/state.h"
#include "modes/focus.h"
#include "modes/invasion/player.h"
#include "modes/invasion/state.h"
#include "modes/original/ship.h"
#include "world/stick.h"

void simulation_start(simulation *sim, lander_start start) {
    sim->mode = MODE_ORIGINAL;
    lander_game_start(&sim->original.game, &sim->original.scene, start);
    memset(&sim->course, 0, sizeof sim->course);
    sim->progress = (challenge_progress){0};
    simulation_start_show(sim, start.seed);
}

// Towards the first goal that is not over the pad. The stick's table gives the angle, from the
// east.
static angle opening_yaw(const challenge *course, vec3 ship) {
    for (const challenge_step *step = course->steps; step < course->steps + course->step_count;
         step++) {
        vec3 way = vec_shrink(vec_sub(step_position(step), ship), TILE_BITS - 1);
        if (step_has_position(step) && !terrain_is_pad(&ORIGINAL_TERRAIN, step->x, step->z))
            return QUARTER_TURN +
                   stick_polar(LANDER_STICK_CENTRE + way.x, LANDER_STICK_CENTRE + way.z).direction;
    }
    return 0;
}

void simulation_start_challenge(simulation *sim, const challenge *course) {
    sim->mode = MODE_CHALLENGE;
    lander_game_start(&sim->original.game, &sim->original.scene, course->start);
    memmove(&sim->course, course, sizeof *course);
    sim->progress = (challenge_progress){.score = course->start.score};
    simulation_start_show(sim, course->start.seed);
    sim->show.camera.yaw = opening_yaw(course, sim->original.game.ship.position);
}

void simulation_start_invasion(simulation *sim, invasion_setup setup) {
    sim->mode = MODE_INVASION;
    invasion_start(&sim->invasion, setup);
    memset(&sim->course, 0, sizeof sim->course);
    sim->progress = (challenge_progress){0};
    simulation_start_show(sim, setup.seed);
}

static fixed ship_height(const simulation_status *status) {
    vec3 position = status->ship.position;
    return max32(wrap_sub(status_altitude(status, position), position.y), 0);
}

// The seed of 1987 has weather 0.
void simulation_start_show(simulation *sim, lander_random seed) {
    simulation_status status = simulation_status_of(sim);
    lander_random first = lander_original_start().seed;
    sim->show = (presentation){.camera = chase_start(0, ship_height(&status)),
                               .weather = (seed.a - first.a) + 3 * (seed.b - first.b)};
}

// It lights at once, and dies down slowly enough to bridge the gaps between pulses.
static int32_t flame_after(int32_t flame, uint8_t burn) {
    int32_t goal = flame_of(burn);
    return goal > flame ? (flame + goal + 1) / 2 : (5 * flame + goal) / 6;
}

static void step_show(presentation *show, const simulation_status *status) {
    for (uint32_t i = 0; i < status->event_count; i++) {
        aftermath_note(&show->damage, &status->events[i], status->clock, &status->ship);
        if (status->events[i].kind == LANDER_EVENT_NEW_LIFE)
            show->camera = chase_start(show->camera.yaw, ship_height(status));
    }
    for (uint32_t i = 0; status->invasion && i < status->invasion->report_count; i++)
        aftermath_note_report(&show->damage, &status->invasion->reports[i], status->clock);
    bool is_moving = status->phase == LANDER_PHASE_FLY && !status->is_parked;
    vec3 focus =
        status->invasion ? focus_of(status->invasion, chase_heading(&show->camera)) : (vec3){0};
    chase_follow(&show->camera, is_moving ? status->ship.velocity : (vec3){0}, ship_height(status),
                 focus);
    show->flame = flame_after(show->flame, status->burn);
}

static void tick_rules(simulation *sim, lander_input input) {
    switch (sim->mode) {
    case MODE_ORIGINAL: lander_game_tick(&sim->original.game, &sim->original.scene, input); break;
    case MODE_CHALLENGE:
        challenge_tick(&sim->course, &sim->progress, &sim->original.game, &sim->original.scene,
                       input);
        break;
    case MODE_INVASION: invasion_tick(&sim->invasion, input); break;
    }
}

void simulation_tick(simulation *sim, lander_input input) {
    simulation_status before = simulation_status_of(sim);
    tick_rules(sim, input);
    simulation_status status = simulation_status_of(sim);
    chronicle_note(&sim->show.recent, &before, &status);
    if (status.phase != LANDER_PHASE_OVER)
        step_show(&sim->show, &status);
}

static simulation_status invasion_status(const invasion *game) {
    return (simulation_status){
        .phase = game->phase,
        .clock = game->clock,
        .score = game->score,
        .lives = game->player.lives,
        .fuel = game->player.fuel,
        .gravity = game->gravity,
        .ship = game->player.ship,
        .burn = (uint8_t)game->player.burn,
        .is_parked = player_is_parked(game),
        .terrain = &game->land,
        .map = game->map,
        .particles = game->particles,
        .events = game->events,
        .particle_count = game->particle_count,
        .event_count = game->event_count,
        .invasion = game,
    };
}

simulation_status simulation_status_of(const simulation *sim) {
    if (sim->mode == MODE_INVASION)
        return invasion_status(&sim->invasion);
    const lander_game *game = &sim->original.game;
    const lander_scene *scene = &sim->original.scene;
    return (simulation_status){
        .phase = game->phase,
        .clock = game->clock,
        .score = game->score,
        .lives = game->lives,
        .fuel = game->fuel,
        .gravity = game->gravity,
        .ship = game->ship,
        .burn = scene->burn,
        .is_parked = game->phase == LANDER_PHASE_FLY &&
                     ship_is_parked(&game->ship, &ORIGINAL_TERRAIN, game->gravity),
        .terrain = &ORIGINAL_TERRAIN,
        .map = game->map,
        .particles = game->particles,
        .events = scene->events,
        .particle_count = game->particle_count,
        .event_count = scene->event_count,
        .course = sim->mode == MODE_CHALLENGE ? &sim->course : NULL,
        .progress = sim->mode == MODE_CHALLENGE ? &sim->progress : NULL,
    };
}

uint32_t simulation_checksum(const simulation *sim) {
    if (sim->mode == MODE_INVASION)
        return invasion_checksum(&sim->invasion);
    uint32_t crc = lander_game_checksum(&sim->original.game);
    return sim->mode == MODE_CHALLENGE ? challenge_checksum(crc, &sim->course, &sim->progress)
                                       : crc;
}
