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
bool IMPORT(store_replace)(const char *name, const char *bytes, size_t size);
bool IMPORT(store_append)(const char *name, const char *bytes, size_t size);
bool IMPORT(store_rename)(const char *name, const char *new_name);
void IMPORT(store_remove)(const char *name);
bool IMPORT(store_claim)(const char *name);
void IMPORT(store_release)(const char *name);
bool IMPORT(store_is_full)(void);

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

void EXPORT(found_delay)(struct reply *reply) {
    reply->status = STORAGE_PENDING;
}

void EXPORT(found_fault)(struct reply *reply) {
    reply->status = STORAGE_FAILED;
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

static bool replace_named(void *self, const char *name, const char *bytes, size_t size) {
    (void)self;
    return store_replace(name, bytes, size);
}

static bool append_named(void *self, const char *name, const char *bytes, size_t size) {
    (void)self;
    return store_append(name, bytes, size);
}

static bool rename_named(void *self, const char *name, const char *new_name) {
    (void)self;
    return store_rename(name, new_name);
}

static bool remove_named(void *self, const char *name) {
    (void)self;
    store_remove(name);
    return true;
}

static bool list_replays(void *self, void (*visit)(void *user, const char *name), void *user) {
    (void)self;
    char *names = store_replay_names();
    for (char *name = names, *end; name && (end = strchr(name, '\n')); name = end + 1) {
        *end = '\0';
        visit(user, name);
    }
    free(names);
    return true;
}

// A page cannot wait. Claims worth waiting for last a moment, and only one tab is played at a time.
static bool claim(void *self, const char *name, bool wait) {
    (void)self;
    return wait || store_claim(name);
}

static void release(void *self, const char *name) {
    (void)self;
    store_release(name);
}

static const char *trouble(void *self) {
    (void)self;
    return store_is_full() ? "Storage is full. To make room, go to Games and delete some." : NULL;
}

storage page_storage(void) {
    return (storage){
        .read = read_named,
        .glimpse = glimpse_named,
        .replace = replace_named,
        .append = append_named,
        .rename = rename_named,
        .remove = remove_named,
        .list_replays = list_replays,
        .claim = claim,
        .release = release,
        .trouble = trouble,
    };
}
