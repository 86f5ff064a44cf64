#include "common/opening.h"

#include <stdlib.h>
#include <string.h>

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
    imported_shapes *shapes = platform->import(&self->files, name);
    if (!shapes)
        return false;
    if (platform->keep)
        platform->keep(shapes);
    if (app_use_shapes(platform->lander, shapes, is_stored ? name : NULL))
        return true;
    tell(self, name, &(lander_error){0, NO_MEMORY_MESSAGE});
    return false;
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
    if (kind == FILE_MTL || file_kind_is_picture(kind))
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

// By itself, such a file may be a copy of the 1987 program.
static bool is_gltf_buffer(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && slice_match(slice_of(dot), ".bin");
}

static void open_one(opening *self, const char *name, file_kind kind) {
    file_role role = role_of(kind);
    lander_error refusal = {0, "not opened, since only one of its kind can be at a time"};
    if ((role == AS_COMPANION || is_gltf_buffer(name)) && self->has_model &&
        !file_kind_is_model(kind))
        return;
    if (role != AS_COMPANION && !self->is_filled[role]) {
        self->is_filled[role] =
            role == AS_SHAPES ? open_shapes(self, name) : open_in_app(self, name, role);
        return;
    }
    if (role != AS_FLIGHT && role != AS_BACKUP)
        file_kind_refuse(kind, &refusal);
    tell(self, name, &refusal);
}

// Models go first, since they decide whether pictures and MTL files are of use.
void open_files(const opener *self, slice names) {
    opening job = {self, .files = {self->host, names, .tell = tell, .listener = &job}};
    for (const char *name = NULL; file_set_next(&job.files, &name);) {
        file_kind kind = kind_of(&job, name);
        job.has_model |= file_kind_is_model(kind);
        if (file_kind_is_model(kind))
            open_one(&job, name, kind);
    }
    for (const char *name = NULL; file_set_next(&job.files, &name);) {
        file_kind kind = kind_of(&job, name);
        if (!file_kind_is_model(kind))
            open_one(&job, name, kind);
    }
    if (job.is_filled[AS_SHAPES] && !job.is_filled[AS_FLIGHT])
        app_show_model(self->lander, false);
}

static void say_nothing(void *listener, const char *name, const lander_error *message) {
    (void)listener, (void)name, (void)message;
}

void rehearse_opening(const opener *self, slice names) {
    opening job = {self, .files = {self->host, names, .tell = say_nothing}};
    for (const char *name = NULL; file_set_next(&job.files, &name) && !job.has_model;) {
        file_kind kind = kind_of(&job, name);
        imported_shapes *shapes =
            role_of(kind) == AS_SHAPES ? self->import(&job.files, name) : NULL;
        job.has_model = shapes && file_kind_is_model(kind);
        free(shapes);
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
