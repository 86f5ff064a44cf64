#ifndef LANDER_TESTS_SHAPE_FILE_H
#define LANDER_TESTS_SHAPE_FILE_H

#include "common/game_files.h"
#include "formats/import.h"

typedef struct {
    char *text;
    size_t capacity;
} last_message;

static inline void keep_message(void *listener, const char *name, const lander_error *message) {
    const last_message *last = listener;
    error_describe(last->text, last->capacity, name, message);
}

// Without textures. The caller frees the result. On failure gives NULL, and "FILE:LINE: cause" in
// `message`.
static inline lander_shape_pack *shape_file_load(const char *path, char *message, size_t capacity) {
    static const file_host HOST = {.read = read_from_disc};
    message[0] = '\0';
    last_message last = {message, capacity};
    imported_shapes *shapes =
        import_shapes(&(file_set){&HOST, .tell = keep_message, .listener = &last}, path);
    return shapes ? &shapes->pack : NULL; // which is its first member
}

#endif
