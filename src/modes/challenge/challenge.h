// A challenge: a start for the 1987 rules, steps to meet in order, and what earns each medal.
// docs/challenges.md gives the rules in words.
#ifndef LANDER_MODES_CHALLENGE_CHALLENGE_H
#define LANDER_MODES_CHALLENGE_CHALLENGE_H

#include <lander/game.h>

#include "maths/fixed.h"

enum {
    MAX_STEPS = 256,
    LONGEST_NAME = 60,   // bytes
    LONGEST_TEXT = 240,  // of a prompt, or of what the challenge is about
    PROMPTS_SIZE = 4096, // for all prompts together, each with its zero byte
    HUNDREDTHS = 100,    // times are in hundredths of a second
    LONGEST_LIMIT = 3600 * HUNDREDTHS,
    LONGEST_LENGTH = 100 * TILE, // of a height, a radius or a ceiling
    USUAL_RADIUS = 2 * TILE,
};

typedef enum {
    STEP_GATE,    // touch a sphere
    STEP_HOLD,    // spend the time `amount` in one, in any number of visits
    STEP_STOP,    // be in one, slowly enough to land
    STEP_LAND,    // on the pad; within `radius` of the place, unless that is 0
    STEP_TARGET,  // what stood on the tile no longer does
    STEP_DESTROY, // shoot `amount` objects
    STEP_POINTS,  // have a score of `amount`
    STEP_SURVIVE, // let the time `amount` pass
} step_kind;

// What a kind does not use is 0.
typedef struct {
    step_kind kind;
    fixed x, z, height, radius; // the height is over the ground or sea
    int32_t amount;
    fixed ceiling;  // the height to stay below on the way, or 0
    int32_t prompt; // where it starts in `prompts`; the one at 0 is empty
} challenge_step;

// Fuel is what was burnt, in hundredths of a per cent of a tank.
typedef enum { MEASURE_TIME, MEASURE_FUEL, MEASURE_SCORE } challenge_measure;

// Each is better than the last.
typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_ACE } medal;
enum { MEDALS = MEDAL_ACE };

typedef struct {
    lander_start start;
    int32_t limit;
    challenge_measure measure;
    bool has_medals;
    int32_t medals[MEDALS]; // from bronze to ace
    int32_t step_count;
    challenge_step steps[MAX_STEPS];
    // The judge reads none of the rest.
    bool asks_assist;
    lander_assist assist;
    char name[LONGEST_NAME + 1], about[LONGEST_TEXT + 1], prompts[PROMPTS_SIZE];
} challenge;

// No steps and no text, the 1987 start, and the longest limit.
void challenge_clear(challenge *course);

// "" if it has none. Controls are named in braces, as {thrust}.
static inline const char *challenge_prompt(const challenge *course, int32_t step) {
    return course->prompts + course->steps[step].prompt;
}

// Whether `value` is as good as `other`, or better.
bool challenge_is_as_good(const challenge *course, int32_t value, int32_t other);

// What a win that measures `value` deserves.
medal challenge_medal(const challenge *course, int32_t value);

// What it takes to earn a medal, which must not be MEDAL_NONE.
static inline int32_t challenge_threshold(const challenge *course, medal prize) {
    return course->medals[prize - MEDAL_BRONZE];
}

// "bronze" to "ace", or NULL for none.
const char *medal_name(medal prize);

// Whether a step is met at some place, which step_position then gives: the middle of its sphere,
// the foot of its target, or its spot on the pad.
bool step_has_position(const challenge_step *step);
vec3 step_position(const challenge_step *step);

// Whether it is a target that `map` still shows standing.
bool step_target_stands(const challenge_step *step, const uint8_t *map);

#endif
