// The input is an OBJ file, a form feed, and what every MTL file that it names holds.
#include "formats/import.h"

#include <string.h>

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

static bool decode_png(const char *name, slice bytes, texture *decoded) {
    (void)name;
    memcpy(decoded->pixels, bytes.start, 4 * decoded->width * decoded->height);
    return true;
}

static void tell(void *listener, const char *name, const lander_error *message) {
    (void)listener;
    require(name[0] && message->message[0]);
    messages++;
}

static bool is_within_limit(int32_t coordinate) {
    return labs(coordinate) <= LANDER_MAX_SHAPE_RADIUS * LANDER_TILE;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const file_host HOST = {read_file, decode_png};
    mtl = (slice){(const char *)data, size};
    obj = slice_take(&mtl, '\f');
    messages = 0;
    lander_shape_pack *pack = import_shapes(&(file_set){&HOST, .tell = tell}, "model");
    require(pack || messages == 1);
    for (int id = 0; pack && id < LANDER_SHAPE_COUNT; id++) {
        const lander_shape *shape = &pack->shapes.shape[id];
        for (uint32_t i = 0; i < 3 * shape->face_count; i++) {
            lander_vec3 v = shape->vertices[shape->faces[i / 3].corners[i % 3]];
            require(is_within_limit(v.x) && is_within_limit(v.y) && is_within_limit(v.z));
        }
    }
    if (pack)
        draw_with(&pack->shapes);
    free(pack);
    return 0;
}
