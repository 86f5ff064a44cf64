// The text of a replay, written as its game is played. It grows in stretches that each end with
// a checksum, and can be cut back to the end of any of them.
#ifndef LANDER_APP_PLAY_RECORDER_H
#define LANDER_APP_PLAY_RECORDER_H

#include "replay/timeline.h"

// A zeroed recorder is ready.
typedef struct {
    buffer text;
    buffer stretches;    // where each one ends, as a tick and as an offset in the text
    size_t rewound_line; // the offset just past the line `rewound`, or 0
} recorder;

// Brings the text up to the timeline's present tick. If the game is over, that gives its result.
void recorder_catch_up(recorder *record, const timeline *line);

// Drops every stretch that ends after `tick`.
void recorder_cut(recorder *record, uint32_t tick);

void recorder_free(recorder *record);

#endif
