#include "common/drafts.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "common/clock.h"
#include "common/system.h"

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
