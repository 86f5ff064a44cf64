// The module that makes shapes out of held files. Few players need it, so site/readers.js fetches
// it when one does, and answers the calls of its file_host.
#include <stdlib.h>

#include "formats/import.h"
#include "formats/packing.h"
#include "formats/parts.h"
#include "formats/textures.h"
#include "held_files.h"
#include "shell.h"

bool IMPORT(page_decode_picture)(const char *name, const char *bytes, size_t size, texture *decoded,
                                 lander_error *error);
bool IMPORT(page_read_model)(part_reader *reader, const char *name, bool is_gltf, const char *bytes,
                             size_t size, lander_error *error);
bool IMPORT(page_list_zip)(zip_archive *zip, const char *name, lander_error *error);
bool IMPORT(page_unzip)(const char *name, size_t index, buffer *bytes, lander_error *error);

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

// Importing.

void IMPORT(page_tell)(const char *name, uint32_t line, const char *message);
void IMPORT(page_take_shapes)(const char *bytes, size_t size);

static void tell(void *listener, const char *name, const lander_error *message) {
    (void)listener;
    page_tell(name, message->line, message->message);
}

void EXPORT(import_held)(const char *names, size_t size, const char *name) {
    static const file_host HOST = {read_held_file, decode_picture, decode_picture,
                                   read_model,     list_zip,       unzip};
    imported_shapes *shapes = import_shapes(&(file_set){&HOST, {names, size}, .tell = tell}, name);
    if (!shapes)
        return;
    buffer bytes = {0};
    imported_write(shapes, &bytes);
    if (bytes.failed)
        page_tell(name, 0, NO_MEMORY_MESSAGE);
    else
        page_take_shapes(bytes.bytes, bytes.size);
    buffer_free(&bytes);
    free(shapes);
}

int EXPORT(most_reading_seconds)(void) {
    return IMPORT_MAX_SECONDS;
}

int EXPORT(most_triangles)(void) {
    return IMPORT_MAX_FACES;
}
