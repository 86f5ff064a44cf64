#include "shelf.h"

#include <fnmatch.h>
#include <string.h>

#include "formats/textures.h"
#include "testing.h"

enum { MOST_FILES = 64, PNG_HEADER_SIZE = 24 };

static struct {
    const char *name;
    slice bytes;
    buffer own;
} files[MOST_FILES];
static int file_count;
static buffer told;

int shelf_clear(void **state) {
    (void)state;
    while (file_count > 0)
        buffer_free(&files[--file_count].own);
    buffer_free(&told);
    return 0;
}

void shelve_bytes(const char *name, const void *bytes, size_t size) {
    assert_true(file_count < MOST_FILES);
    files[file_count].name = name;
    files[file_count++].bytes = (slice){bytes, size};
}

void shelve(const char *name, const char *text) {
    shelve_bytes(name, text, strlen(text));
}

void shelve_texture(const char *name, uint32_t width, uint32_t height, const char *pixels) {
    buffer *file = &files[file_count].own;
    buffer_add(file, "\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16);
    buffer_add(file, (uint8_t[]){0, 0, width >> 8, width, 0, 0, height >> 8, height}, 8);
    buffer_add(file, pixels, pixels ? 4 * width * height : 0);
    shelve_bytes(name, file->bytes, file->size);
}

// The latest of a name counts.
static bool read_file(const char *name, size_t enough, buffer *bytes, lander_error *error) {
    for (int i = file_count; i-- > 0;) {
        if (strcmp(files[i].name, name) == 0) {
            slice file = files[i].bytes;
            buffer_add(bytes, file.start, file.size < enough ? file.size : enough);
            return true;
        }
    }
    return error_at(error, 0, "not there");
}

static bool decode_png(const char *name, slice bytes, texture *decoded, lander_error *error) {
    (void)name;
    const uint8_t *size = (const uint8_t *)bytes.start + PNG_HEADER_SIZE - 8;
    if (!texture_make_room(decoded, size[2] << 8 | size[3], size[6] << 8 | size[7], error))
        return false;
    memcpy(decoded->pixels, bytes.start + PNG_HEADER_SIZE, bytes.size - PNG_HEADER_SIZE);
    return bytes.size > PNG_HEADER_SIZE;
}

const file_host SHELF_HOST = {read_file, .decode_png = decode_png};

void shelf_log(const char *name, const lander_error *message) {
    char line[512];
    error_describe(line, sizeof line, name, message);
    buffer_print(&told, "%s\n", line);
}

static int lines_in(const char *text) {
    int count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}

void assert_told(const char *pattern) {
    const char *text = slice_of_bytes(&told).start;
    if (fnmatch(pattern, text, 0) != 0 || lines_in(pattern) != lines_in(text))
        fail_msg("wanted:\n%s\ngot:\n%s", pattern, text);
    buffer_cut(&told, 0);
}
