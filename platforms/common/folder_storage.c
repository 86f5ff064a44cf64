#include "common/folder_storage.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/files.h"
#include "common/system.h"

#define LOCK_FILE ".lock"

enum { CLAIM_WAIT_MILLISECONDS = 2000, CLAIM_RETRY_MILLISECONDS = 10 };

typedef struct {
    buffer config, data;
    FILE *locks; // a claim is a lock on one byte of this, which ends when its holder does
} folders;

// Room for any real path. Returned by value, so that there is nothing to free.
typedef struct {
    char text[4096];
} full_path;

// Empty, which names no file, when there is no folder or the path does not fit.
static full_path path_of(const folders *self, const char *name) {
    full_path path = {""};
    if (!self)
        return path;
    const buffer *folder = strstr(name, STORAGE_SETTINGS) == name ? &self->config : &self->data;
    if (folder->size > 0 && folder->size + 1 + strlen(name) < sizeof path.text)
        snprintf(path.text, sizeof path.text, "%s/%s", folder->bytes, name);
    return path;
}

static full_path path_with_folder_made(const folders *self, const char *name) {
    full_path path = path_of(self, name);
    char *slash = strrchr(path.text, '/');
    if (slash) {
        *slash = '\0';
        folder_make(path.text);
        *slash = '/';
    }
    return path;
}

static storage_status status_of(int cause) {
    switch (cause) {
    case 0: return STORAGE_OK;
    case ENOENT:
    case ENOTDIR: return STORAGE_MISSING;
    case EFBIG: return STORAGE_TOO_LARGE;
    default: return STORAGE_FAILED;
    }
}

static storage_status read_named(void *self, const char *name, size_t limit, buffer *out) {
    full_path path = path_of(self, name);
    return status_of(file_read(path.text, limit, out));
}

static storage_status glimpse_named(void *self, const char *name, storage_glimpse *out) {
    full_path path = path_of(self, name);
    file_facts facts = {0};
    int cause = file_inspect(path.text, &facts);
    out->modified = facts.modified;
    out->size = GLIMPSE_SIZE;
    return status_of(cause ? cause : file_read_ends(path.text, out->head, out->tail, &out->size));
}

static bool replace_named(void *self, const char *name, const char *bytes, size_t size) {
    full_path path = path_with_folder_made(self, name);
    return file_replace(path.text, bytes, size) == 0;
}

static bool append_named(void *self, const char *name, const char *bytes, size_t size) {
    full_path path = path_of(self, name);
    return file_append(path.text, bytes, size) == 0;
}

static bool rename_named(void *self, const char *name, const char *new_name) {
    full_path path = path_of(self, name);
    full_path new_path = path_with_folder_made(self, new_name);
    return file_rename(path.text, new_path.text) == 0;
}

static bool remove_named(void *self, const char *name) {
    full_path path = path_of(self, name);
    int cause = file_remove(path.text);
    return cause == 0 || cause == ENOENT;
}

typedef struct {
    void (*visit)(void *user, const char *name);
    void *user;
} listing;

// Drafts are hidden files.
static void visit_replay(void *user, const char *file_name) {
    const listing *list = user;
    full_path name;
    snprintf(name.text, sizeof name.text, STORAGE_REPLAYS "%s", file_name);
    if (file_name[0] != '.')
        list->visit(list->user, name.text);
}

static bool list_replays(void *self, void (*visit)(void *user, const char *name), void *user) {
    full_path folder = path_of(self, STORAGE_REPLAYS);
    int cause =
        folder.text[0] ? folder_list(folder.text, visit_replay, &(listing){visit, user}) : 0;
    return status_of(cause) != STORAGE_FAILED;
}

static void backdate(void *self, const char *name, int64_t modified) {
    full_path path = path_of(self, name);
    file_backdate(path.text, modified);
}

// FNV-1a, cut to an offset that every system can lock.
static uint32_t lock_offset(const char *name) {
    const uint32_t basis = 2166136261U;
    const uint32_t prime = 16777619U;
    uint32_t hash = basis;
    for (; *name; name++)
        hash = (hash ^ (uint8_t)*name) * prime;
    return hash >> 2;
}

// Where no lock file can be made, nothing can be written either, so there is nothing to guard.
static bool claim(void *user, const char *name, bool wait) {
    folders *self = user;
    if (self && !self->locks) {
        full_path path = path_with_folder_made(self, LOCK_FILE);
        self->locks = file_open(path.text, "ab");
    }
    if (!self || !self->locks)
        return true;
    int patience = wait ? CLAIM_WAIT_MILLISECONDS : 0;
    for (; !system_lock(self->locks, lock_offset(name)); patience -= CLAIM_RETRY_MILLISECONDS) {
        if (patience <= 0)
            return false;
        system_sleep(CLAIM_RETRY_MILLISECONDS);
    }
    return true;
}

static void release(void *user, const char *name) {
    const folders *self = user;
    if (self && self->locks)
        system_unlock(self->locks, lock_offset(name));
}

static void choose_folder(buffer *folder, const char *given, user_folder usual) {
    if (given)
        buffer_print(folder, "%s", given);
    else if (system_user_folder(usual, folder))
        buffer_print(folder, "/lander");
    if (folder->failed)
        buffer_free(folder);
}

static void clear_drafts(const folders *self) {
    drafts_clear(self->config.size > 0 ? self->config.bytes : "");
    const char *const data_folders[] = {"", STORAGE_REPLAYS, STORAGE_JOURNALS};
    for (size_t i = 0; i < sizeof data_folders / sizeof *data_folders; i++) {
        full_path folder = path_of(self, data_folders[i]);
        drafts_clear(folder.text);
    }
}

storage folder_storage_open(const char *config_folder, const char *data_folder) {
    folders *self = calloc(1, sizeof *self);
    if (self) {
        choose_folder(&self->config, config_folder, FOLDER_CONFIG);
        choose_folder(&self->data, data_folder, FOLDER_DATA);
        clear_drafts(self);
    }
    return (storage){
        .self = self,
        .read = read_named,
        .glimpse = glimpse_named,
        .replace = replace_named,
        .append = append_named,
        .rename = rename_named,
        .remove = remove_named,
        .list_replays = list_replays,
        .backdate = backdate,
        .claim = claim,
        .release = release,
    };
}

void folder_storage_close(storage store) {
    folders *self = store.self;
    if (!self)
        return;
    if (self->locks)
        fclose(self->locks);
    buffer_free(&self->config);
    buffer_free(&self->data);
    free(self);
}

const char *folder_storage_data_folder(storage store) {
    const folders *self = store.self;
    return self && self->data.size > 0 ? self->data.bytes : "";
}
