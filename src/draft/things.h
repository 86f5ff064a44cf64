// The things of a modern course, which are its steps, solids and shapings, and the edits that can
// be made to them. An edit may leave a course that is not valid, which draft_change then refuses.
#ifndef LANDER_DRAFT_THINGS_H
#define LANDER_DRAFT_THINGS_H

#include "base/error.h"
#include "maths/real.h"
#include "modes/challenge/challenge.h"

// A step's index, or FIRST_FEATURE and a feature's.
typedef int32_t course_thing;
enum { NO_THING = -1, FIRST_FEATURE = MAX_STEPS };

// A challenge needs a step, so a blank one has a single wait of an hour, which counts as no thing.
void course_make_blank(challenge *course, world_kind world);
void course_drop_steps(challenge *course);
int32_t course_steps_made(const challenge *course);

// Whether the last step leaves a load on the line.
bool course_ends_loaded(const challenge *course);

// Whether a ship that has only just left the pad would meet the first step.
bool course_begins_met(const challenge *course);

bool thing_exists(const challenge *course, course_thing thing);

// The steps come first, and after the last feature it begins again. NO_THING if there is none.
course_thing thing_after(const challenge *course, course_thing thing);

static inline bool thing_is_step(course_thing thing) {
    return thing >= 0 && thing < FIRST_FEATURE;
}

// False for a wait, which is nowhere. The y of a feature is that of the sea.
bool thing_place(const challenge *course, course_thing thing, vec3 *place);

// The nearest over the ground, within `reach` tiles. `favourite` wins a near tie.
course_thing thing_near(const challenge *course, vec3 place, float reach, course_thing favourite);

// What can be added, each at a size that flies well.
typedef struct {
    const char *name, *hint;
    bool is_step;
    int kind; // a step_kind or a feature_kind
    load_kind load;
    float numbers[4]; // a step's radius and seconds, or a feature's own numbers less its place
} thing_pattern;

enum { PATTERN_GATE, PATTERN_CRATE, PATTERN_SET, PATTERN_LAND, PATTERN_COUNT = 26 };
extern const thing_pattern PATTERNS[PATTERN_COUNT];

const char *thing_name(const challenge *course, course_thing thing);

typedef struct {
    vec3 place;
    float height;  // of a ring, over the ground
    float bearing; // radians, clockwise from z
    bool is_last;  // or else a step goes before a landing that ends the course
} thing_site;

// Gives NO_THING, and fills in `error`, if the course is full.
course_thing thing_add(challenge *course, int pattern, thing_site site, lander_error *error);

void thing_delete(challenge *course, course_thing thing);

// To the nearest tenth of a tile.
void thing_move(challenge *course, course_thing thing, flat way);

// Trades places with the step or the feature before or after it. Gives its new number.
course_thing thing_reorder(challenge *course, course_thing thing, int way);

typedef enum { NUMBER_SIZE, NUMBER_HEIGHT, NUMBER_BEARING, NUMBER_TIME } number_role;

typedef struct {
    const char *name;
    const int32_t *value; // in the course
    int32_t unit;         // the value of one tile, degree or second
    number_role role;
} thing_number;

// All of its numbers but its place. Returns how many.
int thing_numbers(const challenge *course, course_thing thing, thing_number out[FEATURE_NUMBERS]);

// Takes one of them a notch up or down, as `way` is 1 or -1.
void thing_nudge(challenge *course, course_thing thing, int number, int way);

// The same for all that have a role, which raises, turns or sizes it. False if none has.
bool thing_adjust(challenge *course, course_thing thing, number_role role, int way);

// The author's time, in hundredths of a second, becomes the ace medal, and the rest follow from it.
void course_set_medals(challenge *course, int32_t time);

// Whether its medals are such as that gives, and so not ones that somebody has chosen.
bool course_has_set_medals(const challenge *course);

#endif
