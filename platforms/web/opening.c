// Files that the player opens or drops on the page. Shapes come from importer.c, by way of
// site/readers.js.
#include "common/opening.h"

#include "held_files.h"
#include "shell.h"

// Gives what read_shapes did, or NULL.
imported_shapes *IMPORT(page_import)(const file_set *files, const char *names, size_t size,
                                     const char *name);
void IMPORT(page_keep_shapes)(const char *bytes, size_t size);

void EXPORT(tell_of_file)(const file_set *files, const char *name, uint32_t line,
                          const char *message) {
    lander_error told;
    error_at(&told, line, "%s", message);
    files->tell(files->listener, name, &told);
}

imported_shapes *EXPORT(read_shapes)(const char *bytes, size_t size) {
    return imported_read((slice){bytes, size});
}

static imported_shapes *import(const file_set *files, const char *name) {
    return page_import(files, files->names.start, files->names.size, name);
}

static void log_message(const char *name, const lander_error *message) {
    char line[512];
    error_describe(line, sizeof line, name, message);
    page_log(line);
}

static void keep_shapes(const imported_shapes *shapes) {
    buffer bytes = {0};
    imported_write(shapes, &bytes);
    if (!bytes.failed)
        page_keep_shapes(bytes.bytes, bytes.size);
    buffer_free(&bytes);
}

void EXPORT(open_held_files)(const char *names, size_t size, bool is_rehearsal) {
    static const file_host HOST = {.read = read_held_file};
    opener page = {the_app, &HOST, log_message, import, .keep = keep_shapes};
    (is_rehearsal ? rehearse_opening : open_files)(&page, (slice){names, size});
}

bool EXPORT(use_kept_shapes)(const char *bytes, size_t size) {
    imported_shapes *shapes = read_shapes(bytes, size);
    return shapes && app_use_shapes(the_app, shapes, NULL);
}

size_t EXPORT(largest_file)(void) {
    return MAX_BACKUP_FILE;
}
