// Reading a challenge's text. docs/challenges.md gives the format.
#ifndef LANDER_FORMATS_CHALLENGE_READ_H
#define LANDER_FORMATS_CHALLENGE_READ_H

#include "base/error.h"
#include "modes/challenge/challenge.h"

enum { MAX_CHALLENGE_FILE = 1 << 20 }; // bytes

// Reads a whole file. `course` is overwritten even if it fails.
bool challenge_read(challenge *course, const char *text, size_t size, lander_error *error);

// The same a line at a time and without the first, which is how a replay holds a challenge.
typedef struct {
    challenge *course;
    uint32_t seen; // a bit for each keyword that has had a line
    fixed ceiling;
    int32_t prompt, prompts_end; // the prompt that awaits a step, and where the next will go
    uint32_t prompt_line, medals_line, step_lines[MAX_STEPS];
    double medals[MEDALS]; // their unit is known only at the end
} challenge_reader;

void challenge_begin_reading(challenge_reader *reader, challenge *course);
bool challenge_read_line(challenge_reader *reader, slice text, uint32_t line, lander_error *error);
bool challenge_has_stated(const challenge_reader *reader, const char *keyword);
bool challenge_end_reading(challenge_reader *reader, uint32_t last_line, lander_error *error);

// The words of the format, which the writer shares.
const char *step_keyword(step_kind kind);
const char *measure_keyword(challenge_measure measure);

#endif
