#include "common/files.h"

#include <errno.h>
#include <string.h>

#include "common/system.h"

enum { PIECE_SIZE = 1 << 14 };

void path_add_folder(const char *path, buffer *out) {
    size_t length = strlen(path);
    while (length > 0 && !system_is_separator(path[length - 1]))
        length--;
    buffer_add(out, length > 0 ? path : "./", length > 0 ? length : 2);
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_last_part(path), '.');
    return dot ? dot : path + strlen(path);
}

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

int file_put(FILE *file, const void *bytes, size_t size) {
    return size == 0 || fwrite(bytes, 1, size, file) == size ? 0 : last_cause();
}

// With no buffer, nothing is left to be written after the file has been cut back.
static FILE *open_unbuffered(const char *path, const char *mode) {
    FILE *file = file_open(path, mode);
    if (file)
        setvbuf(file, NULL, _IONBF, 0);
    return file;
}

static long seek_end(FILE *file) {
    return fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
}

static int put_all_or_none(FILE *file, const void *bytes, size_t size) {
    long end = seek_end(file);
    if (end < 0)
        return last_cause();
    int cause = file_put(file, bytes, size);
    if (cause)
        system_truncate(file, end);
    return cause;
}

int file_append(const char *path, const void *bytes, size_t size) {
    FILE *file = open_unbuffered(path, "r+b");
    return file ? file_close(file, put_all_or_none(file, bytes, size)) : last_cause();
}

int file_write(const char *path, file_writer write, void *user) {
    FILE *file = file_open(path, "wb");
    return file ? file_close(file, write(user, file)) : last_cause();
}

// Two programs may both find the name free. The lock lets only one find the file still empty.
static int write_if_free(const char *path, const void *bytes, size_t size) {
    file_facts facts;
    int absence = file_inspect(path, &facts);
    if (absence == EINVAL || (!absence && facts.size > 0))
        return EEXIST;
    FILE *file = open_unbuffered(path, "ab");
    if (!file)
        return last_cause();
    bool is_ours = system_lock(file, 0) && seek_end(file) == 0;
    int cause = file_close(file, is_ours ? put_all_or_none(file, bytes, size) : EEXIST);
    if (cause && is_ours && absence)
        file_remove(path);
    return cause;
}

int file_write_new(const char *path, const void *bytes, size_t size, buffer *name) {
    const char *extension = path_extension(path);
    int cause = EEXIST;
    for (int number = 1; cause == EEXIST; number++) {
        buffer_cut(name, 0);
        buffer_add(name, path, (size_t)(extension - path));
        if (number > 1)
            buffer_print(name, "-%d", number);
        buffer_print(name, "%s", extension);
        cause = name->failed ? ENOMEM : write_if_free(name->bytes, bytes, size);
    }
    return cause;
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
