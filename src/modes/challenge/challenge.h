// A challenge: a ship and its start, steps to meet in order, and what earns each medal.
// docs/challenges.md gives the rules in words.
#ifndef LANDER_MODES_CHALLENGE_CHALLENGE_H
#define LANDER_MODES_CHALLENGE_CHALLENGE_H

#include <lander/game.h>

#include "base/transfer.h"
#include "maths/fixed.h"
#include "modes/setup.h"
#include "world/modern/load.h"
#include <lander/status.h>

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
    STEP_LOAD,    // hook the load that lies here; this and the rest are the modern ship's
    STEP_RESCUE,  // take aboard the person who stands here
    STEP_SET,     // bring the load to rest within `radius`
    STEP_SLING,   // let it go, so that it flies through a sphere
    STEP_SMASH,   // swing it into a tower that stands here
} step_kind;

// What a kind does not use is 0.
typedef struct {
    step_kind kind;
    fixed x, z, height, radius; // the height is over the ground or sea
    int32_t amount;
    fixed ceiling;  // the height to stay below on the way, or 0
    int32_t prompt; // where it starts in `prompts`; the one at 0 is empty

    // For the modern ship.
    bool is_modern;
    fixed floor;    // the y from which its height counts
    load_kind load; // that it brings, or needs
} challenge_step;

// Fuel is what was burnt, in hundredths of a per cent of a tank.
typedef enum { MEASURE_TIME, MEASURE_FUEL, MEASURE_SCORE } challenge_measure;

// Each is better than the last.
typedef enum { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_ACE } medal;
enum { MEDALS = MEDAL_ACE };

typedef struct challenge {
    lander_start start;
    int32_t limit;
    challenge_measure measure;
    bool has_medals;
    int32_t medals[MEDALS]; // from bronze to ace
    int32_t step_count;
    challenge_step steps[MAX_STEPS];

    ship_kind ship;
    int32_t rules; // this and the next are the modern ship's: its table of handling, from 1
    place_layout layout;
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

// The judge of a challenge. It watches a 1987 game, and changes nothing in it.
//
// Stored runs rest on every line of it, so none of its behaviour may change.

enum { CEILING_GRACE = 3 * LANDER_TICKS_PER_SECOND }; // the ticks that a run may spend too high

typedef enum {
    OUTCOME_UNFINISHED,
    OUTCOME_WON,
    OUTCOME_CRASHED,
    OUTCOME_OUT_OF_TIME,
    OUTCOME_TOO_HIGH,
} challenge_outcome;

// Zeroed, it is at the start. Once there is an outcome, only `is_news` changes.
typedef struct {
    challenge_outcome outcome;
    int32_t ticks; // on the clock: 0 until the first thrust or hover
    int32_t time;  // the same in hundredths, with any penalty, and read within the tick for a win
    int32_t fuel;  // burnt since the clock started, in the game's units
    int32_t score;
    int32_t step;              // how many are met, which makes it the index of the next
    int32_t tally;             // towards that step's `amount`: ticks, or objects
    int32_t too_high;          // ticks spent above a ceiling
    int32_t has_flown;         // since the start, or the last landing that met a step
    int32_t is_news;           // the last tick met a step or brought the outcome
    int32_t penalty;           // for the modern ship's wrecks and wide rings, unless two are racing
    int32_t splits[MAX_STEPS]; // the time at which each step was met, with no penalty
} challenge_progress;

// A reckless run would otherwise be as quick as a careful one.
enum { WRECK_PENALTY = HUNDREDTHS, WIDE_PENALTY = HUNDREDTHS };

static inline lander_outcome challenge_verdict(const challenge_progress *progress) {
    if (progress->outcome == OUTCOME_UNFINISHED)
        return LANDER_UNFINISHED;
    return progress->outcome == OUTCOME_WON ? LANDER_WON : LANDER_LOST;
}

// Runs one tick of the game, just as lander_game_tick does, and judges it.
void challenge_tick(const challenge *course, challenge_progress *progress, lander_game *game,
                    lander_scene *scene, lander_input input);

// The step to meet next, or NULL once there is an outcome.
const challenge_step *challenge_next_step(const challenge *course,
                                          const challenge_progress *progress);

// Whether a step is a target to mark: it stands, and is next or in an unbroken row of targets from
// the next. A row may be shot in any order, since one that is already down is met at once.
bool challenge_marks(const challenge *course, const challenge_progress *progress,
                     const uint8_t *map, int32_t step);

// How much of the next step's `amount` is done, in the same unit.
int32_t challenge_amount_done(const challenge *course, const challenge_progress *progress);

// The run's measure so far, in the unit of the medals.
int32_t challenge_value(const challenge *course, const challenge_progress *progress);

// None unless the run is won and fair.
medal challenge_award(const challenge *course, const challenge_progress *progress,
                      play_terms terms);

// A challenge and its progress, member by member, as bytes that mean the same on every platform.

// Reading sets `out_of_range` for any value that would lead the judge astray.
void challenge_transfer(transfer *stream, challenge *course, challenge_progress *progress);

void challenge_transfer_progress(transfer *stream, const challenge *course,
                                 challenge_progress *progress);

// Adds all that the judge reads and writes to a checksum. The text is left out.
uint32_t challenge_checksum(uint32_t crc, const challenge *course,
                            const challenge_progress *progress);

// The same for two challenges whose runs can be compared, whatever their text and medals.
uint32_t challenge_identity(const challenge *course);

// What a record goes by. Runs for two rank apart.
static inline uint32_t identity_for_two(uint32_t identity) {
    return ~identity;
}

static inline uint32_t record_identity(const challenge *course, int32_t seats) {
    return seats > 1 ? identity_for_two(challenge_identity(course)) : challenge_identity(course);
}

#endif
