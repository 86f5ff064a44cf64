#include "app/hud/goal.h"

#include "maths/real.h"
#include "pilot/hazards.h"

static vec3 nearest_target(const simulation_status *status) {
    const challenge *course = status->course;
    const challenge_step *step = &course->steps[status->progress->step];
    vec3 nearest = step_position(step);
    float least = INFINITY;
    for (; step < course->steps + course->step_count && step->kind == STEP_TARGET; step++) {
        float distance = flat_length(flat_between(status->ship.position, step_position(step)));
        if (distance < least && step_target_stands(step, status->map)) {
            least = distance;
            nearest = step_position(step);
        }
    }
    return nearest;
}

flight_goal goal_of(const simulation_status *status, bool is_homing) {
    const challenge_step *step = step_due(status);
    if (status->phase != LANDER_PHASE_FLY)
        return (flight_goal){0};
    if (step && step->kind == STEP_TARGET && !is_homing)
        return (flight_goal){AIM_TARGET, nearest_target(status)};
    if (step && step_has_position(step) && !is_homing)
        return (flight_goal){step->kind == STEP_LAND ? AIM_PAD : AIM_RING, step_position(step)};
    const invasion *war = status->invasion;
    if (war && war->stage == STAGE_GATES && !is_homing)
        return (flight_goal){AIM_RING, war->gates[GAIN_GATES / 2].position};
    bool needs_repair = war && war->player.shield == 0 && !status->is_parked;
    if (is_homing || needs_repair || warning_low_fuel(status))
        return (flight_goal){AIM_PAD, pad_middle(status->terrain)};
    return (flight_goal){0};
}
