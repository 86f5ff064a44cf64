// A challenge as text, which reads back as the same challenge.
#ifndef LANDER_FORMATS_CHALLENGE_WRITE_H
#define LANDER_FORMATS_CHALLENGE_WRITE_H

#include "base/buffer.h"
#include "modes/challenge/judge.h"

enum { VALUE_SIZE = 24 };

void challenge_write(buffer *out, const challenge *course);

// All lines but the first, each after `prefix`.
void challenge_write_lines(buffer *out, const challenge *course, const char *prefix);

// A measure or a medal's threshold, for people: "41.27 s", "18.30% fuel" or "1240 points".
void challenge_write_value(char out[VALUE_SIZE], challenge_measure measure, int32_t value);

// The same for a run's measure so far.
void challenge_write_result(char out[VALUE_SIZE], const challenge *course,
                            const challenge_progress *progress);

// "won", "lost" or "unfinished".
const char *outcome_keyword(challenge_outcome outcome);

#endif
