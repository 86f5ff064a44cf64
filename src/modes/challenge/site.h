// What follows from a course of the modern ship: its blocks, its start, and what each step stands
// on.
#ifndef LANDER_MODES_CHALLENGE_SITE_H
#define LANDER_MODES_CHALLENGE_SITE_H

#include "modes/challenge/challenge.h"

static inline const ship_handling *handling_of(const challenge *course) {
    return &HANDLING[course->rules - 1];
}

// Works out each step's floor and load from the rest of a course.
void course_settle(challenge *course);

// Returns how many the course has, of which the list takes as many as it can.
int course_blocks(const challenge *course, block_list *blocks);

// The middle of a ship that stands on the pad.
vec3 course_start(const challenge *course);

#endif
