#include "formats/file_set.h"

#include <lander/shapes.h>
#include <string.h>

enum { LONGEST_REFERENCE = 1024 };

bool file_set_next(const file_set *files, const char **name) {
    *name = *name ? *name + strlen(*name) + 1 : files->names.start;
    return files->names.size > 0 && *name < files->names.start + files->names.size;
}

slice slice_last_part(slice path) {
    size_t start = path.size;
    while (start > 0 && path.start[start - 1] != '/' && path.start[start - 1] != '\\')
        start--;
    return (slice){path.start + start, path.size - start};
}

bool file_set_read(const file_set *files, const char *name, size_t limit, buffer *bytes,
                   lander_error *error) {
    buffer_cut(bytes, 0);
    if (!files->host->read(name, limit + 1, bytes, error))
        return false;
    if (bytes->failed)
        return error_at(error, 0, "there is not enough memory");
    return bytes->size <= limit ||
           error_at(error, 0, "larger than the limit of %u MB", (unsigned)(limit >> 20));
}

// Without the quotes that some exporters add, and with slashes that every system takes.
static void copy_path(slice wanted, char path[LONGEST_REFERENCE]) {
    size_t size = 0;
    for (size_t i = 0; i < wanted.size && size + 1 < LONGEST_REFERENCE; i++)
        if (wanted.start[i] != '"')
            path[size++] = (char)(wanted.start[i] == '\\' ? '/' : wanted.start[i]);
    path[size] = '\0';
}

// The same name is best, but one that differs in case or spacing will do.
static const char *find_handed_over(const file_set *files, const char *wanted) {
    const char *alike = NULL;
    for (const char *name = NULL; file_set_next(files, &name);) {
        if (strcmp(path_last_part(name), wanted) == 0)
            return name;
        if (slice_match(slice_of(path_last_part(name)), wanted))
            alike = name;
    }
    return alike;
}

static bool read_beside(const file_set *files, const char *referrer, const char *path, buffer *name,
                        buffer *bytes, lander_error *error) {
    bool is_absolute = path[0] == '/' || (path[0] && path[1] == ':');
    buffer_cut(name, 0);
    buffer_print(name, "%.*s%s", is_absolute ? 0 : (int)(path_last_part(referrer) - referrer),
                 referrer, path);
    return name->failed ? error_at(error, 0, "there is not enough memory")
                        : file_set_read(files, name->bytes, LANDER_MAX_SHAPE_FILE, bytes, error);
}

bool file_set_follow(const file_set *files, const char *referrer, slice wanted, buffer *name,
                     buffer *bytes, lander_error *error) {
    char path[LONGEST_REFERENCE];
    copy_path(wanted, path);
    const char *last_part = path_last_part(path);
    const char *handed_over = find_handed_over(files, last_part);
    if (handed_over)
        return read_beside(files, "", handed_over, name, bytes, error);
    return read_beside(files, referrer, path, name, bytes, error) ||
           (last_part != path && read_beside(files, referrer, last_part, name, bytes, error));
}
