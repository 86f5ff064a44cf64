#include "formats/pack.h"

#include <string.h>

#include "formats/obj.h"
#include "formats/shape_names.h"
#include "maths/fixed.h"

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

enemy_shape_set pack_enemies(const lander_shape_pack *pack) {
    uint32_t counts[UINT8_MAX + 1] = {0};
    for (uint32_t i = 0; pack && i < pack->face_count; i++)
        counts[pack->owners[i]]++;
    enemy_shape_set enemies = {0};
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
        slice file = statement_file_name(&source);
        if (file.size > 0 && file.size < capacity) {
            memcpy(name, file.start, file.size);
            name[file.size] = '\0';
            return source.line;
        }
    }
    return 0;
}

// `faces` is not needed until they are gathered, and holds the vertices' traits till then.
static shape_model model_within(lander_shape_pack *pack) {
    _Static_assert(LANDER_MAX_VERTICES * sizeof(vertex_traits) <= sizeof pack->faces, "they fit");
    return (shape_model){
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
    shape_model model = model_within(pack);
    bool is_sound = mtl_read(&model, (slice){text, size}, error);
    pack->material_count = model.count.materials;
    return is_sound;
}

bool lander_pack_read_obj(lander_shape_pack *pack, const char *text, size_t size,
                          lander_error *error) {
    shape_model model = model_within(pack);
    pack->shapes = *lander_builtin_shapes();
    if (!obj_read(&model, (slice){text, size}, error))
        return false;
    model_fit(&model);
    pack->vertex_count = model.count.vertices;
    pack->normal_count = model.count.normals;
    pack->face_count = model.count.faces;
    pack_gather(pack);
    return true;
}

// The shape table of the 1987 program, found by its structure: thirteen shapes end to end, each of
// which says where its own faces begin.

enum {
    TABLE_SHAPES = 13,
    HEADER_SIZE = 4 * WORD, // vertices, faces, the offset of the faces, flags
    MOST_PARTS = 255,       // vertices, or faces, in one shape
    TELLING_RUN = 3,        // so many shapes in a row are no accident
};

static const lander_shape_id ORDER[TABLE_SHAPES] = {
    LANDER_SHAPE_ROCK,        LANDER_SHAPE_NONE,       LANDER_SHAPE_SHIP,
    LANDER_SHAPE_SMALL_TREE,  LANDER_SHAPE_TALL_TREE,  LANDER_SHAPE_STUMP_LEFT,
    LANDER_SHAPE_STUMP_RIGHT, LANDER_SHAPE_FIR,        LANDER_SHAPE_GAZEBO,
    LANDER_SHAPE_HOUSE,       LANDER_SHAPE_HOUSE_RUIN, LANDER_SHAPE_GAZEBO_RUIN,
    LANDER_SHAPE_ROCKET,
};

// 0 unless a whole shape with a sound header starts here.
static size_t shape_size(const uint8_t *cursor, size_t room) {
    if (room < HEADER_SIZE)
        return 0;
    uint32_t vertices = word_read(cursor);
    uint32_t faces = word_read(cursor + WORD);
    if (vertices < 3 || vertices > MOST_PARTS || faces < 1 || faces > MOST_PARTS ||
        word_read(cursor + 2 * WORD) != HEADER_SIZE + vertices * VERTEX_SIZE)
        return 0;
    size_t size = HEADER_SIZE + vertices * VERTEX_SIZE + faces * FACE_SIZE;
    return size <= room ? size : 0;
}

static int shapes_in_a_row(const uint8_t *cursor, size_t room) {
    int count = 0;
    for (size_t size; count < TABLE_SHAPES && (size = shape_size(cursor, room)) > 0; count++) {
        cursor += size;
        room -= size;
    }
    return count;
}

bool is_within_reach(vec3 vertex) {
    return magnitude(vertex.x) <= REACH && magnitude(vertex.y) <= REACH &&
           magnitude(vertex.z) <= REACH;
}

vec3 vector_at(const uint8_t *cursor) {
    return (vec3){(int32_t)word_read(cursor), (int32_t)word_read(cursor + WORD),
                  (int32_t)word_read(cursor + 2 * WORD)};
}

bool face_at(const uint8_t *cursor, uint32_t first, uint32_t vertices, lander_face *face) {
    uint32_t colour = word_read(cursor + 6 * WORD);
    *face = (lander_face){vector_at(cursor), {0}, colour >> 8 & 15, colour >> 4 & 15, colour & 15};
    for (int corner = 0; corner < 3; corner++) {
        uint32_t index = word_read(cursor + (3 + corner) * WORD);
        if (index >= vertices)
            return false;
        face->corners[corner] = (uint16_t)(first + index);
    }
    return true;
}

// Gives the flaw, or NULL.
static const char *read_shape(lander_shape_pack *pack, const uint8_t *cursor, lander_shape_id id) {
    uint32_t vertices = word_read(cursor);
    uint32_t faces = word_read(cursor + WORD);
    uint32_t first = pack->vertex_count;
    cursor += HEADER_SIZE;
    for (uint32_t i = 0; i < vertices; i++, cursor += VERTEX_SIZE) {
        vec3 vertex = pack->vertices[pack->vertex_count++] = vector_at(cursor);
        if (!is_within_reach(vertex))
            return "a vertex too far from its origin";
    }
    for (uint32_t i = 0; i < faces; i++, cursor += FACE_SIZE) {
        lander_face face;
        if (!face_at(cursor, first, vertices, &face))
            return "a face whose vertex does not exist";
        if (word_read(cursor + 6 * WORD) >> 12)
            return "a colour that does not exist";
        pack->owners[pack->face_count] = (uint8_t)id;
        pack->faces_as_read[pack->face_count++] = face;
    }
    return NULL;
}

static bool read_table(lander_shape_pack *pack, const uint8_t *cursor, size_t offset,
                       lander_error *error) {
    lander_pack_clear(pack);
    for (int i = 0; i < TABLE_SHAPES; cursor += shape_size(cursor, SIZE_MAX), i++) {
        const char *flaw = read_shape(pack, cursor, ORDER[i]);
        if (flaw)
            return error_at(error, 0, "the shape table at byte %lu is damaged: shape %d has %s",
                            (unsigned long)offset, i + 1, flaw);
    }
    pack_gather(pack);
    return true;
}

bool holds_shape_table(slice file) {
    for (size_t offset = 0; offset < file.size; offset++)
        if (shapes_in_a_row((const uint8_t *)file.start + offset, file.size - offset) >=
            TELLING_RUN)
            return true;
    return false;
}

// A disc image may hold the remains of a deleted copy, so a damaged table does not end the search.
bool lander_pack_read_program(lander_shape_pack *pack, const uint8_t *bytes, size_t size,
                              lander_error *error) {
    enum { MOST_TRIES = 16 };
    if (size > LANDER_MAX_SHAPE_FILE)
        return error_at(error, 0, "larger than the limit of %d MB", LANDER_MAX_SHAPE_FILE >> 20);
    error_at(error, 0, "%s; use GameCode (39,440 bytes), or a disc image that holds it",
             size == PACKED_PROGRAM_SIZE
                 ? "this is the packed !RunImage, whose shapes cannot be read"
                 : "the 1987 shape table is not in this file");
    int longest = TELLING_RUN - 1;
    for (size_t offset = 0, tries = 0; offset < size && tries < MOST_TRIES; offset++) {
        int run = shapes_in_a_row(bytes + offset, size - offset);
        if (run == TABLE_SHAPES && read_table(pack, bytes + offset, offset, error))
            return true;
        tries += run == TABLE_SHAPES;
        if (run > longest && run < TABLE_SHAPES)
            error_at(error, 0,
                     "the shape table near byte %lu is damaged or cut short: it has %d shapes in a "
                     "row, not %d",
                     (unsigned long)offset, run, TABLE_SHAPES);
        longest = max32(longest, run);
    }
    return false;
}
