#include "pilot/racer.h"

#include "pilot/gunsight.h"
#include "pilot/hazards.h"

static const float UNDER_CEILING = 1.2F;
static const float SWING_TICKS = 6; // to bring the nose round, before any push tells
static const float CORNER_CUT = 0.45F, SURE_PASS = 0.8F;  // shares of a gate's radius
static const float DRIFT_TICKS = 26, MOST_DRIFT_GAIN = 2; // see against_drift
static const float GLIDE_TICKS = 40; // before a goal, when the ship leaves the lie of the land
static const float SINKING_TICKS_PER_TILE = 8;
static const float ATTACK_RANGE = 6, FIRING_SPEED = 0.3F;
static const float LEAD_TICKS = 14, HUNTING_HEIGHT = 3.2F;
static const float HUNTING_SHARE = 0.85F; // of the time, by which an ambition is to be met
enum { SIGHT = 22, FUEL_MARGIN = 150, ENOUGH_FUEL = LANDER_FULL_TANK / 2 };

static flat resized(flat v, float length) {
    return flat_scale(flat_towards(flat_bearing(v)), length);
}

// The fastest that can be braked to `final_speed` in a distance.
static float speed_before(const flight_state *ship, racing_pace pace, float distance,
                          float final_speed) {
    float room = greater(distance - SWING_TICKS * (flat_length(ship->velocity) - final_speed), 0);
    float speed = sqrtf(final_speed * final_speed + 2 * pace.push * pace.daring * room);
    return lesser(speed, pace.speed);
}

// Steering straight at a goal leaves a sideways drift that dies away too slowly, and the ship
// circles it. So the nearer the goal, the more of that drift is steered against.
static flat against_drift(const flight_state *ship, flat way, float speed) {
    flat forward = resized(way, 1);
    float onward = flat_dot(ship->velocity, forward);
    flat drift = flat_sub(ship->velocity, flat_scale(forward, onward));
    float gain =
        lesser(DRIFT_TICKS * greater(onward, 0) / greater(flat_length(way), 1), MOST_DRIFT_GAIN);
    return flat_sub(flat_scale(forward, speed), flat_scale(drift, gain));
}

static flight_plan head_for(const flight_state *ship, flat way, float speed, float height) {
    float ticks = flat_length(way) / greater(flat_length(ship->velocity), 0.1F);
    float rise = height - flight_height_over(ship, way);
    return (flight_plan){
        .way = way,
        .velocity = against_drift(ship, way, speed),
        .height = height,
        .climb = ticks > GLIDE_TICKS ? climb_to_hold(ship, height)
                                     : rise / greater(ticks - SWING_TICKS, SWING_TICKS),
    };
}

static flight_plan stop_at(const flight_state *ship, racing_pace pace, flat way, float height) {
    float distance = flat_length(way);
    float speed = lesser(speed_before(ship, pace, distance, 0), pace.approach * distance);
    flight_plan plan = head_for(ship, way, speed, height);
    if (speed < TOP_SPEED)
        plan.velocity = resized(way, speed);
    if (distance < 2)
        plan.climb = (height - flight_height_over(ship, way)) / (2 * SWING_TICKS);
    return plan;
}

// A circle that turns by an angle a over a chord c has the radius c / (2 sin(a / 2)). That divisor
// is also the distance between the two directions, as unit vectors.
static float speed_in_bend(racing_pace pace, flat bend, flat next_leg, bool stops_next) {
    float sharpness = greater(flat_length(bend), stops_next ? 0.7F : 0.05F);
    return sqrtf(pace.push * pace.daring * flat_length(next_leg) / sharpness);
}

static flight_plan pass_gate(const flight_state *ship, racing_pace pace, const challenge_step *gate,
                             const challenge_step *next) {
    flat way = flight_way_to(ship, step_position(gate));
    float radius = in_tiles(gate->radius);
    float height = in_tiles(gate->height);
    float speed = pace.speed;
    if (next) {
        flat leg = flat_between(step_position(gate), step_position(next));
        flat bend = flat_sub(resized(leg, 1), resized(way, 1));
        speed = speed_before(ship, pace, flat_length(way) - radius,
                             speed_in_bend(pace, bend, leg, next->kind != STEP_GATE));
        way = flat_add(way, resized(bend, CORNER_CUT * radius * saturate(2 * flat_length(bend))));
    }
    float rise = fabsf(height - ship->height) - radius / 2;
    if (rise > 0)
        speed = lesser(speed, flat_length(way) * pace.climb / rise);
    return head_for(ship, way, speed, height);
}

