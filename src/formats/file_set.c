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

bool zip_add_entry(zip_archive *zip, const char *name, uint64_t size, lander_error *error) {
    if (zip->sizes.size == MAX_ZIP_ENTRIES * sizeof size)
        return error_at(error, 0, "it has more than the limit of %d files", MAX_ZIP_ENTRIES);
    buffer_print(&zip->names, "%s/", zip->name);
    for (size_t i = 0; name[i] && i < LONGEST_REFERENCE; i++) {
        bool is_control = (unsigned char)name[i] < ' ' || name[i] == '\x7F';
        buffer_add(&zip->names, is_control ? "?" : name[i] == '\\' ? "/" : &name[i], 1);
    }
    buffer_add(&zip->names, "", 1);
    buffer_add(&zip->sizes, &size, sizeof size);
    return !(zip->names.failed || zip->sizes.failed) || error_no_memory(error);
}

static bool refuse_size(size_t limit, lander_error *error) {
    return error_at(error, 0, "larger than the limit of %u MB", (unsigned)(limit >> 20));
}

// The stated size is checked before anything is unpacked, so a zip bomb costs nothing.
static bool read_from_zip(const file_set *files, const char *name, size_t limit, buffer *bytes,
                          lander_error *error) {
    zip_archive *zip = files->zip;
    size_t index = 0;
    for (const char *entry = NULL; file_set_next(files, &entry); index++) {
        if (strcmp(entry, name) != 0)
            continue;
        uint64_t size = ((const uint64_t *)zip->sizes.bytes)[index];
        if (size > limit)
            return refuse_size(limit, error);
        zip->unzipped += size;
        if (zip->unzipped > MAX_UNZIPPED)
            return error_at(error, 0, "the zip unpacks to more than the limit of %d MB",
                            MAX_UNZIPPED >> 20);
        error_at(error, 0, "it is damaged, or has a password or an unusual compression");
        return files->host->unzip(zip, index, (size_t)size, bytes, error);
    }
    return error_at(error, 0, "it is not in the zip");
}

bool file_set_read(const file_set *files, const char *name, size_t limit, buffer *bytes,
                   lander_error *error) {
    buffer_cut(bytes, 0);
    if (files->zip ? !read_from_zip(files, name, limit, bytes, error)
                   : !files->host->read(name, limit + 1, bytes, error))
        return false;
    if (bytes->failed)
        return error_no_memory(error);
    return bytes->size <= limit || refuse_size(limit, error);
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
    size_t limit = files->is_for_gltf ? MAX_MODEL_FILE : LANDER_MAX_SHAPE_FILE;
    return name->failed ? error_no_memory(error)
                        : file_set_read(files, name->bytes, limit, bytes, error);
}

// Two slashes begin the name of another machine on Windows. A colon may end a drive's or a
// scheme's.
static bool may_follow(const file_set *files, const char *path) {
    if (!files->is_for_gltf && !files->zip)
        return strncmp(path, "//", 2) != 0;
    for (slice rest = slice_of(path); rest.size > 0;)
        if (slice_match(slice_take(&rest, '/'), ".."))
            return false;
    return path[0] != '/' && !strchr(path, ':');
}

bool file_set_follow(const file_set *files, const char *referrer, slice wanted, buffer *name,
                     buffer *bytes, lander_error *error) {
    char path[LONGEST_REFERENCE];
    copy_path(wanted, path);
    const char *last_part = path_last_part(path);
    const char *handed_over = find_handed_over(files, last_part);
    bool is_path_first = files->zip || !handed_over;
    if (is_path_first && last_part != path && may_follow(files, path) &&
        read_beside(files, referrer, path, name, bytes, error))
        return true;
    error_at(error, 0, "it lies outside the model's folder");
    if (is_path_first && may_follow(files, last_part) &&
        read_beside(files, referrer, last_part, name, bytes, error))
        return true;
    return handed_over && read_beside(files, "", handed_over, name, bytes, error);
}
