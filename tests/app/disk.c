#include "disk.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "testing.h"

enum { MAX_FILES = 6000 };

static bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static stored_file *find(disk *on, const char *name) {
    for (int i = on->file_count - 1; i >= 0; i--)
        if (strcmp(on->files[i].name, name) == 0)
            return &on->files[i];
    return NULL;
}

buffer *disk_file(disk *on, const char *name) {
    stored_file *file = find(on, name);
    return file ? &file->bytes : NULL;
}

static void add_bytes(disk *on, stored_file *file, const char *bytes, size_t size) {
    buffer_add(&file->bytes, bytes, size);
    file->modified = (RIG_EPOCH + on->later.seconds) * 1000 + ++on->writes;
    on->written += size;
}

static void put_bytes(disk *on, const char *name, const char *bytes, size_t size) {
    stored_file *file = find(on, name);
    if (!on->files)
        on->files = calloc(MAX_FILES, sizeof *on->files);
    if (!file)
        file = &on->files[on->file_count++];
    snprintf(file->name, sizeof file->name, "%s", name);
    buffer_cut(&file->bytes, 0);
    add_bytes(on, file, bytes, size);
}

void disk_put(disk *on, const char *name, const char *text) {
    put_bytes(on, name, text, strlen(text));
}

void disk_rename(disk *on, const char *name, const char *new_name) {
    snprintf(find(on, name)->name, sizeof on->files->name, "%s", new_name);
}

// Files keep their places, so that a test may hold on to one.
void disk_remove(disk *on, const char *name) {
    stored_file *file = find(on, name);
    if (file) {
        buffer_free(&file->bytes);
        file->name[0] = '\0';
    }
}

int disk_count(disk *on, const char *prefix) {
    int count = 0;
    for (int i = 0; i < on->file_count; i++)
        count += starts_with(on->files[i].name, prefix);
    return count;
}

int disk_count_replays(disk *on) {
    return disk_count(on, STORAGE_REPLAYS);
}

void disk_free(disk *on) {
    for (int i = 0; i < on->file_count; i++)
        buffer_free(&on->files[i].bytes);
    free(on->files);
    *on = (disk){0};
}

static disk *disk_of(void *self) {
    return ((mount *)self)->on;
}

static bool can_write(void *self, size_t size) {
    const disk *on = disk_of(self);
    return !((mount *)self)->is_dead && !on->is_full &&
           (on->largest_file == 0 || size <= on->largest_file);
}

static storage_status read_file(void *self, const char *name, size_t limit, buffer *out) {
    disk *on = disk_of(self);
    const buffer *file = disk_file(on, name);
    if (!file || file->size > limit)
        return file ? STORAGE_TOO_LARGE : STORAGE_MISSING;
    if (starts_with(name, STORAGE_REPLAYS) && ++on->asked % (on->delay + 1) != 0)
        return STORAGE_PENDING;
    on->reads++;
    buffer_add(out, file->bytes, file->size);
    return STORAGE_OK;
}

static storage_status glimpse_file(void *self, const char *name, storage_glimpse *out) {
    const stored_file *file = find(disk_of(self), name);
    disk_of(self)->glimpses++;
    if (!file)
        return STORAGE_MISSING;
    *out = (storage_glimpse){
        file->modified, .size = file->bytes.size < GLIMPSE_SIZE ? file->bytes.size : GLIMPSE_SIZE};
    if (out->size > 0) {
        memcpy(out->head, file->bytes.bytes, out->size);
        memcpy(out->tail, file->bytes.bytes + file->bytes.size - out->size, out->size);
    }
    return STORAGE_OK;
}

static bool append_file(void *self, const char *name, const char *bytes, size_t size) {
    stored_file *file = find(disk_of(self), name);
    if (!file || !can_write(self, file->bytes.size + size))
        return false;
    add_bytes(disk_of(self), file, bytes, size);
    return true;
}

static bool replace_file(void *self, const char *name, const char *bytes, size_t size) {
    if (can_write(self, size))
        put_bytes(disk_of(self), name, bytes, size);
    return can_write(self, size);
}

static bool rename_file(void *self, const char *name, const char *new_name) {
    if (!find(disk_of(self), name) || find(disk_of(self), new_name) || !can_write(self, 0))
        return false;
    disk_rename(disk_of(self), name, new_name);
    return true;
}

static bool remove_file(void *self, const char *name) {
    if (!((mount *)self)->is_dead)
        disk_remove(disk_of(self), name);
    return true;
}

static bool list_replays(void *self, void (*visit)(void *, const char *), void *user) {
    const disk *on = disk_of(self);
    for (int i = 0; i < on->file_count; i++)
        if (starts_with(on->files[i].name, STORAGE_REPLAYS))
            visit(user, on->files[i].name);
    return true;
}

static void backdate(void *self, const char *name, int64_t modified) {
    find(disk_of(self), name)->modified = modified;
}

static const char *trouble(void *self) {
    return disk_of(self)->trouble;
}

static int find_claim(const disk *on, const char *name) {
    for (size_t i = 0; i < sizeof on->claims / sizeof *on->claims; i++)
        if (strcmp(on->claims[i].name, name) == 0)
            return (int)i;
    return -1;
}

// As with a real lock, its holder may claim it again, and one release frees it.
static bool claim(void *self, const char *name, bool wait) {
    (void)wait;
    disk *on = disk_of(self);
    if (on->has_no_locks)
        return true;
    if (((mount *)self)->is_dead || find_claim(on, name) >= 0)
        return ((mount *)self)->is_dead || on->claims[find_claim(on, name)].holder == self;
    int spare = find_claim(on, "");
    assert_true(spare >= 0);
    snprintf(on->claims[spare].name, sizeof on->claims->name, "%s", name);
    on->claims[spare].holder = self;
    return true;
}

static void release(void *self, const char *name) {
    disk *on = disk_of(self);
    int held = find_claim(on, name);
    if (((mount *)self)->is_dead || on->has_no_locks)
        return;
    assert_true(held >= 0 && on->claims[held].holder == self);
    on->claims[held].name[0] = '\0';
}

void disk_release_all(mount *through) {
    disk *on = through->on;
    for (size_t i = 0; i < sizeof on->claims / sizeof *on->claims; i++)
        if (on->claims[i].holder == through)
            on->claims[i].name[0] = '\0';
}

storage disk_storage(mount *through) {
    return (storage){through,     read_file,   glimpse_file, replace_file,
                     append_file, rename_file, remove_file,  list_replays,
                     backdate,    claim,       release,      trouble};
}
