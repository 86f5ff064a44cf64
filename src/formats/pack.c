#include "formats/pack.h"

#include <string.h>

#include "formats/mtl.h"
#include "formats/obj.h"
#include "formats/shape_names.h"
#include "formats/statement.h"

void lander_pack_clear(lander_shape_pack *pack) {
    pack->shapes = *lander_builtin_shapes();
    pack->vertex_count = pack->face_count = pack->normal_count = pack->material_count = 0;
}

void pack_gather(lander_shape_pack *pack) {
    uint32_t gathered = 0;
    for (int id = 0; id < SHAPE_IDS; id++) {
        uint32_t first = gathered;
        for (uint32_t i = 0; i < pack->face_count; i++)
            if (pack->owners[i] == id)
                pack->faces[gathered++] = pack->faces_as_read[i];
        if (gathered > first && id < LANDER_SHAPE_COUNT)
            pack->shapes.shape[id] =
                (lander_shape){pack->vertices, &pack->faces[first], gathered - first};
    }
}

lander_shapes pack_enemies(const lander_shape_pack *pack) {
    uint32_t counts[UINT8_MAX + 1] = {0};
    for (uint32_t i = 0; pack && i < pack->face_count; i++)
        counts[pack->owners[i]]++;
    lander_shapes enemies = {0};
    uint32_t first = 0;
    for (int id = 0; id < SHAPE_IDS; first += counts[id++])
        if (id > LANDER_SHAPE_NONE && counts[id] > 0)
            enemies.shape[id - LANDER_SHAPE_NONE] =
                (lander_shape){pack->vertices, &pack->faces[first], counts[id]};
    return enemies;
}

bool lander_shapes_are_text(const char *bytes, size_t size) {
    bool is_utf16 =
        size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
    return is_utf16 || !slice_contain(slice_of_file(bytes, size), '\0');
}

uint32_t lander_obj_material_file(const char *text, size_t size, char *name, size_t capacity) {
    statement source;
    lander_error ignored;
    if (!statement_begin(&source, (slice){text, size}, &ignored))
        return 0;
    while (statement_find(&source, "mtllib")) {
        if (source.rest.size > 0 && source.rest.size < capacity) {
            memcpy(name, source.rest.start, source.rest.size);
            name[source.rest.size] = '\0';
            return source.line;
        }
    }
    return 0;
}

// `faces` is not needed until they are gathered, and holds the vertices' traits till then.
static obj_model model_within(lander_shape_pack *pack) {
    _Static_assert(LANDER_MAX_VERTICES * sizeof(vertex_traits) <= sizeof pack->faces, "they fit");
    return (obj_model){
        .count = {.materials = pack->material_count},
        .limit = {LANDER_MAX_VERTICES, LANDER_MAX_VERTICES, 0, LANDER_MAX_FACES,
                  LANDER_MAX_MATERIALS},
        .vertices = pack->vertices,
        .normals = pack->normals,
        .traits = (vertex_traits *)pack->faces,
        .faces = pack->faces_as_read,
        .owners = pack->owners,
        .materials = pack->materials,
    };
}

bool lander_pack_read_mtl(lander_shape_pack *pack, const char *text, size_t size,
                          lander_error *error) {
    obj_model model = model_within(pack);
    bool is_sound = mtl_read(&model, (slice){text, size}, error);
    pack->material_count = model.count.materials;
    return is_sound;
}

bool lander_pack_read_obj(lander_shape_pack *pack, const char *text, size_t size,
                          lander_error *error) {
    obj_model model = model_within(pack);
    pack->shapes = *lander_builtin_shapes();
    if (!obj_read(&model, (slice){text, size}, error))
        return false;
    pack->vertex_count = model.count.vertices;
    pack->normal_count = model.count.normals;
    pack->face_count = model.count.faces;
    pack_gather(pack);
    return true;
}
