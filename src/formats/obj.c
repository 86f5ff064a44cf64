// Wavefront OBJ, as modelling programs save it. Statements that mean nothing here are skipped.
#include <math.h>
#include <string.h>

#include "formats/mtl.h"
#include "formats/pack.h"
#include "formats/polygon.h"
#include "formats/statement.h"

typedef struct {
    lander_shape_pack *pack;
    statement at;
    lander_error *error;
    lander_shape_id object, shape; // named by the last `o`, and by that or a `g` within it
    const struct lander_material *material;
    uint32_t first_stray_line; // of a face that belongs to no shape
} obj_reader;

#define REFUSE(reader, ...) error_at((reader)->error, (reader)->at.line, __VA_ARGS__)

static bool is_letter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

// The longest shape's name that `name` starts with, as a word: "Ship.001", "House_Ruin_Cube".
static lander_shape_id shape_named(slice name) {
    enum { LONGEST = 16 };
    for (size_t size = name.size < LONGEST ? name.size : LONGEST; size > 0; size--) {
        if (size < name.size && is_letter(name.start[size]))
            continue;
        for (lander_shape_id id = 0; id < LANDER_SHAPE_COUNT; id++)
            if (slice_match((slice){name.start, size}, SHAPE_NAMES[id]))
                return id;
    }
    return LANDER_SHAPE_NONE;
}

// In OBJ, y is up and z is towards the viewer: the opposite of the game.
static bool take_vector(obj_reader *reader, double vector[3]) {
    for (int i = 0; i < 3; i++) {
        if (!statement_number(&reader->at, &vector[i], reader->error))
            return false;
        vector[i] *= i == 0 ? 1 : -1;
    }
    return true;
}

static double largest_part(const double vector[3]) {
    return fmax(fabs(vector[0]), fmax(fabs(vector[1]), fabs(vector[2])));
}

static vec3 scaled(const double vector[3], double scale) {
    int32_t parts[3];
    for (int i = 0; i < 3; i++)
        parts[i] = (int32_t)fmin(fmax(round(vector[i] * scale), -INT32_MAX), INT32_MAX);
    return (vec3){parts[0], parts[1], parts[2]};
}

static bool read_vertex(obj_reader *reader) {
    lander_shape_pack *pack = reader->pack;
    double position[3];
    if (!take_vector(reader, position))
        return false;
    if (largest_part(position) > LANDER_MAX_SHAPE_RADIUS)
        return REFUSE(
            reader,
            "this vertex is past the limit of %d tiles from the origin; one unit is one tile",
            LANDER_MAX_SHAPE_RADIUS);
    if (pack->vertex_count == LANDER_MAX_VERTICES)
        return REFUSE(reader, "more than the limit of %d vertices", LANDER_MAX_VERTICES);
    pack->vertices[pack->vertex_count++] = scaled(position, TILE);
    return true;
}

// A normal shorter than 1 takes less light, so only one that is too long is scaled.
static bool read_normal(obj_reader *reader) {
    lander_shape_pack *pack = reader->pack;
    double normal[3];
    if (!take_vector(reader, normal))
        return false;
    if (pack->normal_count == LANDER_MAX_VERTICES)
        return REFUSE(reader, "more than the limit of %d normals", LANDER_MAX_VERTICES);
    double length = hypot(normal[0], hypot(normal[1], normal[2]));
    pack->normals[pack->normal_count++] =
        scaled(normal, 0x1p31 / (largest_part(normal) > 1 ? length : 1));
    return true;
}

// Indices count from 1, or back from the latest.
static bool read_index(obj_reader *reader, slice text, const char *what, uint32_t count,
                       int32_t *index) {
    int64_t number;
    if (!slice_number(text, 10, -(int64_t)count, count, &number) || number == 0)
        return REFUSE(reader, "there is no %s \"%.*s\"; %u have been given so far", what,
                      QUOTED(text), (unsigned)count);
    *index = (int32_t)(number < 0 ? count + number : number - 1);
    return true;
}

