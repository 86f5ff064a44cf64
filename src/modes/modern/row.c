// The row of MODE_RULES for a challenge of the modern ship.
#include <stdio.h>
#include <string.h>

#include "modes/modern/boom.h"
#include "modes/simulation.h"
#include "world/ship.h"

static void start(simulation *sim, game_setup setup) {
    memmove(&sim->course, setup.course, sizeof sim->course);
    modern_start(&sim->modern, &sim->course);
}

static game_setup setup_of(const simulation *sim) {
    return setup_challenge(&sim->course);
}

static void tick(simulation *sim, const lander_input *inputs) {
    modern_tick(&sim->modern, &sim->course, &sim->progress, inputs[0]);
}

static uint8_t burn_of(const modern_game *game) {
    if (game->phase != LANDER_PHASE_FLY || game->ship.is_parked)
        return 0;
    return game->ship.is_boosting || game->buttons & LANDER_THRUST ? LANDER_THRUST : LANDER_HOVER;
}

static simulation_status status_of(const simulation *sim) {
    const modern_game *game = &sim->modern;
    return (simulation_status){
        .outcome = challenge_verdict(&sim->progress),
        .phase = game->phase,
        .clock = game->clock,
        .score = sim->course.start.score,
        .lives = 1,
        .fuel = LANDER_FULL_TANK,
        .ship = game->ship.body,
        .burn = burn_of(game),
        .is_parked = game->ship.is_parked,
        .terrain = &WORLDS[game->land.world].land,
        .relief = &game->land,
        .map = game->map,
        .events = game->events,
        .event_count = game->event_count,
        .course = &sim->course,
        .progress = &sim->progress,
        .modern = game,
    };
}

static void transfer_all(transfer *stream, simulation *sim) {
    if (stream->input)
        sim->course.ship = SHIP_MODERN;
    challenge_transfer(stream, &sim->course, &sim->progress);
    modern_transfer(stream, &sim->modern, &sim->course);
    TRANSFER_WITHIN(stream, sim->visuals.camera.boom_length, 0, BOOM_REACH);
    TRANSFER_WITHIN(stream, sim->visuals.camera.boom_rise, 0, BOOM_REACH);
}

static uint32_t checksum_of(const simulation *sim) {
    uint32_t crc = 0;
    modern_transfer_run(&(transfer){.crc = &crc}, (modern_game *)&sim->modern, &sim->course);
    return challenge_checksum(crc, &sim->course, &sim->progress);
}

static void move_camera(simulation *sim) {
    boom_follow(&sim->visuals.camera, &sim->modern, &sim->progress);
}

static void remember(simulation *sim, const simulation_status *before,
                     const simulation_status *after) {
    recent_events *recent = &sim->visuals.recent;
    if (status_count_events(after, LANDER_EVENT_LANDING) > 0) {
        recent->landed = after->clock;
        recent->landing_speed = (uint32_t)vec_size(before->ship.velocity) * 2 / 3;
    }
    for (int bit = 0; HAD_ANYTHING >> bit; bit++)
        if (sim->modern.news >> bit & 1)
            recent->reports[bit].clock = after->clock;
}

static int trace(char *out, size_t capacity, const simulation *sim) {
    static const char LOAD_WORDS[LOAD_PHASES][6] = {"waits", "hangs", "loose"};
    const modern_game *game = &sim->modern;
    vec3 load = game->load.position;
    return snprintf(out, capacity, "%d\t%d\t%s\t%08x\t%08x\t%08x\t%08x\n",
                    (int)(game->ship.charge * 100 / FULL_CHARGE), (int)sim->progress.step,
                    game->load.kind == LOAD_NONE ? "none" : LOAD_WORDS[game->load.state],
                    (unsigned)load.x, (unsigned)load.y, (unsigned)load.z,
                    (unsigned)checksum_of(sim));
}

static void add_status(const simulation *sim, lander_status *status) {
    const modern_game *game = &sim->modern;
    MODE_RULES[MODE_CHALLENGE]->add_status(sim, status);
    status->is_modern = true;
    status->charge = game->ship.charge * 100 / FULL_CHARGE;
    status->is_skimming = game->ship.is_skimming;
    status->has_load = game->load.state == LOAD_HANGS;
}

static void add_things(const simulation *sim, thing_list *list) {
    const slung_load *load = &sim->modern.load;
    MODE_RULES[MODE_CHALLENGE]->add_things(sim, list);
    if (load->kind != LOAD_NONE)
        thing_list_add(list, (lander_thing){LANDER_THING_LOAD, load->position, load->velocity,
                                            .radius = LOAD_RADIUS});
}

static bool is_solid(const simulation *sim, vec3 place) {
    surroundings around;
    modern_look_round(&around, &sim->modern, &sim->progress, place, TILE);
    return is_blocked(&around, place, (body_size){0});
}

const mode_rules MODERN_ROW = {
    .name = "challenge",
    .buttons = BUTTONS_1987 | LANDER_MISSILE | LANDER_BOOST | LANDER_WINCH,
    .start = start,
    .setup = setup_of,
    .tick = tick,
    .status = status_of,
    .transfer = transfer_all,
    .checksum = checksum_of,
    .remember = remember,
    .move_camera = move_camera,
    .trace_header = "charge\tstep\tload\tload_x\tload_y\tload_z\tchecksum\n",
    .trace = trace,
    .add_status = add_status,
    .add_things = add_things,
    .is_solid = is_solid,
};
