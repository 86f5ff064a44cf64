// Flight school. A lesson is an ordinary game with a few goals to reach in order.
#ifndef LANDER_APP_ACTIVITIES_LESSONS_H
#define LANDER_APP_ACTIVITIES_LESSONS_H

#include <lander/replay.h>

#include "modes/simulation.h"

enum { LESSON_COUNT = 7, MAX_LESSON_STEPS = 3, NO_LESSON = -1 };

typedef enum {
    GOAL_NONE,
    GOAL_HEIGHT,  // be `amount` tiles up
    GOAL_HOVER,   // keep near that height for two seconds
    GOAL_RING,    // come close to the ring
    GOAL_DESTROY, // hit `amount` objects
    GOAL_REFUEL,  // rest on the pad for `amount` fills of fuel
} goal_kind;

typedef struct {
    goal_kind goal;
    int amount;
    const char *text; // for wording_fill
    lander_vec3 ring;
} lesson_step;

typedef struct {
    const char *name, *summary;
    lander_assist assist;
    lesson_step steps[MAX_LESSON_STEPS];
} lesson;

extern const lesson LESSONS[LESSON_COUNT];

typedef struct {
    int32_t number; // or NO_LESSON
    int32_t step, count;
} lesson_progress;

typedef enum { LESSON_GOES_ON, LESSON_STEP_DONE, LESSON_PASSED } lesson_outcome;

const lesson_step *lesson_step_of(const lesson_progress *progress);

// Call after each tick.
lesson_outcome lesson_judge(lesson_progress *progress, const simulation_status *now);

#endif
