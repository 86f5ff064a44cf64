#include "common/files.h"

#include <errno.h>
#include <string.h>

#include "common/system.h"

enum { PIECE_SIZE = 1 << 14, MAX_DRAFTS = 10000, MAX_EXTENSION = 16 };

// The C standard does not make a failed read or write set `errno`.
static int last_cause(void) {
    return errno != 0 ? errno : EIO;
}

static int file_close(FILE *file, int cause) {
    bool closed = fclose(file) == 0;
    return cause || closed ? cause : last_cause();
}

// A pipe has no size to ask for, so it is only found too large by reading.
static bool is_known_to_exceed(FILE *file, size_t limit) {
    if (fseek(file, 0, SEEK_END) != 0)
        return false;
    long size = ftell(file);
    rewind(file);
    return size > 0 && (size_t)size > limit;
}

static int read_rest(FILE *file, size_t limit, buffer *out) {
    char piece[PIECE_SIZE];
    for (size_t size; (size = fread(piece, 1, sizeof piece, file)) > 0; limit -= size) {
        if (size > limit)
            return EFBIG;
        buffer_add(out, piece, size);
        if (out->failed)
            return ENOMEM;
    }
    return ferror(file) ? last_cause() : 0;
}

int file_read(const char *path, size_t limit, buffer *out) {
    FILE *file = file_open(path, "rb");
    if (!file)
        return last_cause();
    size_t earlier_size = out->size;
    int cause = is_known_to_exceed(file, limit) ? EFBIG : read_rest(file, limit, out);
    fclose(file);
    if (cause)
        buffer_cut(out, earlier_size);
    return cause;
}

int file_read_ends(const char *path, char *head, char *tail, size_t *size) {
    FILE *file = file_open(path, "rb");
    if (!file)
        return last_cause();
    setvbuf(file, NULL, _IONBF, 0);
    *size = fread(head, 1, *size, file);
    bool is_read = !ferror(file) && fseek(file, -(long)*size, SEEK_END) == 0 &&
                   fread(tail, 1, *size, file) == *size;
    return file_close(file, is_read ? 0 : EIO);
}

static int write_all(FILE *file, const void *bytes, size_t size) {
    return size == 0 || fwrite(bytes, 1, size, file) == size ? 0 : last_cause();
}

int file_append(const char *path, const void *bytes, size_t size) {
    FILE *file = file_open(path, "r+b");
    if (!file)
        return last_cause();
    // With no buffer, nothing is left to be written after the file has been cut back.
    setvbuf(file, NULL, _IONBF, 0);
    long end = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    if (end < 0)
        return file_close(file, last_cause());
    int cause = write_all(file, bytes, size);
    if (cause)
        system_truncate(file, end);
    return file_close(file, cause);
}

// The length of the path up to its last name, with the separator.
static size_t folder_length(const char *path) {
    size_t length = strlen(path);
    while (length > 0 && !system_is_separator(path[length - 1]))
        length--;
    return length;
}

int folder_make(const char *path) {
    buffer part = {0};
    int cause = ENOENT;
    for (const char *next = path; *next; next++) {
        buffer_add(&part, next, 1);
        if (next[1] == '\0' || system_is_separator(next[1]))
            cause = part.failed ? ENOMEM : system_make_folder(part.bytes);
    }
    buffer_free(&part);
    return system_is_folder(path) ? 0 : cause;
}

// The extension is kept because programs such as ffmpeg choose a format by it.
static int create_beside(const char *target, buffer *path) {
    size_t folder = folder_length(target);
    const char *extension = strrchr(target + folder, '.');
    if (!extension || strlen(extension) > MAX_EXTENSION)
        extension = "";
    int cause = EEXIST;
    for (int number = 0; cause == EEXIST && number < MAX_DRAFTS; number++) {
        buffer_cut(path, 0);
        buffer_add(path, target, folder);
        buffer_print(path, ".lander-%d%s", number, extension);
        cause = path->failed ? ENOMEM : system_create(path->bytes, target);
    }
    return cause;
}

static void draft_free(file_draft *draft) {
    buffer_free(&draft->path);
    buffer_free(&draft->target);
}

int draft_begin(file_draft *draft, const char *path) {
    *draft = (file_draft){0};
    if (*path == '\0')
        return ENOENT;
    int cause = system_is_folder(path) ? EISDIR : system_find_target(path, &draft->target);
    if (!cause && draft->target.size > 0)
        cause = create_beside(draft->target.bytes, &draft->path);
    else
        buffer_print(&draft->path, "%s", path);
    if (draft->path.failed || draft->target.failed)
        cause = ENOMEM;
    if (cause)
        draft_free(draft);
    return cause;
}

int draft_commit(file_draft *draft) {
    bool is_device = draft->target.size == 0;
    int cause = is_device ? 0 : system_move_over(draft->path.bytes, draft->target.bytes);
    if (cause)
        file_remove(draft->path.bytes);
    draft_free(draft);
    return cause;
}

void draft_abandon(file_draft *draft) {
    if (draft->target.size > 0)
        file_remove(draft->path.bytes);
    draft_free(draft);
}

int file_write(const char *path, file_writer write, void *user) {
    FILE *file = file_open(path, "wb");
    return file ? file_close(file, write(user, file)) : last_cause();
}

int file_replace_by(const char *path, file_writer write, void *user) {
    file_draft draft;
    int cause = draft_begin(&draft, path);
    return cause ? cause : draft_end(&draft, file_write(draft.path.bytes, write, user));
}

typedef struct {
    const void *bytes;
    size_t size;
} contents;

static int write_contents(void *user, FILE *file) {
    const contents *all = user;
    return write_all(file, all->bytes, all->size);
}

int file_replace(const char *path, const void *bytes, size_t size) {
    return file_replace_by(path, write_contents, &(contents){bytes, size});
}

int draft_end(file_draft *draft, int failure) {
    if (!failure)
        return draft_commit(draft);
    draft_abandon(draft);
    return failure;
}
