#include "pilot/navigator.h"

#include "pilot/ballistics.h"
#include "pilot/gunsight.h"
#include "pilot/home.h"
#include "pilot/lift.h"
#include "pilot/rocks.h"

static const float UNDER_CEILING = 1.2F;
static const float SWING_TICKS = 6; // to bring the nose round, before any push tells
static const float CORNER_CUT = 0.45F, SURE_PASS = 0.8F;  // shares of a gate's radius
static const float DRIFT_TICKS = 26, MOST_DRIFT_GAIN = 2; // see against_drift
static const float GLIDE_TICKS = 40; // before a goal, when the ship leaves the lie of the land
static const float SINKING_TICKS_PER_TILE = 8;
static const float FIRING_RANGE = 6, FIRING_SPEED = 0.3F;
static const float LEAD_TICKS = 14, HUNTING_HEIGHT = 3.2F;
static const float HUNTING_SHARE = 0.85F; // of the time, by which an ambition is to be met
enum { SIGHT = 22, FUEL_MARGIN = 150, ENOUGH_FUEL = LANDER_FULL_TANK / 2 };

static flat way_to(const flight *ship, vec3 place) {
    return flat_between(ship->status->ship.position, place);
}

static flat resized(flat v, float length) {
    return flat_scale(flat_towards(flat_bearing(v)), length);
}

// The fastest that can be braked to `final_speed` in a distance.
static float speed_before(const flight *ship, racing_pace pace, float distance, float final_speed) {
    float room = greater(distance - SWING_TICKS * (flat_length(ship->velocity) - final_speed), 0);
    float speed = sqrtf(final_speed * final_speed + 2 * pace.push * pace.daring * room);
    return lesser(speed, pace.speed);
}

// Steering straight at a goal leaves a sideways drift that dies away too slowly, and the ship
// circles it. So the nearer the goal, the more of that drift is steered against.
static flat against_drift(const flight *ship, flat way, float speed) {
    flat forward = resized(way, 1);
    float onward = flat_dot(ship->velocity, forward);
    flat drift = flat_sub(ship->velocity, flat_scale(forward, onward));
    float gain =
        lesser(DRIFT_TICKS * greater(onward, 0) / greater(flat_length(way), 1), MOST_DRIFT_GAIN);
    return flat_sub(flat_scale(forward, speed), flat_scale(drift, gain));
}

static flight_plan head_for(const flight *ship, flat way, float speed, float height) {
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

static flight_plan stop_at(const flight *ship, racing_pace pace, flat way, float height) {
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

static flight_plan pass_gate(const flight *ship, racing_pace pace, const challenge_step *gate,
                             const challenge_step *next) {
    flat way = way_to(ship, step_position(gate));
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
static bool is_sure_to_pass(const flight *ship, const challenge_step *gate) {
    vec3 offset = vec_sub(ship->status->ship.position, step_position(gate));
    for (int tick = 1; tick <= (int)SWING_TICKS; tick++) {
        point then =
            point_along(point_from(offset), point_from(ship->status->ship.velocity), (float)tick);
        if (sqrtf(point_dot(then, then)) < SURE_PASS * in_tiles(gate->radius))
            return true;
    }
    return false;
}

static flight_plan land(const flight *ship, racing_pace pace, const challenge_step *spot) {
    bool is_anywhere = !spot || spot->radius == 0;
    flat way = is_anywhere ? home_offset(ship) : way_to(ship, step_position(spot));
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

static flight_plan attack(const flight *ship, racing_pace pace, vec3 target) {
    flat way = way_to(ship, target);
    float speed = speed_before(ship, pace, flat_length(way) - FIRING_RANGE,
                               greater(FIRING_SPEED * pace.speed, lesser(pace.speed, 0.15F)));
    flight_plan plan = head_for(ship, way, speed, HUNTING_HEIGHT);
    plan.shoots = true;
    plan.target = target;
    return plan;
}

// Attacks what is nearest to where the ship will soon be.
static flight_plan hunt(const flight *ship, racing_pace pace) {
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

static flight_plan hunt_for_points(const flight *ship, racing_pace pace,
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

static bool is_as_good_as_met(const flight *ship, const challenge_step *step) {
    if (step->kind == STEP_TARGET)
        return !step_target_stands(step, ship->status->map) ||
               target_is_doomed(ship->status, step_position(step));
    return step->kind == STEP_GATE && is_sure_to_pass(ship, step);
}

static flight_plan plan_step(const flight *ship, racing_pace pace, const challenge_step *step,
                             const challenge_step *next) {
    const simulation_status *status = ship->status;
    switch (step->kind) {
    case STEP_GATE: return pass_gate(ship, pace, step, next);
    case STEP_HOLD:
    case STEP_STOP:
        return stop_at(ship, pace, way_to(ship, step_position(step)), in_tiles(step->height));
    case STEP_LAND: return land(ship, pace, step);
    case STEP_TARGET: return attack(ship, pace, step_position(step));
    case STEP_SURVIVE:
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

static flight_plan follow_course(const flight *ship, racing_pace pace) {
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

flight_plan navigate(const flight *ship, racing_pace pace, bool *refuelling) {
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
