#include "app/activities/services.h"

#include <string.h>

#include "modes/challenge/daily.h"

void course_index_build(course_index *index) {
    challenge course;
    for (int i = 0; i < BUILTIN_COUNT; i++) {
        course_summary *summary = &index->builtins[i];
        builtin_load(&BUILTINS[i], &course);
        summary->identity = challenge_identity(&course);
        summary->assist = course.assist;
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