// A face has one normal. If its corners disagree, as with smooth shading, its own plane decides.
static bool read_corners(obj_reader *reader, polygon *face, vec3 *normal) {
    const lander_shape_pack *pack = reader->pack;
    int32_t shared = -1;
    for (slice field; (field = statement_field(&reader->at)).size > 0; face->count++) {
        int32_t vertex = 0;
        int32_t given = -1;
        if (face->count == MAX_POLYGON_CORNERS)
            return REFUSE(reader, "more than the limit of %d corners in one face",
                          MAX_POLYGON_CORNERS);
        if (!read_index(reader, slice_take(&field, '/'), "vertex", pack->vertex_count, &vertex))
            return false;
        slice_take(&field, '/');
        if (field.size > 0 && !read_index(reader, field, "normal", pack->normal_count, &given))
            return false;
        face->corners[face->count] = (uint16_t)vertex;
        bool agrees = given >= 0 && shared >= 0 &&
                      memcmp(&pack->normals[given], &pack->normals[shared], sizeof(vec3)) == 0;
        shared = face->count == 0 || agrees ? given : -1;
    }
    if (face->count < 3)
        return REFUSE(reader, "a face needs at least three corners");
    *normal = shared >= 0 ? pack->normals[shared] : polygon_normal(face);
    return true;
}

static bool read_face(obj_reader *reader) {
    lander_shape_pack *pack = reader->pack;
    const struct lander_material *paint = reader->material;
    lander_face triangle = {.red = paint->red, .green = paint->green, .blue = paint->blue};
    polygon face = {.vertices = pack->vertices};
    if (!read_corners(reader, &face, &triangle.normal))
        return false;
    if (reader->shape == LANDER_SHAPE_NONE) {
        reader->first_stray_line =
            reader->first_stray_line ? reader->first_stray_line : reader->at.line;
        return true;
    }
    for (vec3 plane = polygon_normal(&face); face.count >= 3;) {
        if (pack->face_count == LANDER_MAX_FACES)
            return REFUSE(reader, "more than the limit of %d triangles", LANDER_MAX_FACES);
        polygon_take_triangle(&face, plane, triangle.corners);
        pack->owners[pack->face_count] = (uint8_t)reader->shape;
        pack->faces_as_read[pack->face_count++] = triangle;
    }
    return true;
}

// Exporters write these names for a face that has no material.
static bool use_material(obj_reader *reader) {
    slice name = reader->at.rest;
    const struct lander_material *found = material_named(reader->pack, name);
    reader->material = found ? found : &PLAIN_MATERIAL;
    bool means_none = name.size == 0 || slice_match(name, "None") || slice_match(name, "(null)") ||
                      slice_match(name, "default");
    return found || means_none || reader->pack->material_count == 0 ||
           REFUSE(reader, "the MTL file has no material \"%.*s\"", QUOTED(name));
}

static void enter_group(obj_reader *reader) {
    reader->shape = reader->object;
    for (slice names = reader->at.rest; names.size > 0 && reader->shape == LANDER_SHAPE_NONE;
         slice_take_field(&names))
        reader->shape = shape_named(slice_trim(names));
}

static bool read_statement(obj_reader *reader) {
    slice keyword = reader->at.keyword;
    if (slice_match(keyword, "v"))
        return read_vertex(reader);
    if (slice_match(keyword, "vn"))
        return read_normal(reader);
    if (slice_match(keyword, "f"))
        return read_face(reader);
    if (slice_match(keyword, "usemtl"))
        return use_material(reader);
    if (slice_match(keyword, "o"))
        reader->shape = reader->object = shape_named(reader->at.rest);
    else if (slice_match(keyword, "g"))
        enter_group(reader);
    return true;
}

bool lander_pack_read_obj(lander_shape_pack *pack, const char *text, size_t size,
                          lander_error *error) {
    obj_reader reader = {pack, .error = error, .object = LANDER_SHAPE_NONE,
                         .shape = LANDER_SHAPE_NONE, .material = &PLAIN_MATERIAL};
    if (!statement_begin(&reader.at, text, size, error))
        return false;
    while (statement_next(&reader.at))
        if (!read_statement(&reader))
            return false;
    if (pack->face_count == 0 && reader.first_stray_line)
        return error_at(error, reader.first_stray_line,
                        "no object is named for a shape, such as ship, rock, small_tree or house");
    if (pack->face_count == 0)
        return error_at(error, 1,
                        "no shapes: expected an OBJ file with faces, or the 1987 program");
    pack_gather(pack);
    return true;
}
