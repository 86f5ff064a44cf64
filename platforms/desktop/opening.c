#include "opening.h"

#include <errno.h>
#include <string.h>

#include "common/files.h"
#include "common/folder_storage.h"
#include "common/game_files.h"
#include "common/opening.h"
#include "common/system.h"
#include "console.h"
#include "formats/file_kind.h"
#include "readers/readers.h"
#include "replay/timeline.h"

static void log_message(const char *name, const lander_error *message) {
    report_error(NULL, name, message);
}

static void tell_console(void *listener, const char *name, const lander_error *message) {
    (void)listener;
    report_error(NULL, name, message);
}

static opener opener_for(app *lander) {
    return (opener){lander, &DESKTOP_READERS, log_message, import_apart, .has_paths = true};
}

bool open_replay(app *lander, const char *path) {
    game_replay replay = {0};
    lander_error error;
    if (!replay_file_load(path, &replay, &error))
        return report_error(lander, path, &error);
    app_watch_replay(lander, path_last_part(path), replay);
    return true;
}

bool open_shapes(app *lander, const char *path) {
    opener desktop = opener_for(lander);
    return open_named_shapes(&desktop, path);
}

void add_dropped(opened_files *opened, const char *path) {
    buffer_add(&opened->dropped, path, strlen(path) + 1);
}

void open_dropped(app *lander, opened_files *opened) {
    opener desktop = opener_for(lander);
    if (opened->dropped.size > 0)
        open_files(&desktop, slice_of_bytes(&opened->dropped));
    buffer_free(&opened->dropped);
}

typedef struct {
    buffer folder, path;
    int64_t modified;
} backup_search;

static void consider_backup(void *user, const char *name) {
    backup_search *search = user;
    buffer path = {0};
    file_facts facts;
    char ends[2][GLIMPSE_SIZE];
    size_t size = GLIMPSE_SIZE;
    buffer_print(&path, "%s/%s", search->folder.bytes, name);
    if (slice_match(slice_of(path_extension(name)), ".backup") && !path.failed &&
        file_inspect(path.bytes, &facts) == 0 && facts.modified > search->modified &&
        file_read_ends(path.bytes, ends[0], ends[1], &size) == 0 &&
        file_kind_of("", (slice){ends[0], size}) == FILE_BACKUP) {
        search->modified = facts.modified;
        buffer_cut(&search->path, 0);
        buffer_add(&search->path, path.bytes, path.size);
    }
    buffer_free(&path);
}

void add_latest_backup(app *lander, opened_files *opened) {
    backup_search search = {0};
    if (system_downloads_folder(&search.folder))
        folder_list(search.folder.bytes, consider_backup, &search);
    if (search.path.size > 0)
        add_dropped(opened, search.path.bytes);
    else
        app_notify(lander, "There is no backup among your downloads. Drop one on this window.");
    buffer_free(&search.folder);
    buffer_free(&search.path);
}

void opened_files_free(opened_files *opened) {
    buffer_free(&opened->dropped);
}

// A replay and the shapes to draw it with, as `trace` and `render` load them.

// People edit replays to see what happens, so this is no failure.
static void warn_if_it_differs(const char *path, const game_replay *replay) {
    static replay_verifier verifier;
    if (replay_check_count(replay) > 0 && verifier_run(&verifier, replay) == VERDICT_DIFFERS) {
        lander_error complaint = verifier_complaint(&verifier, replay);
        report_error(NULL, path, &complaint);
    }
}

// A trace must be the same for everyone, so it reads no stored turn.
static bool load_shapes(shape_store *opened, const options *given) {
    imported_shapes *shapes =
        import_apart(&(file_set){&DESKTOP_READERS, .tell = tell_console}, given->shapes);
    if (!shapes)
        return false;
    const char *folder = given->command == COMMAND_RENDER ? NULL : "";
    app_host host = {.store = folder_storage_open(folder, folder)};
    opened->io = &(store_io){.host = &host};
    bool is_used = shape_store_use(opened, shapes) || report_failure(NULL, given->shapes, ENOMEM);
    opened->io = NULL;
    folder_storage_close(host.store);
    return is_used;
}

bool material_load(material *loaded, const options *given) {
    *loaded = (material){.shapes = lander_builtin_shapes()};
    lander_error error;
    if (!replay_file_load(given->files[0], &loaded->replay, &error))
        return report_error(NULL, given->files[0], &error);
    report_flaws(NULL, given->files[0], review_replay(&loaded->replay));
    if (given->command != COMMAND_EXPLAIN) // which checks only as far as it runs
        warn_if_it_differs(given->files[0], &loaded->replay);
    if (!given->shapes)
        return true;
    if (!load_shapes(&loaded->opened, given)) {
        material_free(loaded);
        return false;
    }
    loaded->shapes = &loaded->opened.pack->shapes;
    return true;
}

void material_free(material *loaded) {
    replay_free(&loaded->replay);
    shape_store_use(&loaded->opened, NULL);
}
