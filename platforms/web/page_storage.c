// The app's storage, passed on to site/store.js.
#include <stdlib.h>
#include <string.h>

#include "page.h"

// These two give text from `malloc`, or NULL if there is none.
char *IMPORT(store_read)(const char *name);
char *IMPORT(store_names)(const char *prefix); // each followed by a line feed

bool IMPORT(store_replace)(const char *name, const char *bytes, size_t size);
bool IMPORT(store_append)(const char *name, const char *bytes, size_t size);
bool IMPORT(store_rename)(const char *name, const char *new_name);
void IMPORT(store_remove)(const char *name);
bool IMPORT(store_claim)(const char *name);
void IMPORT(store_release)(const char *name);

static storage_status read_named(void *self, const char *name, size_t limit, buffer *out) {
    (void)self;
    char *text = store_read(name);
    if (!text)
        return STORAGE_MISSING;
    size_t size = strlen(text);
    if (size <= limit)
        buffer_add(out, text, size);
    free(text);
    if (size > limit)
        return STORAGE_TOO_LARGE;
    return out->failed ? STORAGE_FAILED : STORAGE_OK;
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

static void list_replays(void *self, void (*visit)(void *user, const char *name), void *user) {
    (void)self;
    char *names = store_names(STORAGE_REPLAYS);
    for (char *name = names, *end; name && (end = strchr(name, '\n')); name = end + 1) {
        *end = '\0';
        visit(user, name);
    }
    free(names);
}

// A page cannot wait. Claims worth waiting for last a moment, and only one tab is played at a time.
static bool claim(void *self, const char *name, bool wait) {
    (void)self;
    return store_claim(name) || wait;
}

static void release(void *self, const char *name) {
    (void)self;
    store_release(name);
}

storage page_storage(void) {
    return (storage){
        .read = read_named,
        .replace = replace_named,
        .append = append_named,
        .rename = rename_named,
        .remove = remove_named,
        .list_replays = list_replays,
        .claim = claim,
        .release = release,
    };
}
