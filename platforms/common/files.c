#include "common/files.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "common/clock.h"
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

#define DRAFT_PREFIX ".lander-draft-"

// Numbers start from the clock, so that none is soon used again: an ffmpeg whose parent was killed
// may still open its draft by name.
static int create_beside_target(file_draft *draft) {
    int cause = EEXIST;
    for (uint64_t number = clock_microseconds(); cause == EEXIST; number++) {
        buffer_cut(&draft->path, 0);
        path_add_folder(draft->target.bytes, &draft->path);
        buffer_print(&draft->path, DRAFT_PREFIX "%" PRIu64, number);
        if (draft->path.failed)
            return ENOMEM;
        cause = system_create_held(draft->path.bytes, draft->target.bytes, &draft->hold);
    }
    return cause;
}

static void free_names(file_draft *draft) {
    buffer_free(&draft->path);
    buffer_free(&draft->target);
}

static int begin_for_target(file_draft *draft, const char *path, int cause) {
    if (!cause && draft->target.size > 0)
        cause = create_beside_target(draft);
    else
        buffer_print(&draft->path, "%s", path);
    if (draft->path.failed || draft->target.failed)
        cause = ENOMEM;
    if (cause)
        free_names(draft);
    return cause;
}

static int check_name(const char *path) {
    if (*path == '\0')
        return ENOENT;
    return system_is_folder(path) ? EISDIR : 0;
}

bool path_is_device(const char *path) {
    buffer target = {0};
    bool is_device = !check_name(path) && !system_find_target(path, &target) && target.size == 0;
    buffer_free(&target);
    return is_device;
}

int draft_begin(file_draft *draft, const char *path) {
    *draft = (file_draft){0};
    int cause = check_name(path);
    return begin_for_target(draft, path, cause ? cause : system_find_target(path, &draft->target));
}

int draft_begin_scratch(file_draft *draft, const char *path) {
    *draft = (file_draft){0};
    buffer_print(&draft->target, "%s", path);
    return begin_for_target(draft, path, check_name(path));
}

int draft_end(file_draft *draft, int failure) {
    if (draft->target.size > 0) {
        if (!failure)
            failure = system_move_over(draft->path.bytes, draft->target.bytes);
        if (failure)
            file_remove(draft->path.bytes);
        system_let_go(draft->hold);
    }
    free_names(draft);
    return failure;
}

void draft_abandon(file_draft *draft) {
    draft_end(draft, ECANCELED);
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
    return file_put(file, all->bytes, all->size);
}

int file_replace(const char *path, const void *bytes, size_t size) {
    return file_replace_by(path, write_contents, &(contents){bytes, size});
}

static bool names_a_draft(const char *name) {
    size_t prefix = strlen(DRAFT_PREFIX);
    return strncmp(name, DRAFT_PREFIX, prefix) == 0 &&
           name[prefix + strspn(name + prefix, "0123456789")] == '\0';
}

static void clear_if_stale(void *folder, const char *name) {
    if (!names_a_draft(name))
        return;
    buffer path = {0};
    buffer_print(&path, "%s/%s", (const char *)folder, name);
    if (!path.failed)
        system_remove_unless_held(path.bytes);
    buffer_free(&path);
}

void drafts_clear(const char *folder) {
    if (*folder)
        folder_list(folder, clear_if_stale, (void *)folder);
}

static void clear_folder_of(const char *path) {
    buffer folder = {0};
    path_add_folder(path, &folder);
    if (!folder.failed)
        drafts_clear(folder.bytes);
    buffer_free(&folder);
}

// A link's draft lies beside the file that it leads to, and its scratch file beside the link.
void drafts_clear_beside(const char *path) {
    clear_folder_of(path);
    buffer target = {0};
    if (system_find_target(path, &target) == 0 && target.size > 0 &&
        strcmp(target.bytes, path) != 0)
        clear_folder_of(target.bytes);
    buffer_free(&target);
}

bool problem_from_errno(lander_error *error, int failure, size_t limit) {
    if (failure == EFBIG && limit > 0)
        return error_at(error, 0, "larger than the limit of %u MB", (unsigned)(limit >> 20));
    return error_at(error, 0, "%s", strerror(failure));
}