// Once the ship cannot miss a gate, it is time to turn for the next.
static bool is_sure_to_pass(const flight_state *ship, const challenge_step *gate) {
    vec3 offset = vec_sub(ship->status->ship.position, step_position(gate));
    for (int tick = 1; tick <= (int)SWING_TICKS; tick++) {
        point then =
            point_along(point_from(offset), point_from(ship->status->ship.velocity), (float)tick);
        if (sqrtf(point_dot(then, then)) < SURE_PASS * in_tiles(gate->radius))
            return true;
    }
    return false;
}

static flight_plan land(const flight_state *ship, racing_pace pace, const challenge_step *spot) {
    bool is_anywhere = !spot || spot->radius == 0;
    flat way = is_anywhere ? home_offset(ship) : flight_way_to(ship, step_position(spot));
    flat drift = flat_scale(ship->velocity, SINKING_TICKS_PER_TILE *
                                                lesser(ship->height - in_tiles(SHIP_LEGS), 1.5F));
    flight_plan plan = stop_at(ship, pace, way, LOWEST_SAFE_HEIGHT);
    plan.lands = true;
    plan.sets_down =
        slow_enough_to_land(ship) &&
        (is_anywhere ? home_is_below(ship)
                     : flat_length(flat_sub(way, drift)) < SURE_PASS * in_tiles(spot->radius));
    return plan;
}

static flight_plan attack(const flight_state *ship, racing_pace pace, vec3 target) {
    flat way = flight_way_to(ship, target);
    float speed = speed_before(ship, pace, flat_length(way) - ATTACK_RANGE,
                               greater(FIRING_SPEED * pace.speed, lesser(pace.speed, 0.15F)));
    flight_plan plan = head_for(ship, way, speed, HUNTING_HEIGHT);
    plan.shoots = true;
    plan.target = target;
    return plan;
}

// Attacks what is nearest to where the ship will soon be.
static flight_plan hunt(const flight_state *ship, racing_pace pace) {
    flat soon = flat_scale(ship->velocity, LEAD_TICKS);
    flat best = resized(ship->velocity, 2 * SIGHT);
    float least = INFINITY;
    for (int ahead = -SIGHT; ahead <= SIGHT; ahead++) {
        for (int across = -SIGHT; across <= SIGHT; across++) {
            flat offset;
            if (!gunsight_spot(ship, across, ahead, &offset) || flat_length(offset) < 2 ||
                flat_length(flat_sub(offset, soon)) >= least ||
                target_is_doomed(ship->status, flight_ground_under(ship, offset)))
                continue;
            least = flat_length(flat_sub(offset, soon));
            best = offset;
        }
    }
    return attack(ship, pace, flight_ground_under(ship, best));
}

static flight_plan hunt_for_points(const flight_state *ship, racing_pace pace,
                                   const challenge_step *step) {
    const simulation_status *status = ship->status;
    float elapsed =
        (float)challenge_amount_done(status->course, status->progress) / (float)step->amount;
    float due = mix((float)status->course->start.score, (float)pace.ambition,
                    saturate(elapsed / HUNTING_SHARE));
    flight_plan plan = hunt(ship, pace);
    plan.shoots = pace.ambition == 0 || (float)status->score < due;
    return plan;
}

static bool is_as_good_as_met(const flight_state *ship, const challenge_step *step) {
    if (step->kind == STEP_TARGET)
        return !step_target_stands(step, ship->status->map) ||
               target_is_doomed(ship->status, step_position(step));
    return step->kind == STEP_GATE && is_sure_to_pass(ship, step);
}

static flight_plan plan_step(const flight_state *ship, racing_pace pace, const challenge_step *step,
                             const challenge_step *next) {
    const simulation_status *status = ship->status;
    switch (step->kind) {
    case STEP_GATE: return pass_gate(ship, pace, step, next);
    case STEP_HOLD:
    case STEP_STOP:
        return stop_at(ship, pace, flight_way_to(ship, step_position(step)),
                       in_tiles(step->height));
    case STEP_LAND: return land(ship, pace, step);
    case STEP_TARGET: return attack(ship, pace, step_position(step));
    default: // to survive

        if (status->course->measure == MEASURE_SCORE)
            return hunt_for_points(ship, pace, step);
        if (status->progress->ticks > 0)
            return land(ship, pace, NULL);
        break;
    case STEP_DESTROY:
    case STEP_POINTS: break;
    }
    return hunt(ship, pace);
}

static flight_plan follow_course(const flight_state *ship, racing_pace pace) {
    const challenge *course = ship->status->course;
    const challenge_step *step = &course->steps[ship->status->progress->step];
    const challenge_step *last = &course->steps[course->step_count - 1];
    while (step < last && is_as_good_as_met(ship, step))
        step++;
    flight_plan plan =
        plan_step(ship, pace, step, step < last && step_has_position(step + 1) ? step + 1 : NULL);
    if (step->kind == STEP_LAND && !ship->status->progress->has_flown)
        plan.sets_down = false;
    if (step->ceiling > 0) {
        plan.height = lesser(plan.height, in_tiles(step->ceiling) - UNDER_CEILING);
        plan.climb =
            lesser(plan.climb, climb_to_hold(ship, in_tiles(step->ceiling) - UNDER_CEILING));
    }
    return plan;
}

