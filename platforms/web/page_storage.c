// The app's storage, passed on to site/store.js.
#include <stdlib.h>
#include <string.h>

#include "page.h"

struct reply {
    storage_status status;
    size_t limit;
    buffer *text;
    storage_glimpse *glimpse;
};

// These two answer by calling one of the `found_` functions with `reply`, or else none.
void IMPORT(store_read)(const char *name, struct reply *reply);
void IMPORT(store_glimpse)(const char *name, struct reply *reply);

char *IMPORT(store_replay_names)(void); // from `malloc`, each followed by a line feed
bool IMPORT(store_is_listed)(void);

bool IMPORT(store_replace)(void *self, const char *name, const char *bytes, size_t size);
bool IMPORT(store_append)(void *self, const char *name, const char *bytes, size_t size);
bool IMPORT(store_rename)(void *self, const char *name, const char *new_name);
bool IMPORT(store_remove)(void *self, const char *name);
void IMPORT(store_backdate)(void *self, const char *name, int64_t modified);
const char *IMPORT(store_trouble)(void *self);

void EXPORT(found_text)(struct reply *reply, const char *text, size_t size) {
    if (size > reply->limit) {
        reply->status = STORAGE_TOO_LARGE;
        return;
    }
    buffer_add(reply->text, text, size);
    reply->status = reply->text->failed ? STORAGE_FAILED : STORAGE_OK;
}

// `ends` is the whole text, or else at least a glimpse's worth of each end.
void EXPORT(found_ends)(struct reply *reply, const char *ends, size_t size, double modified) {
    storage_glimpse *glimpse = reply->glimpse;
    glimpse->modified = (int64_t)modified;
    glimpse->size = size < GLIMPSE_SIZE ? size : GLIMPSE_SIZE;
    memcpy(glimpse->head, ends, glimpse->size);
    memcpy(glimpse->tail, ends + size - glimpse->size, glimpse->size);
    reply->status = STORAGE_OK;
}

void EXPORT(found_nothing_yet)(struct reply *reply, bool is_pending) {
    reply->status = is_pending ? STORAGE_PENDING : STORAGE_FAILED;
}

static storage_status read_named(void *self, const char *name, size_t limit, buffer *out) {
    (void)self;
    struct reply reply = {.status = STORAGE_MISSING, .limit = limit, .text = out};
    store_read(name, &reply);
    return reply.status;
}

static storage_status glimpse_named(void *self, const char *name, storage_glimpse *out) {
    (void)self;
    struct reply reply = {.status = STORAGE_MISSING, .glimpse = out};
    store_glimpse(name, &reply);
    return reply.status;
}

static bool list_replays(void *self, void (*visit)(void *user, const char *name), void *user) {
    (void)self;
    char *names = store_replay_names();
    for (char *name = names, *end; name && (end = strchr(name, '\n')); name = end + 1) {
        *end = '\0';
        visit(user, name);
    }
    free(names);
    return store_is_listed();
}

storage page_storage(void) {
    return (storage){
        .read = read_named,
        .glimpse = glimpse_named,
        .replace = store_replace,
        .append = store_append,
        .rename = store_rename,
        .remove = store_remove,
        .list_replays = list_replays,
        .backdate = store_backdate,
        .trouble = store_trouble,
    };
}
