// Each mode's row of MODE_RULES, which fits its rules to the simulation. Invasion's is in
// invasion_row.c.
#include <stdio.h>
#include <string.h>

#include "modes/original/land.h"
#include "modes/original/ship.h"
#include "modes/original/state.h"
#include "modes/simulation.h"
#include "world/ship.h"

// The 1987 rules.

game_setup setup_original(lander_start start) {
    return (game_setup){MODE_ORIGINAL, .rules = 1, .seats = 1, .seed = start.seed,
                        .score = start.score};
}

static void start_original(simulation *sim, game_setup setup) {
    lander_game_start(&sim->original.game, &sim->original.scene, setup_start(setup));
}

static void tick_original(simulation *sim, const lander_input *inputs) {
    lander_game_tick(&sim->original.game, &sim->original.scene, inputs[0]);
}

static simulation_status status_of_original(const simulation *sim) {
    const lander_game *game = &sim->original.game;
    const lander_scene *scene = &sim->original.scene;
    return (simulation_status){
        .outcome = game->phase == LANDER_PHASE_OVER ? LANDER_LOST : LANDER_UNFINISHED,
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
        .classic_game = game,
        .classic_scene = scene,
    };
}

static void transfer_original(transfer *stream, simulation *sim) {
    original_transfer(stream, &sim->original.game, &sim->original.scene);
}

static uint32_t checksum_original(const simulation *sim) {
    return lander_game_checksum(&sim->original.game);
}

static void remember_original(simulation *sim, const simulation_status *before,
                              const simulation_status *after) {
    recent_note_scoring(&sim->visuals.recent, before, after);
}

static const mode_rules ORIGINAL_ROW = {
    .name = "original",
    .buttons = BUTTONS_1987,
    .start = start_original,
    .tick = tick_original,
    .status = status_of_original,
    .transfer = transfer_original,
    .checksum = checksum_original,
    .remember = remember_original,
};

// A challenge: the 1987 rules, with the judge beside them.

game_setup setup_challenge(const challenge *course) {
    game_setup setup = setup_original(course->start);
    setup.mode = course->ship == SHIP_MODERN ? MODE_MODERN : MODE_CHALLENGE;
    setup.ship = course->ship;
    setup.rules = max32(course->rules, 1);
    setup.course = course;
    return setup;
}

// Towards the first goal that is not over the pad. The stick's table gives the angle, from the
// east.
static angle face_first_goal(const simulation *sim) {
    const challenge *course = &sim->course;
    vec3 ship = sim->original.game.ship.position;
    for (const challenge_step *step = course->steps; step < course->steps + course->step_count;
         step++) {
        vec3 way = vec_shrink(vec_sub(step_position(step), ship), TILE_BITS - 1);
        if (step_has_position(step) && !terrain_is_pad(&ORIGINAL_TERRAIN, step->x, step->z))
            return QUARTER_TURN +
                   stick_polar(LANDER_STICK_CENTRE + way.x, LANDER_STICK_CENTRE + way.z).direction;
    }
    return 0;
}

static void start_challenge(simulation *sim, game_setup setup) {
    memmove(&sim->course, setup.course, sizeof sim->course);
    sim->progress.score = setup.score;
    start_original(sim, setup);
}

static game_setup setup_of_challenge(const simulation *sim) {
    return setup_challenge(&sim->course);
}

static void tick_challenge(simulation *sim, const lander_input *inputs) {
    challenge_tick(&sim->course, &sim->progress, &sim->original.game, &sim->original.scene,
                   inputs[0]);
}

static simulation_status status_of_challenge(const simulation *sim) {
    simulation_status status = status_of_original(sim);
    status.course = &sim->course;
    status.progress = &sim->progress;
    if (sim->progress.outcome != OUTCOME_UNFINISHED)
        status.outcome = challenge_verdict(&sim->progress);
    return status;
}

static void transfer_challenge(transfer *stream, simulation *sim) {
    transfer_original(stream, sim);
    challenge_transfer(stream, &sim->course, &sim->progress);
}

static uint32_t checksum_challenge(const simulation *sim) {
    return challenge_checksum(checksum_original(sim), &sim->course, &sim->progress);
}

