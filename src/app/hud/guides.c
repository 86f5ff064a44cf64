#include "app/hud/guides.h"

#include "app/hud/goal.h"
#include "render/describe/course.h"
#include "world/ship.h"

// In tiles from the pad's middle, for any flight and for one whose next step is to land.
static const float NEAR_PAD = 9, ON_APPROACH = 22;
// Just after lifting off, the ship is not landing.
static const float CLIMBING = 0.03F;

bool ghost_on_show(const rival *ghost, const instant *shown, lander_ship *ship) {
    const challenge_progress *progress = simulation_status_of(shown->now).progress;
    if (!ghost || !progress || progress->ticks == 0)
        return false;
    // The run's clock stops at its outcome, and the ghost flies on.
    uint32_t ticks = simulation_status_of(shown->now).clock - shown->now->show.recent.course_began;
    return ticks < INT16_MAX * 2 && rival_ship(ghost, (int32_t)ticks + 1, shown->fraction, ship);
}

bool touchdown_on_show(const instant *shown, lander_assist assist, touchdown *expected) {
    simulation_status status = simulation_status_of(shown->now);
    const challenge_step *step = step_due(&status);
    if (assist == LANDER_ASSIST_FULL)
        return false;
    status.ship = shown->ship;
    flat home = flat_between(status.ship.position, pad_middle(status.terrain));
    point velocity = point_from(status.ship.velocity);
    bool is_asked = step && step->kind == STEP_LAND;
    bool is_leaving = -velocity.y > CLIMBING || (step && !is_asked && step_has_position(step)) ||
                      flat_dot(home, (flat){velocity.x, velocity.z}) < -0.5F;
    bool is_landing =
        is_asked ? flat_length(home) < ON_APPROACH : flat_length(home) < NEAR_PAD && !is_leaving;
    return is_landing && touchdown_foresee(&status, expected);
}

bool touchdown_is_safe(const simulation_status *status, const touchdown *expected) {
    return expected->is_on_pad && ship_speed(&status->ship) < SHIP_LANDING_SPEED;
}

static void add_guides(render_scene *scene, const instant *shown, const void *context) {
    const play_activity *play = context;
    simulation_status status = simulation_status_of(shown->now);
    lander_ship ghost;
    touchdown expected;
    if (ghost_on_show(&play->ghost, shown, &ghost))
        describe_ghost(scene, &ghost, shown->ship.position);
    if (touchdown_on_show(shown, play->game.line.replay.terms.assist, &expected))
        describe_touchdown(scene, expected.place, touchdown_is_safe(&status, &expected));
    if (status.phase == LANDER_PHASE_FLY && play->state.epilogue == 0)
        describe_slipstream(scene, &shown->ship, assist_sprint(&play->game.assist));
}

picture_extras guides_of(const play_activity *play) {
    return (picture_extras){add_guides, play};
}
