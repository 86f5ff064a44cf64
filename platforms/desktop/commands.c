#include "commands.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/date.h"
#include "common/clock.h"
#include "common/files.h"
#include "common/folder_storage.h"
#include "console.h"
#include "explain/draws.h"
#include "formats/builtin_challenges.h"
#include "formats/challenge_text.h"
#include "formats/file_kind.h"
#include "formats/file_set.h"
#include "formats/trace.h"
#include "modes/challenge/daily.h"
#include "opening.h"
#include "replay/timeline.h"

// The challenge that a command line names.

static bool load_file(challenge *course, flaw_list *flaws, const char *path) {
    buffer text = {0};
    lander_error error;
    int failure = file_read(path, MAX_CHALLENGE_FILE, &text);
    if (failure == ENOENT)
        error_at(&error, 0, "no such challenge, date or file; `lander challenge` lists the names");
    else if (failure)
        problem_from_errno(&error, failure, MAX_CHALLENGE_FILE);
    bool is_loaded = !failure && review_challenge(course, slice_of_bytes(&text), flaws, &error);
    buffer_free(&text);
    return is_loaded || report_error(NULL, path, &error);
}

bool challenge_choose(challenge *course, flaw_list *flaws, const char *which) {
    flaws->count = 0;
    const builtin_challenge *entry = builtin_named(slice_of(which));
    int32_t day = (int32_t)(time(NULL) / SECONDS_IN_DAY);
    if (entry)
        builtin_load(entry, course);
    else if (slice_match(slice_of(which), "daily") || date_read(slice_of(which), &day))
        challenge_daily(course, day);
    else
        return load_file(course, flaws, which);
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
    flaw_list flaws;
    if (!challenge_choose(&course, &flaws, given->files[0]))
        return EXIT_FAILURE;
    report_flaws(NULL, given->files[0], flaws);
    buffer text = {0};
    challenge_write(&text, &course);
    int failure = text.failed ? ENOMEM : file_put(stdout, text.bytes, text.size);
    buffer_free(&text);
    return !failure || report_failure(NULL, "standard output", failure) ? EXIT_SUCCESS
                                                                        : EXIT_FAILURE;
}

int command_trace(const options *given) {
    static simulation now;
    static lander_classic_frame frame;
    material loaded;
    if (!material_load(&loaded, given))
        return EXIT_FAILURE;

    char line[LANDER_LINE_SIZE];
    fwrite(line, 1, trace_header(line, loaded.replay.setup.mode), stdout);
    simulation_start(&now, loaded.replay.setup);
    for (uint32_t tick = 0; tick < loaded.replay.ticks && !ferror(stdout); tick++) {
        simulation_tick_seats(&now, replay_inputs(&loaded.replay, tick).of);
        fwrite(line, 1, trace_line(line, tick + 1, &now, loaded.shapes, &frame), stdout);
    }
    material_free(&loaded);
    return EXIT_SUCCESS;
}

// `lander explain`.

static bool explain(const options *given, const material *loaded, lander_error *error) {
    static replay_verifier verifier;
    static draw_list draws;
    const game_replay *replay = &loaded->replay;
    int64_t last = given->tick == NOT_GIVEN ? replay->ticks : given->tick;
    verifier_begin(&verifier, replay);
    simulation_status status = simulation_status_of(&verifier.now);
    if (!status.classic_game)
        return error_at(error, 0, NO_CLASSIC_PICTURE);
    if (last > replay->ticks)
        return error_at(error, 0, "it has only %u ticks", (unsigned)replay->ticks);
    while (verifier.tick < last)
        verifier_step(&verifier, replay);
    if (verifier.differs) {
        lander_error complaint = verifier_complaint(&verifier, replay);
        report_error(NULL, given->files[0], &complaint);
    }

    screen_point pixel = {(int32_t)given->pixel_x, (int32_t)given->pixel_y};
    buffer text = {0};
    text.failed =
        !draw_list_of_frame(&draws, status.classic_game, status.classic_scene, loaded->shapes);
    if (!text.failed)
        (given->json ? explain_as_json : explain_as_text)(&text, &draws,
                                                          pixel.x == NOT_GIVEN ? NULL : &pixel);
    bool is_made = !text.failed || problem_from_errno(error, ENOMEM, 0);
    if (is_made)
        fwrite(text.bytes, 1, text.size, stdout);
    buffer_free(&text);
    draw_list_free(&draws);
    return is_made;
}

int command_explain(const options *given) {
    material loaded;
    lander_error error;
    if (!material_load(&loaded, given))
        return EXIT_FAILURE;
    bool succeeded = explain(given, &loaded, &error) || report_error(NULL, given->files[0], &error);
    material_free(&loaded);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

// `lander backup` and `lander restore`.

static bool tell(const char *path, bool succeeded, const char *outcome) {
    fprintf(succeeded ? stdout : stderr, "%s%s: %s\n", succeeded ? "" : "lander: ", path, outcome);
    return succeeded;
}

// An earlier backup may hold what is no longer stored, so nothing is ever replaced.
static bool back_up(app *lander, const char *path) {
    const char *outcome;
    bool is_whole = app_back_up_now(lander, &outcome);
    bool is_device = path_is_device(path);
    buffer text = app_take_backup(lander);
    buffer name = {0};
    int failure = 0;
    if (text.size > 0)
        failure = is_device ? file_replace(path, text.bytes, text.size)
                            : file_write_new(path, text.bytes, text.size, &name);
    if (failure)
        report_failure(NULL, path, failure);
    else if (!is_device || !is_whole)
        tell(name.size > 0 ? name.bytes : path, is_whole, outcome);
    buffer_free(&text);
    buffer_free(&name);
    return is_whole && !failure;
}

static bool restore(app *lander, const char *path) {
    buffer text = {0};
    lander_error error;
    const char *outcome;
    int failure = file_read(path, MAX_BACKUP_FILE, &text);
    bool has_begun = failure ? problem_from_errno(&error, failure, MAX_BACKUP_FILE)
                             : app_restore(lander, slice_of_bytes(&text).start, text.size, &error);
    buffer_free(&text);
    if (!has_begun)
        return report_error(NULL, path, &error);
    bool is_whole = app_finish_backup(lander, &outcome);
    return tell(path, is_whole, outcome);
}

static int run(bool (*job)(app *lander, const char *path), const char *path) {
    storage folders = folder_storage_open(NULL, NULL);
    app *lander =
        app_create(&(app_host){.store = folders, .now = clock_now, .log = report_for_app});
    bool succeeded = lander ? job(lander, path) : report_failure(NULL, path, ENOMEM);
    app_destroy(lander);
    folder_storage_close(folders);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_backup(const options *given) {
    return run(back_up, given->files[0]);
}

int command_restore(const options *given) {
    return run(restore, given->files[0]);
}
