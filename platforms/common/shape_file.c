#include "common/shape_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/files.h"
#include "common/problem.h"

// An exporter may name the MTL file by a path from another machine, so the same name beside the
// OBJ file is tried as well.
static int read_materials(const char *obj_path, const char *name, buffer *path, buffer *text) {
    const char *tries[] = {name, path_last_part(name)};
    int failure = ENOENT;
    for (int i = 0; i < 2 && failure == ENOENT; i++) {
        buffer_cut(path, 0);
        int folder = tries[i][0] == '/' ? 0 : (int)(path_last_part(obj_path) - obj_path);
        buffer_print(path, "%.*s%s", folder, obj_path, tries[i]);
        failure = path->failed ? ENOMEM : file_read(path->bytes, LANDER_MAX_SHAPE_FILE, text);
    }
    return failure;
}

static bool load_obj(lander_shape_pack *pack, const char *path, const buffer *obj, char *message,
                     size_t capacity) {
    char name[1024];
    buffer mtl_path = {0};
    buffer mtl = {0};
    lander_error error;
    uint32_t line = lander_obj_material_file(obj->bytes, obj->size, name, sizeof name);
    int failure = line > 0 ? read_materials(path, name, &mtl_path, &mtl) : 0;
    bool is_sound = false;
    if (failure) {
        lander_error cause;
        problem_from_errno(&cause, failure, LANDER_MAX_SHAPE_FILE);
        error_at(&error, line, "cannot read the materials in %.60s: %s", name, cause.message);
        error_describe(message, capacity, path, &error);
    } else if (!lander_pack_read_mtl(pack, mtl.bytes, mtl.size, &error)) {
        error_describe(message, capacity, mtl_path.bytes, &error);
    } else {
        is_sound = lander_pack_read_obj(pack, obj->bytes, obj->size, &error) ||
                   error_describe(message, capacity, path, &error);
    }
    buffer_free(&mtl_path);
    buffer_free(&mtl);
    return is_sound;
}

lander_shape_pack *shape_file_load(const char *path, char *message, size_t capacity) {
    buffer file = {0};
    lander_error error;
    lander_shape_pack *pack = malloc(sizeof *pack);
    int failure = pack ? file_read(path, LANDER_MAX_SHAPE_FILE, &file) : ENOMEM;
    bool is_sound = false;
    if (failure) {
        problem_from_errno(&error, failure, LANDER_MAX_SHAPE_FILE);
        error_describe(message, capacity, path, &error);
    } else if (lander_shapes_are_text(file.bytes, file.size)) {
        lander_pack_clear(pack);
        is_sound = load_obj(pack, path, &file, message, capacity);
    } else {
        is_sound = lander_pack_read_program(pack, (const uint8_t *)file.bytes, file.size, &error) ||
                   error_describe(message, capacity, path, &error);
    }
    buffer_free(&file);
    if (is_sound)
        return pack;
    free(pack);
    return NULL;
}
