#include "app/activities/lessons.h"

#include "world/ship.h"

enum { HOVER_TICKS = 2 * LANDER_TICKS_PER_SECOND, RING_REACH = 3 * TILE };

#define RING_AT(x, z) .ring = {(x)*TILE, 0, (z)*TILE}

const lesson LESSONS[LESSON_COUNT] = {
    {"Lift off",
     "Leave the pad. The assist keeps you safe.",
     LANDER_ASSIST_FULL,
     {{GOAL_HEIGHT, 5, .text = "Hold {thrust} to climb, until HEIGHT at the top left reads 5."}}},
    {"Hover",
     "Choose a height, and let the ship keep it.",
     LANDER_ASSIST_FULL,
     {{GOAL_HEIGHT, 8, .text = "Hold {thrust} to climb to a HEIGHT of 8."},
      {GOAL_HOVER, 4,
       .text = "Now settle at about 4: {hover} sinks, and {thrust} climbs. Let go, and the ship "
               "stays there."}}},
    {"Travel",
     "Point where you want to go, and let go to stop.",
     LANDER_ASSIST_FULL,
     {{GOAL_RING, .text = "Steer with {steer}. Fly ahead, to the orange ring.", RING_AT(-3, 24)},
      {GOAL_RING, .text = "Now to the next ring, on the right. The map shows it too.",
       RING_AT(20, 32)}}},
    {"Shoot",
     "Points come from shooting the scenery.",
     LANDER_ASSIST_FULL,
     {{GOAL_DESTROY, 3,
       .text =
           "Fly towards a tree or a building and press {fire}. {aim} dips the nose. Hit three."}}},
    {"Land and refuel",
     "Fuel runs out, and only the pad has more.",
     LANDER_ASSIST_FULL,
     {{GOAL_RING, .text = "Fly out to the ring with {steer}.", RING_AT(-6, 20)},
      {GOAL_REFUEL, 12,
       .text = "Press {land}, and the ship flies home and lands. Wait while it refuels."}}},
    {"Less help",
     "The steady assist: you work the engine yourself.",
     LANDER_ASSIST_STEADY,
     {{GOAL_HEIGHT, 3,
       .text = "Now the engine is yours. Tap {thrust} to rise to 3. {hover} is gentler."},
      {GOAL_RING, .text = "Tilt with {steer}, and the engine pushes you that way. Reach the ring.",
       RING_AT(4, 18)},
      {GOAL_REFUEL, 4, .text = "Tilt back to return. Over the pad, sink while SPEED says SAFE."}}},
    {"No help",
     "The ship as it was in 1987.",
     LANDER_ASSIST_OFF,
     {{GOAL_HEIGHT, 3,
       .text =
           "Keep the stick in the middle: tilting on the pad is fatal. Tap {thrust} to rise to 3."},
      {GOAL_REFUEL, 4, .text = "Come down on the pad, tapping {thrust} so that SPEED says SAFE."}}},
};

const lesson_step *lesson_step_of(const lesson_progress *progress) {
    return &LESSONS[progress->number].steps[progress->step];
}

static bool is_reached(const lesson_step *step, int32_t *count, const simulation_status *now) {
    vec3 position = now->ship.position;
    fixed above_goal =
        wrap_sub(status_altitude(now, position) - SHIP_LEGS - step->amount * TILE, position.y);
    vec3 to_ring = vec_sub(step->ring, position);
    switch (step->goal) {
    case GOAL_HEIGHT: return above_goal >= 0;
    case GOAL_HOVER:
        *count = magnitude(above_goal) <= 3 * TILE / 2 ? *count + 1 : 0;
        return *count >= HOVER_TICKS;
    case GOAL_RING: return magnitude(to_ring.x) < RING_REACH && magnitude(to_ring.z) < RING_REACH;
    case GOAL_DESTROY: *count += status_count_events(now, LANDER_EVENT_DESTROYED); break;
    case GOAL_REFUEL: *count += status_count_events(now, LANDER_EVENT_LANDING); break;
    case GOAL_NONE: break;
    }
    return *count >= step->amount;
}

lesson_outcome lesson_judge(lesson_progress *progress, const simulation_status *now) {
    if (now->phase != LANDER_PHASE_FLY ||
        !is_reached(lesson_step_of(progress), &progress->count, now))
        return LESSON_GOES_ON;
    int32_t next = progress->step + 1;
    if (next == MAX_LESSON_STEPS || LESSONS[progress->number].steps[next].goal == GOAL_NONE)
        return LESSON_PASSED;
    *progress = (lesson_progress){progress->number, next, 0};
    return LESSON_STEP_DONE;
}
