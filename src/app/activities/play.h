// Flying: where the clock, the controls and a session meet.
#ifndef LANDER_APP_ACTIVITIES_PLAY_H
#define LANDER_APP_ACTIVITIES_PLAY_H

#include "app/activities/rival.h"
#include "app/activities/services.h"
#include "app/activities/session.h"

typedef enum { GAME_FREE_FLIGHT, GAME_1987 } game_kind;

enum { LONGEST_RUMBLE = SECOND / 2, HIT_RUMBLE = LONGEST_RUMBLE / 3 };
enum { LONGEST_EPILOGUE = 2 * LANDER_TICKS_PER_SECOND };

// Land must be held for longer than a tap before the game speeds up, and it does so by degrees.
enum { HURRY_BEGINS = 3 * SECOND / 10, HURRY_PEAKS = SECOND };

// Where rewinding would cost a medal or a rank, it waits for longer than a slip of the finger
// lasts.
enum { REWIND_HOLD = 4 * SECOND / 10 };

typedef struct {
    tick_clock time;
    int32_t epilogue;  // ticks since a challenge was decided
    int32_t has_flown; // the opening advice has done its job
    int32_t is_rewinding;
    int32_t has_best, best; // the challenge's record as it stood before this run
    int32_t hurry;          // microseconds for which a wait has been fast-forwarded
    int32_t rewind_wait;    // and for which Rewind has been held without effect
} play_state;

typedef struct {
    play_state state;
    play_session session;

    // In a challenge.
    uint32_t identity;
    course_origin origin;
    rival ghost;
    int trial;             // the number of the last session that was one
    simulation afterwards; // what is shown in the epilogue, which is no part of the run
} play_activity;

// How a mode is played. Any member may be zero.
typedef struct {
    // A new game of the same sort as another. A mode that has this takes turns behind the title.
    game_setup (*new_setup)(game_setup like, lander_random seed, difficulty_level difficulty);
    int32_t usual_score; // at the start; a game with any other enters no table
    bool suits_classic_view, can_hurry;
    unsigned touch_extras;
    unsigned (*touch_in_use)(const simulation *sim); // the extras that show only while of use

    // For a modern ship that has a gun: whether that has a target.
    bool (*has_aim)(const simulation_status *status, int32_t seat);

    int32_t (*rumble)(const simulation_status *status); // for its own events, in microseconds
    void (*note_progress)(const simulation_status *status, settings_store *stored,
                          bool is_practice);
    uint32_t (*ticks_to_undo)(const simulation_status *end); // to before the trouble began
} mode_play;

// The extras that a modern ship has a use for just now.
static inline unsigned touch_of_craft(const modern_ship *craft, const ship_handling *handling,
                                      bool is_loaded) {
    bool can_boost = modern_ship_can_boost(craft, handling);
    return TOUCH_MODERN | (can_boost ? TOUCH_BOOST : 0U) | (is_loaded ? TOUCH_WINCH : 0U) |
           (craft->is_skimming ? TOUCH_SKIMMING : 0U);
}

extern const mode_play INVASION_PLAY;
extern const mode_play *const MODE_PLAYS[MODE_COUNT];

void play_begin_1987(play_activity *play, activity_services *services);
void play_begin_like(play_activity *play, activity_services *services, game_setup like);

void play_begin_challenge(play_activity *play, activity_services *services, const challenge *course,
                          int32_t seats);

// A flight for the editor, which has no ghost and is not stored. It starts from `midway`, unless
// that is NULL.
void play_begin_trial(play_activity *play, activity_services *services, const challenge *course,
                      const simulation *midway);

static inline bool play_is_trial(const play_activity *play) {
    return play->trial > 0 && play->trial == play->session.number;
}

// Whether a win of this daily course would be one on its own day.
bool play_counts_for_streak(const play_activity *play);

// Call when the setting for the ghost may have changed.
void play_choose_rival(play_activity *play, activity_services *services);

// Call when the session has been taken to another game or tick from outside.
void play_take_bearings(play_activity *play, activity_services *services);

// Takes over a past that has all been run, and plays on from its end.
void play_begin_after(play_activity *play, activity_services *services, game_past *past);

// The player steers by the camera of `view`.
activity_news play_advance(play_activity *play, activity_services *services, view_kind view,
                           uint32_t microseconds);
instant play_instant(const play_activity *play, activity_services *services);

// How many players ask to rewind. It takes them all.
int play_count_rewinders(const play_activity *play, const activity_services *services);

// Ends the game here, and counts its score.
void play_end_game(play_activity *play);

// The news of a game that is finished.
activity_news play_ending(const play_activity *play);

// Goes back to a few seconds before the last ship was lost, or a minute before the island was.
void play_undo_last_crash(play_activity *play, activity_services *services);

intent play_intent(const play_activity *play, const control_state *controls,
                   const player_settings *settings);
game_kind play_kind(const play_activity *play);

// Whether the player is only waiting, for the assist to fly home or for the pad to fill the tank.
// Then the ticks may come faster. They are the same ticks, so the game is as fair as ever.
bool play_can_hurry(const play_activity *play);

static inline bool play_is_hurrying(const play_activity *play) {
    return play->state.hurry > HURRY_BEGINS;
}

static inline bool play_awaits_rewind(const play_activity *play) {
    return play->state.rewind_wait > 0;
}

// NULL but in a challenge.
static inline const challenge *play_course(const play_activity *play) {
    return simulation_status_of(&play->session.timeline.now).course;
}

static inline int32_t play_seats(const play_activity *play) {
    return play->session.timeline.replay.setup.seats;
}

static inline bool play_is_lesson(const play_activity *play) {
    return course_is_lesson(play->origin);
}

#endif
