// Watching a replay.
#ifndef LANDER_APP_ACTIVITIES_WATCH_H
#define LANDER_APP_ACTIVITIES_WATCH_H

#include "app/activities/services.h"

enum {
    WATCH_MARKS = 512, // the seek bar is cut into this many parts
    MARK_CRASH = 1,
    MARK_LANDING = 2,
    // Rates are in quarters of the replay's own speed, and each is double the last.
    SLOWEST_RATE = 1,
    NORMAL_RATE = 4,
    FASTEST_RATE = 64,
};

typedef enum {
    TRANSPORT_PLAY, // or pause
    TRANSPORT_STEP_BACK,
    TRANSPORT_STEP,
    TRANSPORT_SLOWER,
    TRANSPORT_FASTER,
    TRANSPORT_SKIP_BACK,
    TRANSPORT_SKIP,
    TRANSPORT_START,
    TRANSPORT_END,
} transport_button;

typedef struct {
    int32_t rate, is_paused;
    tick_clock time;
    uint32_t goal; // a tick that the scout has yet to reach, and that is then shown; or 0
} watch_state;

typedef struct {
    watch_state state;
    game_timeline timeline;
    char name[FILE_NAME_SIZE];
    bool is_open, is_stored; // if it is stored, it is under that name
    bool is_own;             // the player flew it
    buffer text;             // as it was opened, so that sharing it vouches for nothing new

    bool has_clip_mark;
    uint32_t clip_mark;             // one end of the clip that is being chosen
    uint32_t clip_first, clip_last; // the ticks of the last that was

    // It runs on ahead, to test the checks, to find the marks and to lay down keyframes.
    replay_verifier scout;
    uint32_t ticks_aloft;
    uint8_t marks[WATCH_MARKS];
} watch_activity;

// Takes the replay over, and tells the player as soon as it is seen to differ from its checks.
void watch_open(watch_activity *watch, activity_services *services, const char *name,
                game_replay replay);
void watch_close(watch_activity *watch);

void watch_advance(watch_activity *watch, activity_services *services, uint32_t microseconds);
instant watch_instant(const watch_activity *watch, activity_services *services);

void watch_press(watch_activity *watch, transport_button button);

// If the scout has not been that far, the picture follows it there over the next frames.
void watch_seek(watch_activity *watch, int64_t tick);

// Marks one end of a clip at the present tick. Returns true if it is the second, and so a clip is
// chosen. Marking the same tick again takes the mark away.
bool watch_mark_clip(watch_activity *watch);

// Whether what is on show may not be what was recorded.
bool watch_is_in_doubt(const watch_activity *watch);

#endif
