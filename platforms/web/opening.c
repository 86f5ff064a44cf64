// Files that the player opens or drops on the page, which site/opening.js holds meanwhile. The
// readers of file_host are passed on to site/readers.js.
#include "common/opening.h"

#include "formats/import.h"
#include "formats/packing.h"
#include "formats/parts.h"
#include "formats/textures.h"
#include "shell.h"

enum { PIECE_SIZE = 1 << 14 };

// Gives how many bytes it copied, or -1 if there is no such file.
int IMPORT(page_read_file)(const char *name, size_t offset, char *piece, size_t capacity);
void IMPORT(page_keep_shapes)(const char *bytes, size_t size);

bool IMPORT(page_decode_picture)(const char *name, const char *bytes, size_t size, texture *decoded,
                                 lander_error *error);
bool IMPORT(page_read_model)(part_reader *reader, const char *name, bool is_gltf, const char *bytes,
                             size_t size, lander_error *error);
bool IMPORT(page_list_zip)(zip_archive *zip, const char *name, lander_error *error);
bool IMPORT(page_unzip)(const char *name, size_t index, buffer *bytes, lander_error *error);

static bool read_file(const char *name, size_t enough, buffer *bytes, lander_error *error) {
    char piece[PIECE_SIZE];
    int size = PIECE_SIZE;
    while (size == PIECE_SIZE && bytes->size < enough && !bytes->failed) {
        size = page_read_file(name, bytes->size, piece, sizeof piece);
        if (size < 0)
            return error_at(error, 0,
                            "it is not among the files opened; choose or drop them together");
        buffer_add(bytes, piece, (size_t)size);
    }
    return true;
}

static bool decode_picture(const char *name, slice bytes, texture *decoded, lander_error *error) {
    return page_decode_picture(name, bytes.start, bytes.size, decoded, error);
}

static bool read_model(part_reader *reader, const char *name, file_kind kind, slice bytes,
                       lander_error *error) {
    return page_read_model(reader, name, kind == FILE_GLTF, bytes.start, bytes.size, error);
}

static bool list_zip(zip_archive *zip, lander_error *error) {
    return page_list_zip(zip, zip->name, error);
}

static bool unzip(const zip_archive *zip, size_t index, size_t size, buffer *bytes,
                  lander_error *error) {
    (void)size; // which the page has from the zip itself
    return page_unzip(zip->name, index, bytes, error);
}

// What those answer with.

void EXPORT(set_error)(lander_error *error, const char *message) {
    error_at(error, 0, "%s", message);
}

uint8_t *EXPORT(room_for_texture)(texture *decoded, uint32_t width, uint32_t height,
                                  lander_error *error) {
    return texture_make_room(decoded, width, height, error) ? decoded->pixels : NULL;
}

bool EXPORT(add_zip_entry)(zip_archive *zip, const char *name, double size, lander_error *error) {
    return zip_add_entry(zip, name, size < 0x1p63 ? (uint64_t)size : UINT64_MAX, error);
}

void EXPORT(add_unzipped)(buffer *bytes, const char *start, size_t size) {
    buffer_add(bytes, start, size);
}

void IMPORT(page_take_fetched)(const char *bytes, size_t size);

bool EXPORT(fetch_for_model)(part_reader *reader, const char *uri) {
    buffer bytes = {0};
    bool is_read = parts_fetch(reader, uri, &bytes);
    if (is_read)
        page_take_fetched(bytes.bytes, bytes.size);
    buffer_free(&bytes);
    return is_read;
}

bool EXPORT(add_model_part)(part_reader *reader, uint32_t vertex_count, uint32_t triangle_count,
                            const float *positions, const float *colours, const float *uvs,
                            const uint32_t *indices, const part_numbers *numbers,
                            const char *texture_name, const char *picture, size_t picture_size,
                            alpha_mode alpha, int wrap_u, int wrap_v) {
    return parts_add(reader, &(model_part){vertex_count,
                                           triangle_count,
                                           positions,
                                           colours,
                                           uvs,
                                           indices,
                                           *numbers,
                                           alpha,
                                           texture_name,
                                           {picture, picture_size},
                                           {wrap_u, wrap_v}});
}

// Opening.

static void log_message(const char *name, const lander_error *message) {
    char line[512];
    error_describe(line, sizeof line, name, message);
    page_log(line);
}

static void keep_shapes(const imported_shapes *shapes) {
    buffer bytes = {0};
    imported_write(shapes, &bytes);
    if (!bytes.failed)
        page_keep_shapes(bytes.bytes, bytes.size);
    buffer_free(&bytes);
}

static opener page_opener(void) {
    static const file_host HOST = {read_file,  decode_picture, decode_picture,
                                   read_model, list_zip,       unzip};
    return (opener){the_app, &HOST, log_message, import_shapes, .keep = keep_shapes};
}

void EXPORT(open_held_files)(const char *names, size_t size, bool is_rehearsal) {
    opener page = page_opener();
    (is_rehearsal ? rehearse_opening : open_files)(&page, (slice){names, size});
}

bool EXPORT(use_kept_shapes)(const char *bytes, size_t size) {
    imported_shapes *shapes = imported_read((slice){bytes, size});
    return shapes && app_use_shapes(the_app, shapes, NULL);
}

size_t EXPORT(largest_file)(void) {
    return MAX_BACKUP_FILE;
}

int EXPORT(most_reading_seconds)(void) {
    return IMPORT_MAX_SECONDS;
}

int EXPORT(most_triangles)(void) {
    return IMPORT_MAX_FACES;
}