flight_plan navigate(const flight_state *ship, racing_pace pace, bool *refuelling) {
    const simulation_status *status = ship->status;
    bool lands_next = challenge_next_step(status->course, status->progress)->kind == STEP_LAND;
    *refuelling =
        !lands_next && status->fuel < (*refuelling ? ENOUGH_FUEL : home_fuel(ship) + FUEL_MARGIN);
    flight_plan plan = *refuelling ? land(ship, pace, NULL) : follow_course(ship, pace);
    plan.dodges = rock_avoid(ship, &plan.velocity);
    if (plan.dodges)
        plan.lands = plan.sets_down = plan.shoots = false;
    return plan;
}

// Pilots that fly a challenge.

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

static float wanted_climb(const flight_state *ship, racing_pace pace, const flight_plan *plan) {
    if (plan->sets_down)
        return lesser(climb_to_land(ship),
                      -GENTLEST_SINK - FLARE * pace.push * (ship->height - in_tiles(SHIP_LEGS)));
    return greater(clamp(plan->climb, -pace.climb, pace.climb),
                   climb_to_hold(ship, LOWEST_SAFE_HEIGHT));
}

static float wanted_lift(const flight_state *ship, float climb) {
    return clamp(ship->gravity + CLIMB_EAGERNESS * (climb - ship->climb), LEAST_LIFT, MOST_LIFT);
}

// The engine is either on or off, so what is wanted of it is saved up until it makes a pulse.
static uint8_t pulse(racer *pilot, const flight_state *ship, flat push, float lift) {
    flat axis = flat_towards(ship->tilt); // x is its upward part, and z its part along the nose
    float wanted = lift * axis.x + flat_dot(push, flat_towards(ship->bearing)) * axis.z;
    pilot->owed = clamp(pilot->owed + wanted, -THRUST, THRUST);
    if (pilot->owed < THRUST / 2)
        return 0;
    pilot->owed -= THRUST;
    return LANDER_THRUST;
}

