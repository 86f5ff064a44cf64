#include "modes/modern/comeback.h"

static bool has_goal(const challenge_step *step) {
    return step && step_has_position(step);
}

int32_t wreck_penalty(const modern_game *game, const modern_seat *seat,
                      const challenge_step *step) {
    if (!has_goal(step))
        return WRECK_PENALTY;
    vec3 goal = modern_goal(game, step);
    fixed strayed = vec_size(vec_sub(seat->ship.body.position, goal)) -
                    vec_size(vec_sub(seat->restart.position, goal));
    return WRECK_PENALTY * (1 + max32(strayed, 0) / STRAYING_BAND);
}

enum {
    TRIAL_TICKS = 3 * TICKS_A_SECOND,
    TRIAL_REACH = 36 * TILE, // more than it flies in that time, in a calm
    SETTLING_TICKS = 8,      // in which it may still be as near a wall as its checkpoint was
    ARRIVAL = 5 * TILE,
    TURNS = 6, // to each side of the goal
    TURN_STEP = QUARTER_TURN / 12,
};

// A way's cost is the distance that it leaves to the goal, its lift up and down again, and these.
enum {
    FOR_A_TURN_STEP = 3 * TILE / 2,
    FOR_A_MISHAP = 8 * TILE,
    FOR_A_TICK_SOONER = TILE,
    FOR_A_HIDDEN_GOAL = 12 * TILE,
};

typedef struct {
    const modern_game *game;
    const challenge *course;
    const challenge_progress *progress;
    vec3 start, goal;
    bool fears_fire;
} trial;

// For a tick. It must keep a wing's length from walls, and out of any fire that may blow.
static bool flies_clear(const trial *test, modern_ship *ship, bool needs_room) {
    const lander_input forward = {LANDER_STICK_CENTRE, LANDER_STICK_MAX, 0};
    const place_layout *layout = &test->course->layout;
    surroundings around;
    modern_look_round(&around, test->game, test->progress, ship->body.position, 3 * TILE);
    around.wind = wind_at(layout, ship->body.position);
    for (int step = 0; step < TICK_STEPS; step++)
        if (modern_ship_step(ship, handling_of(test->course), forward, &around, (ship_burden){0}) !=
            FLIES_ON)
            return false;
    return !(test->fears_fire && may_burn(layout, ship->body.position, TILE / 2)) &&
           !(needs_room && is_blocked(&around, ship->body.position, (body_size){TILE, 0}));
}

// Flies it until it has arrived, gone by or come to grief. Lengths are quartered, to fit.
static fixed cost_of(const trial *test, way_out way) {
    modern_ship ship = modern_ship_at(vec_raise(test->start, way.lift), way.heading, false);
    fixed left = level_size(vec_sub(test->goal, test->start));
    fixed cost = 0;
    for (int32_t tick = 0; tick < TRIAL_TICKS && left > ARRIVAL; tick++) {
        if (!flies_clear(test, &ship, tick >= SETTLING_TICKS)) {
            cost = (FOR_A_MISHAP + (TRIAL_TICKS - tick) * FOR_A_TICK_SOONER) / 4;
            break;
        }
        fixed before = left;
        left = level_size(vec_sub(test->goal, ship.body.position));
        if (left > before && tick >= SETTLING_TICKS)
            break;
    }
    if (relief_hides(&test->game->land, ship.body.position, vec_raise(test->goal, TILE), 0))
        cost += FOR_A_HIDDEN_GOAL / 4;
    return cost + max32(left, ARRIVAL) / 4;
}

// A load stays as it hung, and a ceiling must be kept under.
static fixed most_lift(const trial *test, const challenge_step *step) {
    if (test->game->load.state == LOAD_HANGS || step->ceiling > 0)
        return 0;
    surroundings around;
    modern_look_round(&around, test->game, test->progress, test->start, TILE);
    fixed highest = max32(roof_over(&around, test->start, TILE) + TILE,
                          MODERN_SEA - handling_of(test->course)->ceiling);
    return max32(test->start.y - highest, 0);
}

way_out choose_way_out(const modern_game *game, const challenge *course,
                       const challenge_progress *progress, const modern_seat *seat) {
    static const fixed LIFTS[] = {0, 3 * TILE, 6 * TILE, 10 * TILE};
    const challenge_step *step = challenge_next_step(course, progress);
    way_out best = {0, seat->restart.heading};
    if (!has_goal(step))
        return best;
    const trial test = {game,
                        course,
                        progress,
                        seat->restart.position,
                        modern_goal(game, step),
                        !modern_is_shielded(seat)};
    vec3 way = vec_sub(test.goal, test.start);
    if (level_size(way) < TILE)
        return best;
    fixed ideal = max32(level_size(way) - TRIAL_REACH, ARRIVAL) / 4;
    fixed room = most_lift(&test, step);
    fixed least = INT32_MAX;
    for (size_t i = 0; i < sizeof LIFTS / sizeof *LIFTS && LIFTS[i] <= room; i++) {
        for (int32_t side = 1; side <= 2 * TURNS + 1; side++) {
            fixed effort = (2 * LIFTS[i] + side / 2 * FOR_A_TURN_STEP) / 4;
            if (effort + ideal >= least) // not even a perfect flight would do better
                break;
            int32_t turn = (side % 2 ? side / 2 : -side / 2) * TURN_STEP;
            way_out tried = {LIFTS[i], heading_of(way) + (angle)turn};
            fixed cost = effort + cost_of(&test, tried);
            if (cost < least) {
                least = cost;
                best = tried;
            }
        }
    }
    return best;
}