static void add_challenge_status(const simulation *sim, lander_status *status) {
    static const lander_goal GOALS[] = {
        [STEP_GATE] = LANDER_GOAL_GATE,     [STEP_HOLD] = LANDER_GOAL_HOLD,
        [STEP_STOP] = LANDER_GOAL_STOP,     [STEP_LAND] = LANDER_GOAL_LAND,
        [STEP_TARGET] = LANDER_GOAL_TARGET, [STEP_DESTROY] = LANDER_GOAL_DESTROY,
        [STEP_POINTS] = LANDER_GOAL_POINTS, [STEP_SURVIVE] = LANDER_GOAL_SURVIVE,
        [STEP_LOAD] = LANDER_GOAL_LOAD,     [STEP_RESCUE] = LANDER_GOAL_RESCUE,
        [STEP_SET] = LANDER_GOAL_SET,       [STEP_SLING] = LANDER_GOAL_SLING,
        [STEP_SMASH] = LANDER_GOAL_SMASH,
    };
    const challenge *course = &sim->course;
    const challenge_progress *progress = &sim->progress;
    play_terms fair = {.speed = LANDER_TICKS_PER_SECOND};
    status->challenge = (lander_progress){
        .step = progress->step,
        .step_count = course->step_count,
        .time = progress->time,
        .time_left = course->limit - progress->time,
        .medal = (lander_medal)challenge_award(course, progress, fair),
    };
    const challenge_step *step = challenge_next_step(course, progress);
    if (!step)
        return;
    status->challenge.goal = GOALS[step->kind];
    status->challenge.ceiling = step->ceiling;
    status->challenge.amount_left =
        max32(wrap_sub(step->amount, challenge_amount_done(course, progress)), 0);
}

static void add_challenge_things(const simulation *sim, thing_list *list) {
    const challenge_step *step = challenge_next_step(&sim->course, &sim->progress);
    if (step && step_has_position(step))
        thing_list_add(
            list, (lander_thing){LANDER_THING_GOAL, step_position(step), .radius = step->radius});
}

static const mode_rules CHALLENGE_ROW = {
    .name = "challenge",
    .buttons = BUTTONS_1987,
    .start = start_challenge,
    .opening_yaw = face_first_goal,
    .setup = setup_of_challenge,
    .tick = tick_challenge,
    .status = status_of_challenge,
    .transfer = transfer_challenge,
    .checksum = checksum_challenge,
    .remember = remember_original,
    .add_status = add_challenge_status,
    .add_things = add_challenge_things,
};

// A challenge of the modern ship.

_Static_assert((int)TICKS_A_SECOND == (int)LANDER_TICKS_PER_SECOND, "both ships keep one pace");

static void start_modern(simulation *sim, game_setup setup) {
    memmove(&sim->course, setup.course, sizeof sim->course);
    modern_start(&sim->modern, &sim->course, setup.seats);
}

static game_setup setup_of_modern(const simulation *sim) {
    game_setup setup = setup_challenge(&sim->course);
    setup.seats = sim->modern.seats;
    return setup;
}

static void turn_modern(simulation *sim) {
    modern_game *game = &sim->modern;
    SWAP(modern_seat, game->own, game->friend);
    if (game->is_race)
        SWAP(challenge_progress, sim->progress, game->friends_progress);
}

static void tick_modern(simulation *sim, const lander_input *inputs) {
    modern_tick(&sim->modern, &sim->course, &sim->progress, inputs);
}

// A race that is decided has its winner's result.
static simulation_status status_of_modern(const simulation *sim) {
    const modern_game *game = &sim->modern;
    bool goes_on = modern_race_goes_on(game, &sim->progress);
    const challenge_progress *progress =
        !goes_on && run_beats(&game->friends_progress, &sim->progress) ? &game->friends_progress
                                                                       : &sim->progress;
    return (simulation_status){
        .outcome = goes_on ? LANDER_UNFINISHED : challenge_verdict(progress),
        .phase = game->own.phase,
        .clock = game->clock,
        .score = sim->course.start.score,
        .lives = 1,
        .fuel = LANDER_FULL_TANK,
        .ship = game->own.ship.body,
        .burn = game->own.phase == LANDER_PHASE_FLY
                    ? modern_ship_burn(&game->own.ship, game->own.buttons)
                    : 0,
        .is_parked = game->own.ship.is_parked,
        .terrain = &WORLDS[game->land.world].land,
        .relief = &game->land,
        .map = game->map,
        .events = game->events,
        .event_count = game->event_count,
        .course = &sim->course,
        .progress = progress,
        .craft = &game->own.ship,
        .blocks = &game->blocks,
        .friend = game->seats > 1 ? &game->friend.ship : NULL,
        .friend_flies = game->seats > 1 && game->friend.phase == LANDER_PHASE_FLY,
        .modern = game,
    };
}

