// The run that proves a course. It counts only for a course of its own identity, so any edit to
// what is flown takes it away, and undoing that edit brings it back.
#ifndef LANDER_APP_EDITOR_PROOF_H
#define LANDER_APP_EDITOR_PROOF_H

#include "store/store.h"

// Zeroed, there is none.
typedef struct {
    game_replay run;
    uint32_t identity;
    int32_t time; // in hundredths of a second
} course_proof;

bool proof_holds(const course_proof *proof, const challenge *course);

// Takes a copy of a run that has won in this time.
void proof_take(course_proof *proof, const game_replay *run, int32_t time);

// There is none afterwards unless the text is a run that wins.
void proof_read(course_proof *proof, const buffer *text);

// Adds the run as a replay of `course`, with the name and the medals that this has now.
bool proof_write(const course_proof *proof, const challenge *course, buffer *out);

// Stores it as a finished game, which enters it for the course's record.
void proof_enter(const course_proof *proof, const challenge *course, player_store *store);

void proof_free(course_proof *proof);

#endif
