// Files that the player hands over, and those that they refer to. The platform only gives bytes by
// name, and decodes PNG.
#ifndef LANDER_FORMATS_FILE_SET_H
#define LANDER_FORMATS_FILE_SET_H

#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    uint32_t width, height;
    uint8_t *pixels; // red, green, blue and alpha, in rows from the top
} texture;

typedef struct {
    // Adds the start of a file to `bytes`: all of it, or at least `enough`.
    bool (*read)(const char *name, size_t enough, buffer *bytes, lander_error *error);
    // Fills in the pixels of a texture of the file's size. NULL where there is no decoder.
    bool (*decode_png)(const char *name, slice bytes, texture *decoded);
} file_host;

typedef struct {
    const file_host *host;
    slice names; // of those handed over together, each with its zero byte
    // For each file that is refused, and each thing in one that is changed or left out.
    void (*tell)(void *listener, const char *name, const lander_error *message);
    void *listener;
} file_set;

static inline slice slice_of_bytes(const buffer *bytes) {
    return bytes->size > 0 ? (slice){bytes->bytes, bytes->size} : slice_of("");
}

// Steps through the files that were handed over, from a `name` of NULL. False at the end.
bool file_set_next(const file_set *files, const char **name);

// The name at the end of a path that a file gives, which says the most in a message.
slice slice_last_part(slice path);

// Replaces `bytes` with a whole file, of up to `limit` bytes.
bool file_set_read(const file_set *files, const char *name, size_t limit, buffer *bytes,
                   lander_error *error);

// Reads the file that `referrer` calls `wanted`, which is often a path on the author's machine. It
// is sought among those handed over, then by that path, then beside `referrer`. `name` gets its
// name.
bool file_set_follow(const file_set *files, const char *referrer, slice wanted, buffer *name,
                     buffer *bytes, lander_error *error);

#endif