// A speed that is far out of reach is not asked for, or it would drown the steering.
static flat wanted_push(const flight_state *ship, racing_pace pace, const flight_plan *plan,
                        float lift) {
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
    flight_state ship = flight_state_of(status);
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

static intent steer(const flight_state *ship, const flight_plan *plan) {
    float speed = flat_length(plan->velocity);
    bool sprints = speed > greater(flat_length(ship->velocity), TOP_SPEED) - 0.02F;
    intent wish = intent_towards(flat_bearing(plan->velocity),
                                 sprints ? 1 : lesser(speed / TOP_SPEED, SHORT_OF_SPRINT));
    if (fabsf(plan->height - ship->height) > SLACK_HEIGHT)
        wish.buttons = plan->height > ship->height ? INTENT_THRUST : INTENT_HOVER;
    return wish;
}

static intent assisted_wish(const racer *pilot, const flight_state *ship, const flight_plan *plan) {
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
    flight_state ship = flight_state_of(status);
    flight_plan plan = navigate(&ship, pilot->pace, &pilot->refuelling);
    intent wish = assisted_wish(pilot, &ship, &plan);
    assist_memory trial = pilot->assist;
    if (is_worth_a_shot(status, &plan, assist_choose(LANDER_ASSIST_FULL, &trial, status, wish)))
        wish.buttons |= INTENT_FIRE;
    return assist_choose(LANDER_ASSIST_FULL, &pilot->assist, status, wish);
}

// Rivals and instructors.

enum { EFFORTS = 128, INSTRUCTOR_EFFORT = 26, MOST_FLIGHTS = 16 };

void ghost_fly(ghost_run *run, const challenge *course, racing_style *style, racing_pace pace,
               simulation *scratch) {
    racer pilot = {.pace = pace};
    simulation_start(scratch, setup_challenge(course));
    for (run->ticks = 0;
         run->ticks < LONGEST_GHOST && scratch->progress.outcome == OUTCOME_UNFINISHED;
         run->ticks++) {
        simulation_status status = simulation_status_of(scratch);
        run->inputs[run->ticks] = style(&pilot, &status);
        simulation_tick(scratch, run->inputs[run->ticks]);
    }
    run->result = scratch->progress;
}

void ghost_fly_modern(ghost_run *run, const challenge *course, modern_pilot pilot,
                      simulation *scratch) {
    simulation_start(scratch, setup_challenge(course));
    for (run->ticks = 0;
         run->ticks < LONGEST_GHOST && scratch->progress.outcome == OUTCOME_UNFINISHED;
         run->ticks++) {
        simulation_status status = simulation_status_of(scratch);
        run->inputs[run->ticks] = modern_pilot_fly(&pilot, &status);
        modern_tick(&scratch->modern, course, &scratch->progress, &run->inputs[run->ticks]);
    }
    run->result = scratch->progress;
}

static bool earns(const challenge *course, const challenge_progress *result, medal prize) {
    return result->outcome == OUTCOME_WON &&
           challenge_medal(course, challenge_value(course, result)) >= prize;
}

// Of two runs that earn a medal, the worse is closer to its threshold.
static bool is_closer(const challenge *course, const challenge_progress *run,
                      const challenge_progress *other) {
    return challenge_is_as_good(course, challenge_value(course, other),
                                challenge_value(course, run));
}

// A search for the least effort that earns a medal.
typedef struct {
    int too_little, enough, effort;
} bisection;

// A crash says nothing of the pace, so it tries the next effort down. And luck counts too, so where
// the bisection runs out, the harder efforts are tried one by one.
static void narrow(bisection *search, challenge_outcome outcome, bool has_earned,
                   int flights_left) {
    bool is_mishap = outcome == OUTCOME_CRASHED || outcome == OUTCOME_TOO_HIGH;
    if (has_earned)
        search->enough = search->effort;
    else if (!is_mishap)
        search->too_little = search->effort;
    if (search->enough - search->too_little <= 1)
        search->effort = EFFORTS - 5 * flights_left;
    else
        search->effort = is_mishap ? search->effort - 1 : (search->too_little + search->enough) / 2;
}

// A hazard can make the least effort that earns a medal much too quick for it. Such a ghost eases
// off towards the end, from as early as it can afford to. Its splits spread that delay over the
// whole course, so that a lead or a lag foretells the medal.
static void spend_slack(ghost_run *run, const challenge *course, medal prize, flying_style style,
                        simulation *scratch) {
    enum { MOST_SLACK = HUNDREDTHS / 2, MOST_TRIALS = 6 };
    const challenge_progress quick = run->result;
    uint32_t too_early = 0;
    uint32_t late_enough = run->ticks;
    for (int i = 0;
         i < MOST_TRIALS && challenge_threshold(course, prize) - run->result.time > MOST_SLACK;
         i++) {
        ghost_run trial;
        style.eases_at = (too_early + late_enough) / 2;
        ghost_fly_modern(&trial, course, (modern_pilot){.style = style}, scratch);
        bool has_earned = earns(course, &trial.result, prize);
        *(has_earned ? &late_enough : &too_early) = style.eases_at;
        if (has_earned && is_closer(course, &trial.result, &run->result))
            *run = trial;
    }
    int32_t eased = run->result.splits[quick.step - 1];
    for (int32_t i = 0; i < quick.step; i++)
        run->result.splits[i] =
            (int32_t)((int64_t)quick.splits[i] * eased / max32(quick.splits[quick.step - 1], 1));
}

bool ghost_find(ghost_run *run, const challenge *course, medal prize, simulation *scratch) {
    // An instructor need not hurry, and a ghost that goes for points holds its fire instead.
    bool is_for_points = prize != MEDAL_NONE && course->measure == MEASURE_SCORE;
    bool takes_first = prize == MEDAL_NONE || is_for_points;
    bisection search = {0, EFFORTS, prize == MEDAL_NONE ? INSTRUCTOR_EFFORT : EFFORTS / 2};
    bool is_found = false;
    flying_style found_style = {0};
    for (int flights_left = MOST_FLIGHTS - 1; flights_left >= 0; flights_left--) {
        ghost_run trial;
        racing_pace pace = raw_pace((float)search.effort / EFFORTS);
        pace.ambition = is_for_points ? challenge_threshold(course, prize) : 0;
        flying_style style = style_of_effort((float)search.effort / EFFORTS);
        if (course->ship == SHIP_MODERN)
            ghost_fly_modern(&trial, course, (modern_pilot){.style = style}, scratch);
        else
            ghost_fly(&trial, course, race_raw, pace, scratch);
        bool has_earned = earns(course, &trial.result, prize);
        if (has_earned && (!is_found || is_closer(course, &trial.result, &run->result))) {
            *run = trial;
            found_style = style;
        }
        is_found = is_found || has_earned;
        narrow(&search, trial.result.outcome, has_earned, flights_left);
        if (is_found && (takes_first || search.enough - search.too_little <= 1))
            break;
    }
    if (is_found && !takes_first && course->ship == SHIP_MODERN)
        spend_slack(run, course, prize, found_style, scratch);
    return is_found;
}
