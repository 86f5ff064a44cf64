#include "common/opening.h"

#include <stdlib.h>
#include <string.h>

#include "formats/file_kind.h"
#include "formats/import.h"

enum { NOTICE_ROOM = 512 };

// What a file is opened as. One of each can be in use at a time.
typedef enum { AS_SHAPES, AS_FLIGHT, AS_BACKUP, AS_COMPANION } file_role;

typedef struct {
    const opener *platform;
    file_set files;
    bool is_filled[AS_COMPANION];
    bool has_model;
    bool is_quiet; // the stored shapes are read at each start, and their notes were shown once
    lander_error last_message;
} opening;

static void notify(app *lander, const char *name, const lander_error *message) {
    char notice[NOTICE_ROOM];
    error_describe(notice, sizeof notice, path_last_part(name), message);
    app_notify(lander, notice);
}

static void tell(void *listener, const char *name, const lander_error *message) {
    opening *self = listener;
    self->last_message = *message;
    if (!self->is_quiet)
        notify(self->platform->lander, name, message);
    self->platform->log(name, message);
}

static bool open_in_app(opening *self, const char *name, file_role role) {
    size_t limit = role == AS_BACKUP ? MAX_BACKUP_FILE : LANDER_MAX_REPLAY_FILE;
    buffer file = {0};
    lander_error error;
    bool is_open = file_set_read(&self->files, name, limit, &file, &error) &&
                   app_open(self->platform->lander, path_last_part(name),
                            slice_of_bytes(&file).start, file.size, &error);
    if (!is_open)
        tell(self, name, &error);
    buffer_free(&file);
    return is_open;
}

// Shapes are read into a pack of their own, so that a bad file leaves those in use as they are.
static bool use_shapes(opening *self, const char *name, bool is_stored) {
    const opener *platform = self->platform;
    lander_shape_pack *pack = import_shapes(&self->files, name);
    if (!pack)
        return false;
    app_use_shapes(platform->lander, pack, is_stored ? name : NULL);
    free(*platform->shapes);
    *platform->shapes = pack;
    return true;
}

static bool open_shapes(opening *self, const char *name) {
    if (!use_shapes(self, name, self->platform->has_paths))
        return false;
    notify(self->platform->lander, name,
           &(lander_error){0, "its shapes are in use. Settings can bring back the built-in ones."});
    return true;
}

// A kind that is not here is tried as shapes, which finds the 1987 program wherever it is, and
// otherwise says what the file is.
static file_role role_of(file_kind kind) {
    if (kind == FILE_REPLAY || kind == FILE_CHALLENGE)
        return AS_FLIGHT;
    if (kind == FILE_MTL || kind == FILE_PICTURE)
        return AS_COMPANION;
    return kind == FILE_BACKUP ? AS_BACKUP : AS_SHAPES;
}

// A file that cannot be read goes by its name, and whatever opens it says why.
static file_kind kind_of(const opening *self, const char *name) {
    buffer head = {0};
    lander_error ignored;
    self->files.host->read(name, FILE_HEAD_SIZE, &head, &ignored);
    file_kind kind = file_kind_of(name, slice_of_bytes(&head));
    buffer_free(&head);
    return kind;
}

static void open_one(opening *self, const char *name, file_kind kind) {
    file_role role = role_of(kind);
    lander_error refusal = {0, "not opened, since only one of its kind can be at a time"};
    if (role == AS_COMPANION && self->has_model)
        return;
    if (role != AS_COMPANION && !self->is_filled[role]) {
        self->is_filled[role] =
            role == AS_SHAPES ? open_shapes(self, name) : open_in_app(self, name, role);
        return;
    }
    if (kind != FILE_OBJ && role != AS_FLIGHT && role != AS_BACKUP)
        file_kind_refuse(kind, &refusal);
    tell(self, name, &refusal);
}

// Models go first, since they decide whether pictures and MTL files are of use.
void open_files(const opener *self, slice names) {
    opening job = {self, .files = {self->host, names, tell, &job}};
    for (const char *name = NULL; file_set_next(&job.files, &name);) {
        if (kind_of(&job, name) == FILE_OBJ) {
            job.has_model = true;
            open_one(&job, name, FILE_OBJ);
        }
    }
    for (const char *name = NULL; file_set_next(&job.files, &name);) {
        file_kind kind = kind_of(&job, name);
        if (kind != FILE_OBJ)
            open_one(&job, name, kind);
    }
}

bool open_named_shapes(const opener *self, const char *name) {
    opening job = {self, .files = {self->host, .tell = tell, .listener = &job}};
    job.is_quiet = strcmp(name, app_shapes_path(self->lander)) == 0;
    if (use_shapes(&job, name, false))
        return true;
    if (job.is_quiet)
        notify(self->lander, name, &job.last_message);
    return false;
}
