// What the activities work with, and what they have to tell.
#ifndef LANDER_APP_ACTIVITIES_SERVICES_H
#define LANDER_APP_ACTIVITIES_SERVICES_H

#include "app/activities/seat.h"
#include "formats/builtin_challenges.h"
#include "render/instant.h"
#include "render/picture.h"
#include "store/store.h"

// Ticks come at a fixed rate, and pictures whenever the display wants one. A picture between two
// ticks looks ahead to the next, so that the ship answers the hand at once and not a tick late.

enum { SECOND = 1000000, WHOLE_TICK = 4 * SECOND };

typedef struct {
    int32_t progress; // towards the next tick, out of WHOLE_TICK
    // How far the ship on show is from the best guess. A change of input changes the guess at a
    // stroke; this takes up the difference and then dies away.
    lander_vec3 correction;
    int32_t pitch_correction, heading_correction;
} tick_clock;

// Returns how many ticks are due, at `quarter_rate` / 4 ticks a second.
uint32_t tick_clock_advance(tick_clock *time, uint32_t microseconds, int quarter_rate);

// The present instant, if the next tick were to get `inputs`. `scratch` is overwritten.
instant tick_clock_look_ahead(const tick_clock *time, const simulation *now, seat_inputs inputs,
                              simulation *scratch);

// Takes up the difference between two guesses at the same instant.
void tick_clock_correct(tick_clock *time, const lander_ship *old_guess,
                        const lander_ship *new_guess);

// Lets the correction die away for some time.
void tick_clock_ease(tick_clock *time, uint32_t microseconds);

// A guess with the correction added.
instant tick_clock_shown(const tick_clock *time, instant guess);

// The challenges that the game knows of itself, and where a course stands among them.

// What menus show of a built-in one, so that they need not read its text for each picture.
typedef struct {
    uint32_t identity;
    char name[LONGEST_NAME + 1], about[LONGEST_TEXT + 1];
    bool is_modern, has_loads;
    lander_assist assist; // of a lesson
} course_summary;

typedef struct {
    course_summary builtins[BUILTIN_COUNT];
} course_index;

void course_index_build(course_index *index);

enum { NOT_BUILT_IN = -1, NOT_DAILY = -1 };

typedef struct {
    int32_t builtin, day;
} course_origin;

// `course` may be NULL, for a game that is no challenge.
course_origin course_origin_of(const course_index *index, const challenge *course);

#define UNNAMED_COURSE "Unnamed course"

// A heading for it, even if it has no name or is NULL.
static inline const char *course_title(const challenge *course) {
    if (course && course->name[0])
        return course->name;
    return course && course->ship == SHIP_MODERN ? UNNAMED_COURSE : "Challenge";
}

static inline bool course_is_lesson(course_origin origin) {
    return origin.builtin != NOT_BUILT_IN && BUILTINS[origin.builtin].lesson_bit != 0;
}

typedef struct {
    const app_host *host;
    const player_settings *settings;
    player_store *store;
    player_seat *seat;
    friends_seat friend;
    notice_queue *notices;
    course_index courses;
    lander_random seeds;
    simulation scratch; // for looking ahead
} activity_services;

static inline control_state *seat_controls(const activity_services *services) {
    return &services->seat->input.controls;
}

static inline bool is_shared(const activity_services *services) {
    return services->host->is_shared;
}

// What has happened that calls for another screen.
typedef enum {
    NEWS_NONE,
    NEWS_RUNNING, // an activity has begun, or goes on
    NEWS_PAUSED,
    NEWS_GAME_OVER,
    NEWS_LESSON_PASSED,
    NEWS_CHALLENGE_DECIDED,
    NEWS_DAMAGE, // a stored game cannot be continued as it is
    NEWS_CLIP,   // a stretch of the replay on show has been chosen
    NEWS_SAVE,   // a stored game's text is ready for the platform to offer as a file,
    NEWS_LINK,   // or that or a course's as a link
} activity_news;

#endif
