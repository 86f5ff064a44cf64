#include "app/hud/modern_prompts.h"

#include <string.h>

#include "app/hud/gauges.h"

flat seen_from_ship(const lander_ship *ship, vec3 way) {
    flat nose = {(float)cosine(ship->heading) * 0x1p-31F, (float)sine(ship->heading) * -0x1p-31F};
    flat level = {in_tiles(way.x), in_tiles(way.z)};
    return (flat){fabsf(level.x * nose.z - level.z * nose.x), flat_dot(level, nose)};
}

// For a step that has no prompt of its own. "" if it is plain to see, or the course has already
// told how to meet its kind.
static const char *usual_prompt(const challenge *course, const challenge_step *step, vec3 way) {
    for (const challenge_step *earlier = course->steps; earlier < step; earlier++)
        if (earlier->kind == step->kind && earlier->prompt > 0)
            return "";
    switch (step->kind) {
    case STEP_SET:
        return level_size(way) <= step->radius ? "Hold {hover} to set the load down."
                                               : "Carry the load over the green ring, and stop.";
    case STEP_SLING:
        return "Fly at the blue ring, and let go with {winch} when the hoop turns green.";
    case STEP_SMASH: return "Swing the load into the tower, at speed.";
    default: return "";
    }
}

// A ship that holds no level is still coming down to its usual height, from which it can reach.
static const char *fetching_prompt(const modern_seat *seat, vec3 way) {
    const modern_ship *craft = &seat->ship;
    enum { REACH_AT_RIM = LINE_LENGTH / 7 * 6 }; // downwards, from half a line to one side
    const lander_ship *ship = &craft->body;
    fixed settling = clamp32(craft->level - ship->position.y, 0, LINE_LENGTH / 2);
    if (way.y < -LOAD_RADIUS)
        return seat->buttons & LANDER_HOVER ? "You are too low to reach. Let go of {hover}."
                                            : "You are too low to reach. Hold {thrust} to rise.";
    bool has_stopped_by_it =
        level_size(way) < LINE_LENGTH / 2 && level_size(ship->velocity) < HOOKING_SPEED / 4;
    if (way.y - settling > (has_stopped_by_it ? REACH_AT_RIM : LINE_LENGTH) &&
        vec_size(way) > LINE_LENGTH)
        return "You are too high to reach. Hold {hover} to go down.";
    return level_size(ship->velocity) >= HOOKING_SPEED ? "Slow down with {backward}."
                                                       : "Fly right over the yellow ring.";
}

// Once it has been there long enough to be read, a prompt goes while the ship does as it says:
// it is making for the step at the right height, and has boosted if that was asked for. One that
// asks for the brake is of something still to come.
static bool is_obeyed(const play_activity *play, const simulation_status *status,
                      const char *prompt, flat seen) {
    enum { READING_TIME = 2 * HUNDREDTHS };
    static const float WIDEST_AIM = 0.4F; // to the side, for each tile ahead
    const challenge_progress *progress = status->progress;
    const recent_events *recent = &play->session.timeline.now.visuals.recent;
    int32_t began = progress->step > 0 ? progress->splits[progress->step - 1] : 0;
    bool has_boosted =
        modern_last(recent, HAD_BOOST) >
        recent->course_began + (uint32_t)began * LANDER_TICKS_PER_SECOND / HUNDREDTHS;
    return progress->time - progress->penalty > began + READING_TIME &&
           level_size(status->ship.velocity) > SPEED(3) &&
           seen.x < WIDEST_AIM * seen.z + in_tiles(step_due(status)->radius) &&
           (has_boosted || !strstr(prompt, "{boost}")) && !strstr(prompt, "{backward}");
}

#define BEHIND(subject)                                                                            \
    {                                                                                              \
        subject " behind you. Brake, and turn round with {turn}.",                                 \
            subject " behind you. Hold {backward} to brake and back up."                           \
    }

static const char *behind_prompt(const modern_game *game, bool is_fetching, bool is_near) {
    static const char *const PROMPTS[][2] = {BEHIND("The green ring is"), BEHIND("The load is"),
                                             BEHIND("The person is")};
    return PROMPTS[is_fetching ? 1 + (game->load.kind == LOAD_PERSON) : 0][is_near];
}

// It asks only for a climb where the ring's chevrons point down, or the other way about.
static bool is_overdone(const char *prompt, const challenge_step *gate, vec3 way) {
    return (fixed)magnitude(way.y) > gate->radius - TILE / 2 &&
           strstr(prompt, way.y > 0 ? "{thrust}" : "{hover}") &&
           !strstr(prompt, way.y > 0 ? "{hover}" : "{thrust}");
}

