// Files that the player hands over, and those that they refer to. The platform gives bytes by
// name, and lends its libraries to unpack and decode them.
#ifndef LANDER_FORMATS_FILE_SET_H
#define LANDER_FORMATS_FILE_SET_H

#include "base/buffer.h"
#include "formats/file_kind.h"

enum {
    MAX_MODEL_FILE = 256 << 20, // a glTF, STL or zip file, and each that a glTF file names
    MAX_ZIP_ENTRIES = 10000,
    MAX_UNZIPPED = 512 << 20, // all that is read from one zip
};

typedef struct texture texture;         // see textures.h
typedef struct part_reader part_reader; // see parts.h

// Nothing in it is ever written to a disc, so its names lead nowhere but to its own files.
typedef struct {
    const char *name;
    slice bytes;
    buffer names; // each has the zip's own and a slash before it, and a zero byte after
    buffer sizes; // a uint64_t for each, as the zip states it
    uint64_t unzipped;
} zip_archive;

// Calls texture_make_room, and then fills in the pixels. A name and a size together tell one
// picture from another.
typedef bool picture_decoder(const char *name, slice bytes, texture *decoded, lander_error *error);

// All but `read` are NULL in a build that lacks the library, and are given an error that already
// says that the file is damaged.
typedef struct {
    // Adds the start of a file to `bytes`: all of it, or at least `enough`.
    bool (*read)(const char *name, size_t enough, buffer *bytes, lander_error *error);
    picture_decoder *decode_png, *decode_jpeg;
    // Calls parts_add for each part of a glTF or STL file, and reads others only by parts_fetch.
    bool (*read_model)(part_reader *reader, const char *name, file_kind kind, slice bytes,
                       lander_error *error);
    // The first calls zip_add_entry for each entry in turn. The second adds one of them to `bytes`,
    // and must not go on past the `size` that was stated.
    bool (*list_zip)(zip_archive *zip, lander_error *error);
    bool (*unzip)(const zip_archive *zip, size_t index, size_t size, buffer *bytes,
                  lander_error *error);
} file_host;

bool zip_add_entry(zip_archive *zip, const char *name, uint64_t size, lander_error *error);

typedef struct {
    const file_host *host;
    slice names; // of those handed over together, each with its zero byte
    // For each file that is refused, and each thing in one that is changed or left out.
    void (*tell)(void *listener, const char *name, const lander_error *message);
    void *listener;
    zip_archive *zip; // if this is set, `names` are its own, and no other file can be read
    bool is_for_gltf; // whose names cannot lead out of its folder, and whose files may be larger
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
// is sought among those handed over, then by that path, then beside `referrer`; in a zip, the path
// comes first. `name` gets its name.
bool file_set_follow(const file_set *files, const char *referrer, slice wanted, buffer *name,
                     buffer *bytes, lander_error *error);

#endif
