#include "app/activities/services.h"

#include <string.h>

#include "modes/challenge/daily.h"

// Ticks come at a fixed rate, and pictures whenever the display wants one.

enum { EASING_MICROSECONDS = 30000 };

uint32_t tick_clock_advance(tick_clock *time, uint32_t microseconds, int quarter_rate) {
    uint64_t progress = (uint64_t)time->progress + (uint64_t)microseconds * (uint64_t)quarter_rate;
    time->progress = (int32_t)(progress % WHOLE_TICK);
    return (uint32_t)(progress / WHOLE_TICK);
}

instant tick_clock_look_ahead(const tick_clock *time, const simulation *now, seat_inputs inputs,
                              simulation *scratch) {
    return instant_ahead(now, inputs, (float)time->progress / WHOLE_TICK, scratch);
}

void tick_clock_correct(tick_clock *time, const lander_ship *old_guess,
                        const lander_ship *new_guess) {
    time->correction = vec_add(time->correction, vec_sub(old_guess->position, new_guess->position));
    time->pitch_correction =
        wrap_add(time->pitch_correction, (int32_t)(old_guess->pitch - new_guess->pitch));
    time->heading_correction =
        wrap_add(time->heading_correction, (int32_t)(old_guess->heading - new_guess->heading));
}

void tick_clock_ease(tick_clock *time, uint32_t microseconds) {
    int32_t *slips[] = {&time->correction.x, &time->correction.y, &time->correction.z,
                        &time->pitch_correction, &time->heading_correction};
    for (size_t i = 0; i < sizeof slips / sizeof *slips; i++)
        *slips[i] = (int32_t)((int64_t)*slips[i] * EASING_MICROSECONDS /
                              (EASING_MICROSECONDS + (int64_t)microseconds));
}

instant tick_clock_shown(const tick_clock *time, instant guess) {
    guess.ship.position = vec_add(guess.ship.position, time->correction);
    guess.ship.pitch += (uint32_t)time->pitch_correction;
    guess.ship.heading += (uint32_t)time->heading_correction;
    return guess;
}

// What the activities work with, and what they have to tell.

void course_index_build(course_index *index) {
    challenge course;
    for (int i = 0; i < BUILTIN_COUNT; i++) {
        course_summary *summary = &index->builtins[i];
        builtin_load(&BUILTINS[i], &course);
        summary->identity = challenge_identity(&course);
        summary->assist = course.assist;
        summary->is_modern = course.ship == SHIP_MODERN;
        summary->has_loads = course_has_loads(&course);
        memcpy(summary->name, course.name, sizeof summary->name);
        memcpy(summary->about, course.about, sizeof summary->about);
    }
}

course_origin course_origin_of(const course_index *index, const challenge *course) {
    course_origin origin = {NOT_BUILT_IN, NOT_DAILY};
    if (!course)
        return origin;
    uint32_t identity = challenge_identity(course);
    for (int i = 0; i < BUILTIN_COUNT; i++)
        if (index->builtins[i].identity == identity &&
            strcmp(index->builtins[i].name, course->name) == 0)
            origin.builtin = i;
    if (origin.builtin != NOT_BUILT_IN || !challenge_is_daily(course, &origin.day))
        origin.day = NOT_DAILY;
    return origin;
}