static void transfer_modern(transfer *stream, simulation *sim) {
    if (stream->input)
        sim->course.ship = SHIP_MODERN;
    challenge_transfer(stream, &sim->course, &sim->progress);
    modern_transfer(stream, &sim->modern, &sim->course);
    if (stream->input && !stream->out_of_range)
        modern_place_shutters(&sim->modern, &sim->course, &sim->progress);
}

static uint32_t checksum_modern(const simulation *sim) {
    uint32_t crc = 0;
    modern_transfer_run(&(transfer){.crc = &crc}, (modern_game *)&sim->modern, &sim->course);
    return challenge_checksum(crc, &sim->course, &sim->progress);
}

static boom_wish boom_of_modern(const simulation *sim) {
    enum { FALL_WATCHED = 15 * TILE };
    const modern_game *game = &sim->modern;
    const challenge_step *step = challenge_next_step(&sim->course, &sim->progress);
    bool is_below = step && (modern_needs_load(game, step) || step->kind == STEP_LAND ||
                             step->kind == STEP_SET);
    boom_wish wish = {.is_loaded = modern_has_line(game, &game->own)};
    if (is_below) {
        vec3 goal = vec_sub(modern_goal(game, step), game->own.ship.body.position);
        wish.looks_down = level_size(goal) < BOOM_REACH;
        if (wish.looks_down)
            wish.goal = goal;
    }
    int32_t last = sim->progress.step - 1;
    wish.lingers = last >= 0 && sim->course.steps[last].kind == STEP_SMASH &&
                   level_size(vec_sub(step_position(&sim->course.steps[last]),
                                      game->own.ship.body.position)) < FALL_WATCHED;
    return wish;
}

static void remember_modern(simulation *sim, const simulation_status *before,
                            const simulation_status *after) {
    recent_events *recent = &sim->visuals.recent;
    for (int bit = 0; HAD_ANYTHING >> bit; bit++)
        if (sim->modern.own.news >> bit & 1)
            recent->reports[bit] = (last_report){after->clock, after->penalty - before->penalty};
}

static int trace_modern(char *out, size_t capacity, const simulation *sim) {
    static const char LOAD_WORDS[LOAD_PHASES][6] = {"waits", "hangs", "loose"};
    const modern_game *game = &sim->modern;
    vec3 load = game->load.position;
    return snprintf(out, capacity, "%d\t%d\t%s\t%08x\t%08x\t%08x\t%08x\n",
                    (int)(game->own.ship.charge * 100 / FULL_CHARGE), (int)sim->progress.step,
                    game->load.kind == LOAD_NONE ? "none" : LOAD_WORDS[game->load.state],
                    (unsigned)load.x, (unsigned)load.y, (unsigned)load.z,
                    (unsigned)checksum_modern(sim));
}

static void add_modern_status(const simulation *sim, lander_status *status) {
    const modern_game *game = &sim->modern;
    add_challenge_status(sim, status);
    status->has_load = modern_has_line(game, &game->own);
}

static void add_modern_things(const simulation *sim, thing_list *list) {
    const slung_load *load = &sim->modern.load;
    add_challenge_things(sim, list);
    if (load->kind != LOAD_NONE)
        thing_list_add(list, (lander_thing){LANDER_THING_LOAD, load->position, load->velocity,
                                            .radius = LOAD_RADIUS});
}

static const mode_rules MODERN_ROW = {
    .name = "challenge",
    .start = start_modern,
    .setup = setup_of_modern,
    .turn_seats = turn_modern,
    .tick = tick_modern,
    .status = status_of_modern,
    .transfer = transfer_modern,
    .checksum = checksum_modern,
    .remember = remember_modern,
    .boom = boom_of_modern,
    .trace_header = "charge\tstep\tload\tload_x\tload_y\tload_z\tchecksum\n",
    .trace = trace_modern,
    .add_status = add_modern_status,
    .add_things = add_modern_things,
};

const mode_rules *const MODE_RULES[MODE_COUNT] = {
    [MODE_ORIGINAL] = &ORIGINAL_ROW,
    [MODE_CHALLENGE] = &CHALLENGE_ROW,
    [MODE_INVASION] = &INVASION_ROW,
    [MODE_MODERN] = &MODERN_ROW,
};
