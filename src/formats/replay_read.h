// The project's own reader of replays. That of <lander/replay.h> has no room for a challenge, so
// it takes version 1 alone; this one wraps it, and takes version 2 as well.
#ifndef LANDER_FORMATS_REPLAY_READ_H
#define LANDER_FORMATS_REPLAY_READ_H

#include <lander/replay.h>

#include "base/fault.h"
#include "formats/challenge_read.h"
#include "modes/invasion/game.h"

// It points into itself, so it must stay where it was begun.
typedef struct {
    lander_replay_reader common; // with the replay's `info` and `ticks`
    bool has_course;             // it is a run of `course`, which has been read whole
    challenge course;
    bool is_invasion; // it has said so; `setup` is whole from the first input
    invasion_setup setup;
    // The rest is private.
    challenge_reader course_reader;
    size_t length;
    char text[2 * LONGEST_TEXT]; // the line with its comment, since a name may hold a #
} replay_reader;

// As lander_replay_begin, _feed and _end.
void replay_begin(replay_reader *reader, lander_replay_sink sink);
bool replay_feed(replay_reader *reader, const char *text, size_t size, lander_error *error);
bool replay_end(replay_reader *reader, lander_error *error);

// Why the reader has refused its text.
fault_cause replay_reader_cause(const replay_reader *reader);

#endif
