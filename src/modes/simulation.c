#include "modes/simulation.h"

#include <string.h>

game_setup simulation_setup(const simulation *sim, lander_start start) {
    const mode_rules *rules = MODE_RULES[sim->mode];
    return rules->setup ? rules->setup(sim) : setup_original(start);
}

simulation_status simulation_status_of(const simulation *sim) {
    simulation_status status = MODE_RULES[sim->mode]->status(sim);
    status.mode = sim->mode;
    status.seat = sim->seat;
    status.penalty = status.progress ? status.progress->penalty : 0;
    return status;
}

void simulation_turn_seats(simulation *sim) {
    SWAP(presentation, sim->visuals, sim->friends_visuals);
    sim->seat = !sim->seat;
    MODE_RULES[sim->mode]->turn_seats(sim);
}

uint32_t simulation_checksum(const simulation *sim) {
    return MODE_RULES[sim->mode]->checksum(sim);
}

static fixed ship_height(const simulation_status *status) {
    vec3 position = status->ship.position;
    return max32(wrap_sub(status_altitude(status, position), position.y), 0);
}

// The seed of 1987 has weather 0.
static void start_show(simulation *sim, lander_random seed) {
    simulation_status status = simulation_status_of(sim);
    lander_random first = lander_original_start().seed;
    sim->visuals = (presentation){.camera = chase_start(0, ship_height(&status)),
                                  .weather = (seed.a - first.a) + 3 * (seed.b - first.b)};
}

static void move_boom(simulation *sim, const simulation_status *status) {
    surroundings around;
    boom_wish wish = MODE_RULES[sim->mode]->boom(sim);
    wish.is_flying = status->phase == LANDER_PHASE_FLY;
    wish.cuts = status->clock == 0 || status_has_new_ship(status);
    status_look_round(&around, status, status->ship.position, BOOM_REACH);
    boom_follow(&sim->visuals.camera, &status->ship, &around, wish);
}

void simulation_start(simulation *sim, game_setup setup) {
    sim->mode = setup.mode;
    sim->seat = 0;
    sim->progress = (challenge_progress){0};
    if (!setup.course)
        memset(&sim->course, 0, sizeof sim->course);
    const mode_rules *rules = MODE_RULES[setup.mode];
    rules->start(sim, setup);
    start_show(sim, setup.seed);
    if (rules->opening_yaw)
        sim->visuals.camera.yaw = rules->opening_yaw(sim);
    simulation_status status = simulation_status_of(sim);
    if (status.craft)
        move_boom(sim, &status);
    sim->friends_visuals = status.friend ? sim->visuals : (presentation){0};
}

void simulation_adopt(simulation *sim, const lander_game *game) {
    sim->mode = MODE_ORIGINAL;
    sim->seat = 0;
    sim->original.game = *game;
    sim->original.scene.burn = 0;
    sim->original.scene.item_count = sim->original.scene.event_count = 0;
    start_show(sim, lander_original_start().seed);
}

// It lights quickly, and dies down slowly enough to bridge the gaps between pulses.
static int32_t flame_after(int32_t flame, uint8_t burn) {
    int32_t goal = flame_of(burn);
    return goal > flame ? (flame + goal + 1) / 2 : (5 * flame + goal) / 6;
}

static void step_show(simulation *sim, const simulation_status *status) {
    const mode_rules *rules = MODE_RULES[sim->mode];
    presentation *show = &sim->visuals;
    for (uint32_t i = 0; i < status->event_count; i++) {
        lander_event event = status->events[i];
        if (event.kind == LANDER_EVENT_CRASH && status_is_friends_event(status, &event))
            event.kind = LANDER_EVENT_DESTROYED;
        aftermath_note(&show->damage, &event, status->clock, &status->ship);
        if (event.kind == LANDER_EVENT_NEW_LIFE && !status->craft)
            show->camera = chase_start(show->camera.yaw, ship_height(status));
    }

    bool is_moving = status->phase == LANDER_PHASE_FLY && !status->is_parked;
    if (status->craft)
        move_boom(sim, status);
    else
        chase_follow(&show->camera, is_moving ? status->ship.velocity : (vec3){0},
                     ship_height(status),
                     rules->focus ? rules->focus(sim, chase_heading(&show->camera)) : (vec3){0});
    show->flame = flame_after(show->flame, status->burn);
}

static void follow_tick(simulation *sim, const simulation_status *before) {
    simulation_status status = simulation_status_of(sim);
    recent_note(&sim->visuals.recent, before, &status);
    if (status.phase != LANDER_PHASE_OVER)
        step_show(sim, &status);
    MODE_RULES[sim->mode]->remember(sim, before, &status);
}

void simulation_tick_seats(simulation *sim, const lander_input *inputs) {
    simulation_status before = simulation_status_of(sim);
    lander_ship friend = before.friend ? before.friend->body : before.ship;
    MODE_RULES[sim->mode]->tick(sim, inputs);
    follow_tick(sim, &before);
    if (!before.friend)
        return;
    before.ship = friend;
    simulation_turn_seats(sim);
    follow_tick(sim, &before);
    simulation_turn_seats(sim);
}

static void transfer_show(transfer *stream, const simulation *sim, presentation *show) {
    const mode_rules *rules = MODE_RULES[sim->mode];
    if (simulation_status_of(sim).craft) {
        TRANSFER_WITHIN(stream, show->camera.boom_length, 0, BOOM_REACH);
        TRANSFER_WITHIN(stream, show->camera.boom_rise, 0, BOOM_REACH);
    }
    chase_transfer(stream, &show->camera);
    aftermath_transfer(stream, &show->damage);
    TRANSFER_WITHIN(stream, show->flame, 0, FULL_FLAME);
    TRANSFER_ANY(stream, show->weather);
    recent_transfer(stream, &show->recent, rules->enemy_kinds ? rules->enemy_kinds(sim) : 0);
}

static void transfer_simulation(transfer *stream, simulation *sim) {
    TRANSFER_NARROW(stream, game_mode, sim->mode, 0, MODE_COUNT - 1);
    MODE_RULES[sim->mode]->transfer(stream, sim);
    transfer_show(stream, sim, &sim->visuals);
    if (simulation_status_of(sim).friend)
        transfer_show(stream, sim, &sim->friends_visuals);
    transfer_padding(stream, SIMULATION_BYTES - stream->offset);
}

void simulation_write(uint8_t *bytes, const simulation *sim) {
    transfer stream = {0};
    stream.output = bytes;
    transfer_simulation(&stream, (simulation *)sim);
}

bool simulation_read(simulation *sim, const uint8_t *bytes) {
    transfer stream = {.input = bytes};
    memset(sim, 0, sizeof *sim);
    transfer_simulation(&stream, sim);
    return !stream.out_of_range;
}

bool simulation_read_v1(simulation *sim, const uint8_t *bytes) {
    transfer stream = {.input = bytes};
    memset(sim, 0, sizeof *sim);
    MODE_RULES[MODE_ORIGINAL]->transfer(&stream, sim);
    start_show(sim, lander_original_start().seed);
    return !stream.out_of_range;
}
