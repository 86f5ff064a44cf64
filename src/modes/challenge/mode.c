// A challenge as a mode of the simulation: the 1987 rules, with the judge beside them.
#include <string.h>

#include "modes/challenge/state.h"
#include "modes/original/land.h"
#include "modes/simulation.h"
#include "world/stick.h"

game_setup setup_challenge(const challenge *course) {
    game_setup setup = setup_original(course->start);
    setup.mode = MODE_CHALLENGE;
    setup.course = course;
    return setup;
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

static void start(simulation *sim, game_setup setup) {
    memmove(&sim->course, setup.course, sizeof sim->course);
    sim->progress.score = setup.score;
    ORIGINAL_MODE.start(sim, setup);
    sim->show.camera.yaw = opening_yaw(&sim->course, sim->original.game.ship.position);
}

static game_setup setup_of(const simulation *sim, lander_random seed) {
    (void)seed;
    return setup_challenge(&sim->course);
}

static void tick(simulation *sim, const lander_input *inputs) {
    challenge_tick(&sim->course, &sim->progress, &sim->original.game, &sim->original.scene,
                   inputs[0]);
}

static simulation_status status_of(const simulation *sim) {
    simulation_status status = ORIGINAL_MODE.status(sim);
    status.course = &sim->course;
    status.progress = &sim->progress;
    if (sim->progress.outcome != OUTCOME_UNFINISHED)
        status.outcome = sim->progress.outcome == OUTCOME_WON ? LANDER_WON : LANDER_LOST;
    return status;
}

static void transfer_state(transfer *stream, simulation *sim) {
    ORIGINAL_MODE.transfer(stream, sim);
    challenge_transfer(stream, &sim->course, &sim->progress);
}

static uint32_t checksum(const simulation *sim) {
    return challenge_checksum(ORIGINAL_MODE.checksum(sim), &sim->course, &sim->progress);
}

static void add_status(const simulation *sim, lander_status *status) {
    static const lander_goal GOALS[] = {
        [STEP_GATE] = LANDER_GOAL_GATE,     [STEP_HOLD] = LANDER_GOAL_HOLD,
        [STEP_STOP] = LANDER_GOAL_STOP,     [STEP_LAND] = LANDER_GOAL_LAND,
        [STEP_TARGET] = LANDER_GOAL_TARGET, [STEP_DESTROY] = LANDER_GOAL_DESTROY,
        [STEP_POINTS] = LANDER_GOAL_POINTS, [STEP_SURVIVE] = LANDER_GOAL_SURVIVE,
    };
    const challenge *course = &sim->course;
    const challenge_progress *progress = &sim->progress;
    lander_replay_info fair = {.speed = LANDER_TICKS_PER_SECOND};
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

static void add_things(const simulation *sim, thing_list *list) {
    const challenge_step *step = challenge_next_step(&sim->course, &sim->progress);
    if (step && step_has_position(step))
        thing_list_add(
            list, (lander_thing){LANDER_THING_GOAL, step_position(step), .radius = step->radius});
}

const mode_rules CHALLENGE_MODE = {
    .name = "challenge",
    .buttons = BUTTONS_1987,
    .start = start,
    .setup = setup_of,
    .tick = tick,
    .status = status_of,
    .transfer = transfer_state,
    .checksum = checksum,
    .add_status = add_status,
    .add_things = add_things,
};
