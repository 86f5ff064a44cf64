// The input is a model's file, a form feed, and what every other file that it names holds.
#include "formats/import.h"

#include <string.h>

#include "formats/pack.h"
#include "formats/parts.h"
#include "formats/textures.h"
#include "fuzz.h"

static slice obj, mtl;
static int messages;

static bool read_file(const char *name, size_t enough, buffer *bytes, lander_error *error) {
    static const char PNG[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\3\0\0\0\2";
    (void)enough;
    slice file = strstr(name, ".png") ? (slice){PNG, sizeof PNG} : mtl;
    file = strcmp(name, "model") == 0 ? obj : file;
    buffer_add(bytes, file.start, file.size);
    return strchr(name, '.') || file.start == obj.start || error_at(error, 0, "not there");
}

static bool decode_png(const char *name, slice bytes, texture *decoded, lander_error *error) {
    (void)name;
    if (!texture_make_room(decoded, 3, 2, error))
        return false;
    memcpy(decoded->pixels, bytes.start, 4 * decoded->width * decoded->height);
    return true;
}

// In place of a library's work, the second file is taken as a part's own arrays.
static bool read_model(part_reader *reader, const char *name, file_kind kind, slice bytes,
                       lander_error *error) {
    (void)name, (void)kind, (void)bytes, (void)error;
    struct {
        uint8_t alpha, wrap, indices[6];
        part_numbers numbers;
        float positions[12], colours[12], uvs[8];
    } given = {0};
    uint32_t indices[6];
    memcpy(&given, mtl.start, mtl.size < sizeof given ? mtl.size : sizeof given);
    for (int i = 0; i < 6; i++)
        indices[i] = given.indices[i] % 5;
    return parts_add(reader,
                     &(model_part){4, 2, given.positions, given.colours, given.uvs, indices,
                                   given.numbers, given.alpha % 3, obj.size > 4 ? "a%20.png" : NULL,
                                   .wrap = {given.wrap % 2 * WRAP_CLAMP, WRAP_MIRROR}});
}

static void tell(void *listener, const char *name, const lander_error *message) {
    (void)listener;
    require(name[0] && message->message[0]);
    messages++;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const file_host HOST = {read_file, decode_png, .read_model = read_model};
    mtl = (slice){(const char *)data, size};
    obj = slice_take(&mtl, '\f');
    messages = 0;
    imported_shapes *shapes = import_shapes(&(file_set){&HOST, .tell = tell}, "model");
    require(shapes || messages == 1);
    for (uint32_t i = 0; shapes && i < 3 * shapes->pack.face_count; i++)
        require(is_within_reach(shapes->pack.vertices[shapes->pack.faces[i / 3].corners[i % 3]]));
    if (shapes)
        draw_with(&shapes->pack.shapes);
    free(shapes);
    return 0;
}
