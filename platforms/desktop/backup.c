// `lander backup` and `lander restore`.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "commands.h"
#include "common/clock.h"
#include "common/drafts.h"
#include "common/folder_storage.h"
#include "common/problem.h"
#include "console.h"
#include "formats/file_kind.h"
#include "formats/file_set.h"

static void log_problem(void *user, const char *message) {
    (void)user;
    report(message);
}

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
        report_failure(path, failure);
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
        return report_error(path, &error);
    bool is_whole = app_finish_backup(lander, &outcome);
    return tell(path, is_whole, outcome);
}

static int run(bool (*job)(app *lander, const char *path), const char *path) {
    storage folders = folder_storage_open(NULL, NULL);
    app *lander = app_create(&(app_host){.store = folders, .now = clock_now, .log = log_problem});
    bool succeeded = lander ? job(lander, path) : report_failure(path, ENOMEM);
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
