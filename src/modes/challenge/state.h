// A challenge and its progress, member by member, as bytes that mean the same on every platform.
#ifndef LANDER_MODES_CHALLENGE_STATE_H
#define LANDER_MODES_CHALLENGE_STATE_H

#include "base/transfer.h"
#include "modes/challenge/judge.h"

// Reading sets `out_of_range` for any value that would lead the judge astray.
void challenge_transfer(transfer *stream, challenge *course, challenge_progress *progress);

// Adds all that the judge reads and writes to a checksum. The text is left out.
uint32_t challenge_checksum(uint32_t crc, const challenge *course,
                            const challenge_progress *progress);

// The same for two challenges whose runs can be compared, whatever their text and medals.
uint32_t challenge_identity(const challenge *course);

#endif
