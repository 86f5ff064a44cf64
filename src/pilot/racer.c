#include "pilot/racer.h"

#include "pilot/ballistics.h"
#include "pilot/levels.h"
#include "pilot/lift.h"

static const float EAGERNESS = 0.16F; // the share of a wrong velocity to put right in a tick
static const float CLIMB_EAGERNESS = 0.2F, LEAST_LIFT = 0.002F, MOST_LIFT = 0.06F;
static const float LOW = 2;                          // a height below which only the height matters
static const float GENTLEST_SINK = 0.02F, FLARE = 3; // sink for each tile of height, in pushes
static const float AIMING_EXCESS = 0.1F;             // a dipped nose gathers speed
static const float DODGING_PUSH = 0.025F;
static const float SLACK_HEIGHT = 0.9F, HOMING_RANGE = 9;
static const float SHORT_OF_SPRINT = 0.88F; // of the stick

racing_pace raw_pace(float effort) {
    return (racing_pace){.speed = mix(0.07F, 1.9F, effort * (1 + effort) / 2),
                         .climb = mix(0.12F, 0.4F, effort),
                         .push = mix(0.004F, 0.055F, effort),
                         .daring = mix(0.5F, 0.9F, effort),
                         .approach = mix(0.06F, 0.16F, effort)};
}

racing_pace assisted_pace(float effort) {
    return (racing_pace){.speed = lesser(mix(0.2F, 1.3F, effort), SPRINT_SPEED),
                         .climb = 0.17F,
                         .push = 0.018F,
                         .approach = 0.09F,
                         .daring = mix(0.3F, 1.3F, effort)};
}

static float wanted_climb(const flight *ship, racing_pace pace, const flight_plan *plan) {
    if (plan->sets_down)
        return lesser(climb_to_land(ship),
                      -GENTLEST_SINK - FLARE * pace.push * (ship->height - in_tiles(SHIP_LEGS)));
    return greater(clamp(plan->climb, -pace.climb, pace.climb),
                   climb_to_hold(ship, LOWEST_SAFE_HEIGHT));
}

static float wanted_lift(const flight *ship, float climb) {
    return clamp(ship->gravity + CLIMB_EAGERNESS * (climb - ship->climb), LEAST_LIFT, MOST_LIFT);
}

// The engine is either on or off, so what is wanted of it is saved up until it makes a pulse.
static uint8_t pulse(racer *pilot, const flight *ship, flat push, float lift) {
    flat axis = flat_towards(ship->tilt); // x is its upward part, and z its part along the nose
    float wanted = lift * axis.x + flat_dot(push, flat_towards(ship->bearing)) * axis.z;
    pilot->owed = clamp(pilot->owed + wanted, -THRUST, THRUST);
    if (pilot->owed < THRUST / 2)
        return 0;
    pilot->owed -= THRUST;
    return LANDER_THRUST;
}

// A speed that is far out of reach is not asked for, or it would drown the steering.
static flat wanted_push(const flight *ship, racing_pace pace, const flight_plan *plan, float lift) {
    pace.push = plan->dodges ? greater(pace.push, DODGING_PUSH) : pace.push;
    flat error = flat_sub(plan->velocity, ship->velocity);
    flat forward = flat_towards(flat_bearing(plan->way));
    float excess = greater(flat_dot(error, forward) - pace.push / EAGERNESS, 0);
    error = flat_sub(error, flat_scale(forward, excess));
    flat push = flat_add(flat_scale(ship->velocity, DRAG), flat_scale(error, EAGERNESS));
    float most = lesser(pace.push, sqrtf(THRUST * THRUST - lift * lift));
    return flat_scale(push, most / greater(flat_length(push), most));
}

static bool is_worth_a_shot(const simulation_status *status, const flight_plan *plan,
                            lander_input input) {
    return plan->shoots && shot_would_hit(status, input, plan->target) &&
           !target_is_doomed(status, plan->target);
}

lander_input race_raw(racer *pilot, const simulation_status *status) {
    flight ship = flight_of(status);
    flight_plan plan = navigate(&ship, pilot->pace, &pilot->refuelling);
    float climb = wanted_climb(&ship, pilot->pace, &plan);
    float lift = wanted_lift(&ship, climb);
    flat push = wanted_push(&ship, pilot->pace, &plan, lift);
    attitude wanted = attitude_for_push(&ship, flat_bearing(push), flat_length(push), lift);
    attitude aim;
    if (plan.shoots && flat_length(ship.velocity) < pilot->pace.speed + AIMING_EXCESS &&
        gunsight_aim(&ship, plan.way, &aim))
        wanted = aim;
    lander_input input = attitude_stick(&ship, wanted);
    if (status->is_parked)
        input.buttons = plan.sets_down ? 0 : LANDER_THRUST;
    else
        input.buttons = plan.sets_down || ship.height < LOW ? engines_for(&ship, climb)
                                                            : pulse(pilot, &ship, push, lift);
    input.buttons |= is_worth_a_shot(status, &plan, input) ? LANDER_FIRE : 0;
    return input;
}

static intent steer(const flight *ship, const flight_plan *plan) {
    float speed = flat_length(plan->velocity);
    bool sprints = speed > greater(flat_length(ship->velocity), TOP_SPEED) - 0.02F;
    intent wish = intent_towards(flat_bearing(plan->velocity),
                                 sprints ? 1 : lesser(speed / TOP_SPEED, SHORT_OF_SPRINT));
    if (fabsf(plan->height - ship->height) > SLACK_HEIGHT)
        wish.buttons = plan->height > ship->height ? INTENT_THRUST : INTENT_HOVER;
    return wish;
}

static intent assisted_wish(const racer *pilot, const flight *ship, const flight_plan *plan) {
    const challenge_step *step = challenge_next_step(ship->status->course, ship->status->progress);
    bool is_spot = step->kind == STEP_LAND && step->radius > 0;
    bool may_home = plan->lands && !is_spot && !ship->status->is_parked &&
                    (pilot->assist.homing || flat_length(plan->way) < HOMING_RANGE);
    if (plan->sets_down || may_home)
        return (intent){.buttons = is_spot ? INTENT_HOVER : INTENT_LAND};
    intent wish = steer(ship, plan);
    attitude aim;
    if (plan->shoots && gunsight_aim(ship, plan->way, &aim)) {
        wish = intent_towards(flat_bearing(plan->way), SHORT_OF_SPRINT);
        wish.buttons = INTENT_AIM;
    }
    return wish;
}

lander_input race_assisted(racer *pilot, const simulation_status *status) {
    flight ship = flight_of(status);
    flight_plan plan = navigate(&ship, pilot->pace, &pilot->refuelling);
    intent wish = assisted_wish(pilot, &ship, &plan);
    assist_memory trial = pilot->assist;
    if (is_worth_a_shot(status, &plan, assist_choose(LANDER_ASSIST_FULL, &trial, status, wish)))
        wish.buttons |= INTENT_FIRE;
    return assist_choose(LANDER_ASSIST_FULL, &pilot->assist, status, wish);
}