// NULL if the ship is coming in well. From high behind it, the ship seems to be over a place to
// land that is still well ahead.
static const char *landing_prompt(const lander_ship *ship, const challenge_step *step) {
    enum { FURTHEST = 24 * TILE };
    vec3 way = vec_sub(step_position(step), ship->position);
    if (step->kind != STEP_LAND || level_size(way) >= FURTHEST)
        return NULL;
    if (way.y < 0)
        return "The green ring is above you. Hold {thrust} to rise.";
    bool stops_short = step->radius > 0 && way.y > LINE_LENGTH &&
                       seen_from_ship(ship, way).z > in_tiles(step->radius) &&
                       level_size(ship->velocity) < HOOKING_SPEED;
    return stops_short ? "The green ring is still ahead. Fly on until the beads turn green." : NULL;
}

// NULL if the load is at the right height.
static const char *tower_prompt(vec3 way) {
    if (way.y < TILE / 2)
        return "You are too low for the tower. Hold {thrust} to rise.";
    if (way.y > LINE_LENGTH + LOAD_RADIUS)
        return "The load is too high for the tower. Hold {hover} to go down.";
    return NULL;
}

// How to meet the step, from where the ship is.
static const char *approach_prompt(const play_activity *play, const simulation_status *status,
                                   const challenge_step *step) {
    enum { NEAR = 12 * TILE, IN_MIND = 40 * TILE, REACTION_TICKS = 6 };
    const modern_game *game = status->modern;
    const char *own = challenge_prompt(status->course, status->progress->step);
    vec3 way = vec_sub(modern_goal(game, step), status->ship.position);
    flat seen = seen_from_ship(&status->ship, way);
    bool is_near = level_size(way) <
                   NEAR + (seen.z > 0 ? REACTION_TICKS * level_size(status->ship.velocity) : 0);
    bool is_level = magnitude(way.y) <= (uint32_t)step->radius;
    bool is_fetching = modern_needs_load(game, step);
    if ((is_fetching || step->kind == STEP_SET) && seen.z < -2 - seen.x &&
        level_size(way) < IN_MIND)
        return behind_prompt(game, is_fetching, is_near);
    if (is_fetching && is_near)
        return is_in_jet(&status->course->layout, modern_course_ticks(game, status->progress),
                         game->load.position, 0)
                   ? "Wait for the jet to die down."
                   : fetching_prompt(&game->own, way);
    if (!is_fetching && landing_prompt(&status->ship, step))
        return landing_prompt(&status->ship, step);
    if (step->kind == STEP_SMASH && !is_fetching && level_size(way) < IN_MIND && tower_prompt(way))
        return tower_prompt(way);
    bool is_told = own[0] || game->own.has_missed ||
                   magnitude(way.y) > 2 * (uint32_t)step->radius ||
                   level_size(status->ship.velocity) < HOOKING_SPEED;
    if (step->kind == STEP_GATE && !is_fetching &&
        ((is_told && is_near && !is_level) ||
         (level_size(way) < IN_MIND && is_overdone(own, step, way))))
        return way.y > 0 ? "The ring is below you. Hold {hover} to go down."
                         : "The ring is above you. Hold {thrust} to rise.";
    if (game->own.has_missed ||
        (is_fetching && step->kind != STEP_LOAD && step->kind != STEP_RESCUE))
        return NULL;
    if ((step->kind == STEP_GATE ? is_level : step->kind == STEP_SET && !is_near) &&
        is_obeyed(play, status, own, seen))
        return NULL;
    return own[0] ? own : usual_prompt(status->course, step, way);
}

// Two who share a load are told in good time, since both must climb.
static bool hangs_too_low(const simulation_status *status, const challenge_step *step) {
    enum { IN_MIND = 30 * TILE };
    vec3 way = vec_sub(step_position(step), status->modern->load.position);
    return step->kind == STEP_SET && way.y < 0 && (status->friend || level_size(way) < IN_MIND);
}

const char *modern_prompt(const play_activity *play, const simulation_status *status) {
    const modern_game *game = status->modern;
    const challenge_step *step = step_due(status);
    if (!step || (game->is_race && game->clock < COUNTDOWN_TICKS))
        return NULL;
    const char *own = challenge_prompt(status->course, status->progress->step);
    bool is_fetching = modern_needs_load(game, step);
    if (modern_ignores_sink(&game->own))
        return "You are lifted clear. Press {hover} afresh to go down.";
    if (status->is_parked)
        return own[0] && status->progress->ticks == 0 ? own : "Push {forward} to lift off.";
    if (is_fetching ? modern_has_line(game, &game->own)
                    : game->load.state == LOAD_HANGS && step->kind == STEP_RESCUE)
        return NULL;
    if (!is_fetching && hangs_too_low(status, step))
        return "The green ring is higher than the load. Hold {thrust} to rise.";
    if (game->own.ship.lean > ENTIRE / 16 * 15 && level_size(status->ship.velocity) < SPEED(1.5) &&
        status->progress->ticks > 2 * TICKS_A_SECOND)
        return "Something is in the way. Back off, or turn aside.";
    return approach_prompt(play, status, step);
}
