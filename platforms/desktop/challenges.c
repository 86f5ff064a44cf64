#include "challenges.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/date.h"
#include "commands.h"
#include "common/files.h"
#include "common/problem.h"
#include "console.h"
#include "formats/builtin_challenges.h"
#include "formats/challenge_read.h"
#include "formats/challenge_write.h"
#include "modes/challenge/daily.h"

static bool load_file(challenge *course, const char *path) {
    buffer text = {0};
    lander_error error;
    int failure = file_read(path, MAX_CHALLENGE_FILE, &text);
    if (failure == ENOENT)
        error_at(&error, 0, "no such challenge, date or file; `lander challenge` lists the names");
    else if (failure)
        problem_from_errno(&error, failure, MAX_CHALLENGE_FILE);
    bool is_loaded = !failure && challenge_read(course, text.bytes, text.size, &error);
    buffer_free(&text);
    return is_loaded || report_error(path, &error);
}

bool challenge_choose(challenge *course, const char *which) {
    const builtin_challenge *entry = builtin_named(slice_of(which));
    int32_t day = (int32_t)(time(NULL) / SECONDS_IN_DAY);
    if (entry)
        builtin_load(entry, course);
    else if (slice_match(slice_of(which), "daily") || date_read(slice_of(which), &day))
        challenge_daily(course, day);
    else
        return load_file(course, which);
    return true;
}

static void list_challenges(challenge *course) {
    for (int i = BUILTIN_LESSONS; i < BUILTIN_COUNT; i++) {
        builtin_load(&BUILTINS[i], course);
        printf("%-17s %-15s %s\n", BUILTINS[i].key, builtin_group_name(BUILTINS[i].group),
               course->about);
    }
}

int command_challenge(const options *given) {
    static challenge course;
    if (given->file_count == 0) {
        list_challenges(&course);
        return EXIT_SUCCESS;
    }
    if (!challenge_choose(&course, given->files[0]))
        return EXIT_FAILURE;
    buffer text = {0};
    challenge_write(&text, &course);
    int failure = text.failed ? ENOMEM : file_put(stdout, text.bytes, text.size);
    buffer_free(&text);
    return !failure || report_failure("standard output", failure) ? EXIT_SUCCESS : EXIT_FAILURE;
}
