// Watching a replay.
#ifndef LANDER_APP_PLAY_VIEWER_H
#define LANDER_APP_PLAY_VIEWER_H

#include "replay/timeline.h"

enum {
    VIEWER_MARKS = 512, // the seek bar is cut into this many parts
    MARK_CRASH = 1,
    MARK_LANDING = 2,
    // Rates are in quarters of the replay's own speed, and each is double the last.
    SLOWEST_RATE = 1,
    NORMAL_RATE = 4,
    FASTEST_RATE = 64,
};

typedef struct {
    timeline line;
    char name[96];
    int32_t rate, is_paused;

    // A second world runs on ahead, to find the marks and to lay down keyframes.
    world scout;
    uint32_t scouted, ticks_aloft;
    uint8_t marks[VIEWER_MARKS];
} viewer;

// Takes the tape over.
void viewer_open(viewer *watch, const char *name, tape from);

// Sends the scout a little further, if it has not reached the end. Opening covers the first hour.
void viewer_scout(viewer *watch);

// Goes as near to `tick` as the scout has been.
void viewer_seek(viewer *watch, int64_t tick);

// Runs one tick, or pauses and returns false at the end.
bool viewer_step(viewer *watch);

#endif
