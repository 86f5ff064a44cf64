// A challenge as text. docs/challenges.md gives the format.
#ifndef LANDER_FORMATS_CHALLENGE_TEXT_H
#define LANDER_FORMATS_CHALLENGE_TEXT_H

#include <lander/replay.h>

#include "base/buffer.h"
#include "base/error.h"
#include "modes/challenge/challenge.h"

enum { MAX_CHALLENGE_FILE = 1 << 20 }; // bytes

// Reads a whole file. `course` is overwritten even if it fails.
bool challenge_read(challenge *course, const char *text, size_t size, lander_error *error);

// The numbers of the lines that say each thing, or 0.
typedef struct {
    uint32_t seed, score, limit, medals;
    uint32_t idle_ceiling; // the first that changes nothing for any step
    uint32_t steps[MAX_STEPS], features[MAX_FEATURES];
} challenge_lines;

// The same a line at a time and without the first, which is how a replay holds a challenge.
typedef struct {
    challenge *course;
    int32_t version; // of the format; the newest, until it is known
    uint32_t seen;   // a bit for each keyword that has had a line
    fixed ceiling;
    int32_t prompt, prompts_end;        // the prompt that awaits a step, and where the next will go
    uint32_t prompt_line, ceiling_line; // of those that await a step
    challenge_lines lines;
    uint32_t modern_line, old_line; // the first that needs each ship, or 0
    bool is_file;                   // and not in a replay, which must always read as it did
    slice unfit_for_points;         // the first medal that could not be a score
    double medals[MEDALS];          // their unit is known only at the end
} challenge_reader;

void challenge_begin_reading(challenge_reader *reader, challenge *course);
bool challenge_read_line(challenge_reader *reader, slice text, uint32_t line, lander_error *error);
bool challenge_has_stated(const challenge_reader *reader, const char *keyword);
bool challenge_end_reading(challenge_reader *reader, uint32_t last_line, lander_error *error);

// As challenge_read, and leaves `reader` to say where everything was.
bool challenge_read_file(challenge_reader *reader, challenge *course, slice text,
                         lander_error *error);

// "time", "fuel" or "score".
const char *measure_keyword(challenge_measure measure);

// A challenge as text, which reads back as the same challenge.

enum { VALUE_SIZE = 24 };

// All lines but the first, each after `prefix`. They need less than LANDER_HEAD_SIZE bytes.
size_t challenge_write_lines(char *text, size_t capacity, const challenge *course,
                             const char *prefix);

// A whole file, which reads back as the same challenge. It is inline since liblander never
// allocates.
static inline void challenge_write(buffer *out, const challenge *course) {
    char lines[LANDER_HEAD_SIZE];
    challenge_write_lines(lines, sizeof lines, course, "");
    buffer_print(out, "lander-challenge %d\n%s", course->ship == SHIP_MODERN ? 2 : 1, lines);
}

// A measure or a medal's threshold, for people: "41.27 s", "18.30% fuel" or "1240 points".
void challenge_write_value(char out[VALUE_SIZE], challenge_measure measure, int32_t value);

// The same for a run's measure so far.
void challenge_write_result(char out[VALUE_SIZE], const challenge *course,
                            const challenge_progress *progress);

// "won", "lost" or "unfinished".
const char *outcome_keyword(challenge_outcome outcome);

#endif
