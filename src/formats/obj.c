#include "formats/obj.h"

#include <math.h>
#include <string.h>

#include "formats/fit.h"
#include "formats/mtl.h"
#include "formats/obj_objects.h"
#include "formats/polygon.h"
#include "maths/colour.h"

static const double LARGEST_COORDINATE = 1e9;
static const vec3 NO_NORMAL = {INT32_MIN, 0, 0};

typedef struct {
    obj_model *model;
    statement source;
    lander_error *error;
    obj_objects objects;
    obj_label material_name; // from the last `usemtl`, until a face has had it looked up
    const struct lander_material *material;
    bool has_told_of_material;
    bool is_z_up;
    double full_colour; // of a vertex: 1, or 255
} obj_reader;

// A face, and what its corners have besides a place.
typedef struct {
    polygon outline;
    vec3 normal; // NO_NORMAL unless all corners have the same
    uv uv_sum;
    int uv_count;
} obj_face;

#define REFUSE(reader, ...) error_at((reader)->error, (reader)->source.line, __VA_ARGS__)

static bool has_room(obj_reader *reader, uint32_t count, uint32_t limit, const char *what) {
    return count < limit || REFUSE(reader, "more than the limit of %u %s; simplify the model",
                                   (unsigned)limit, what);
}

static double largest_part(const double vector[3]) {
    return fmax(fabs(vector[0]), fmax(fabs(vector[1]), fabs(vector[2])));
}

// In OBJ, y is up and z is towards the viewer: the opposite of the game.
static vec3 game_vector(const obj_reader *reader, const double vector[3], double scale) {
    int32_t parts[3];
    for (int i = 0; i < 3; i++)
        parts[i] = (int32_t)fmin(fmax(round(vector[i] * scale), -INT32_MAX), INT32_MAX);
    return reader->is_z_up ? (vec3){parts[0], -parts[2], parts[1]}
                           : (vec3){parts[0], -parts[1], -parts[2]};
}

// A file may be in any unit, so all vertices lose a bit of precision whenever one would not fit.
static void make_room_for(obj_model *model, double coordinate) {
    while (coordinate * model->unit > INT32_MAX) {
        model->unit /= 2;
        for (uint32_t i = 0; i < model->count.vertices; i++)
            model->vertices[i] = vec_shrink(model->vertices[i], 1);
    }
}

static vertex_traits take_colour(obj_reader *reader) {
    double colour[3];
    if (statement_numbers(&reader->source, colour, 3) < 3)
        return (vertex_traits){0};
    if (largest_part(colour) >= 2)
        reader->full_colour = 255;
    vertex_traits traits = {.is_coloured = true};
    for (int i = 0; i < 3; i++)
        traits.levels[i] =
            (uint8_t)lround(fmin(fmax(colour[i] / reader->full_colour, 0), 1) * CHANNEL_MAX);
    return traits;
}

static bool read_vertex(obj_reader *reader) {
    obj_model *model = reader->model;
    double position[3];
    for (int i = 0; i < 3; i++)
        if (!statement_number(&reader->source, &position[i], reader->error))
            return false;
    if (largest_part(position) > LARGEST_COORDINATE)
        return REFUSE(reader, "this vertex is past the limit of %.0f units from the origin",
                      LARGEST_COORDINATE);
    if (!has_room(reader, model->count.vertices, model->limit.vertices, "vertices"))
        return false;
    make_room_for(model, largest_part(position));
    model->traits[model->count.vertices] = take_colour(reader);
    model->vertices[model->count.vertices++] = game_vector(reader, position, model->unit);
    return true;
}

// A normal shorter than 1 takes less light, so only one that is too long is scaled. Exporters write
// "nan" for that of a face with no area.
static bool read_normal(obj_reader *reader) {
    obj_model *model = reader->model;
    double normal[3];
    if (!has_room(reader, model->count.normals, model->limit.normals, "normals"))
        return false;
    vec3 *added = &model->normals[model->count.normals++];
    *added = NO_NORMAL;
    if (statement_numbers(&reader->source, normal, 3) == 3) {
        double length = hypot(normal[0], hypot(normal[1], normal[2]));
        *added = game_vector(reader, normal, 0x1p31 / (largest_part(normal) > 1 ? length : 1));
    }
    return true;
}

static bool read_uv(obj_reader *reader) {
    obj_model *model = reader->model;
    double place[2] = {0, 0};
    if (!has_room(reader, model->count.uvs, model->limit.uvs, "texture coordinates"))
        return false;
    statement_numbers(&reader->source, place, 2);
    model->uvs[model->count.uvs++] = (uv){(float)place[0], (float)place[1]};
    return true;
}

// Indices count from 1, or back from the latest. Gives -1 if there is no such thing.
static int32_t index_from(slice text, uint32_t count) {
    int64_t number;
    if (!slice_number(text, 10, -(int64_t)count, count, &number))
        return -1;
    return (int32_t)(number < 0 ? count + number : number - 1);
}

static bool refuse_index(obj_reader *reader, const char *what, slice text, uint32_t count) {
    return REFUSE(reader, "there is no %s \"%.*s\"; %u have been given so far", what, QUOTED(text),
                  (unsigned)count);
}

// "vertex/uv/normal", of which only the first need be there.
static bool read_corner(obj_reader *reader, slice field, obj_face *face) {
    const obj_model *model = reader->model;
    slice vertex_text = slice_take(&field, '/');
    int32_t vertex = index_from(vertex_text, model->count.vertices);
    int32_t place = index_from(slice_take(&field, '/'), model->count.uvs);
    int32_t normal = index_from(field, model->count.normals);
    if (vertex < 0)
        return refuse_index(reader, "vertex", vertex_text, model->count.vertices);
    if (normal < 0 && field.size > 0)
        return refuse_index(reader, "normal", field, model->count.normals);
    vec3 given = normal >= 0 ? model->normals[normal] : NO_NORMAL;
    bool agrees = face->outline.count == 0 || memcmp(&given, &face->normal, sizeof given) == 0;
    face->normal = agrees ? given : NO_NORMAL;
    if (place >= 0) {
        face->uv_sum.u += model->uvs[place].u;
        face->uv_sum.v += model->uvs[place].v;
        face->uv_count++;
    }
    face->outline.corners[face->outline.count++] = (uint16_t)vertex;
    return true;
}

static bool read_corners(obj_reader *reader, obj_face *face) {
    for (slice field; (field = statement_field(&reader->source)).size > 0;) {
        if (face->outline.count == MAX_POLYGON_CORNERS)
            return REFUSE(reader, "more than the limit of %d corners in one face",
                          MAX_POLYGON_CORNERS);
        if (!read_corner(reader, field, face))
            return false;
    }
    return face->outline.count >= 3 || REFUSE(reader, "a face needs at least three corners");
}

// Exporters write these names for a face that has no material.
static bool means_no_material(slice name) {
    return name.size == 0 || slice_match(name, "None") || slice_match(name, "(null)") ||
           slice_match(name, "default") || slice_match(name, "initialShadingGroup");
}

static void look_up_material(obj_reader *reader) {
    obj_label wanted = reader->material_name;
    reader->material_name.line = 0;
    reader->material = material_named(reader->model, wanted.name);
    if (reader->material || means_no_material(wanted.name) || reader->model->lacks_library ||
        reader->has_told_of_material)
        return;
    reader->has_told_of_material = true;
    error_at(next_note(reader->model), wanted.line,
             "no MTL file has the material \"%.*s\", so its faces are grey", QUOTED(wanted.name));
}

// Exporters give a grey material to what has only vertex colours, and white vertices to what has
// only a material.
static void use_vertex_colours(const obj_reader *reader, const polygon *outline,
                               lander_face *triangle) {
    int sum[3] = {0, 0, 0};
    for (int corner = 0; corner < outline->count; corner++) {
        const vertex_traits *traits = &reader->model->traits[outline->corners[corner]];
        if (!traits->is_coloured)
            return;
        for (int i = 0; i < 3; i++)
            sum[i] += traits->levels[i];
    }
    bool has_hue = triangle->red != triangle->green || triangle->green != triangle->blue;
    bool is_white = sum[0] + sum[1] + sum[2] == 3 * CHANNEL_MAX * outline->count;
    if (outline->count == 0 || (reader->material && (has_hue || is_white)))
        return;
    uint8_t mean[3];
    for (int i = 0; i < 3; i++)
        mean[i] = (uint8_t)((sum[i] + outline->count / 2) / outline->count);
    paint_face(triangle, mean[0], mean[1], mean[2]);
}

static swatch swatch_for(const obj_reader *reader, const obj_face *face) {
    if (!reader->material || face->uv_count == 0)
        return (swatch){.material = NO_TEXTURE};
    float count = (float)face->uv_count;
    return (swatch){{face->uv_sum.u / count, face->uv_sum.v / count},
                    (uint16_t)(reader->material - reader->model->materials)};
}

// A face has one normal. If its corners disagree, as with smooth shading, its own plane decides.
static bool add_triangles(obj_reader *reader, obj_face *face, lander_shape_id shape) {
    obj_model *model = reader->model;
    const struct lander_material *paint = reader->material ? reader->material : &PLAIN_MATERIAL;
    vec3 plane = polygon_normal(&face->outline);
    lander_face triangle = {face->normal.x == NO_NORMAL.x ? plane : face->normal, .red = paint->red,
                            .green = paint->green, .blue = paint->blue};
    use_vertex_colours(reader, &face->outline, &triangle);
    for (; face->outline.count >= 3; model->count.faces++) {
        if (!has_room(reader, model->count.faces, model->limit.faces, "triangles"))
            return false;
        polygon_take_triangle(&face->outline, plane, triangle.corners);
        model->faces[model->count.faces] = triangle;
        model->owners[model->count.faces] = (uint8_t)shape;
        if (model->swatches)
            model->swatches[model->count.faces] = swatch_for(reader, face);
    }
    return true;
}

static bool read_face(obj_reader *reader) {
    obj_face face = {.outline = {.vertices = reader->model->vertices}};
    if (!read_corners(reader, &face))
        return false;
    lander_shape_id shape = objects_take_face(&reader->objects, reader->model, reader->source.line);
    if (shape == LANDER_SHAPE_NONE)
        return true;
    if (reader->material_name.line > 0)
        look_up_material(reader);
    return add_triangles(reader, &face, shape);
}

static bool read_statement(obj_reader *reader) {
    slice keyword = reader->source.keyword;
    if (slice_match(keyword, "v"))
        return read_vertex(reader);
    if (slice_match(keyword, "f"))
        return read_face(reader);
    if (slice_match(keyword, "vn"))
        return read_normal(reader);
    if (slice_match(keyword, "vt"))
        return !reader->model->uvs || read_uv(reader);
    if (slice_match(keyword, "usemtl"))
        reader->material_name = (obj_label){reader->source.rest, reader->source.line};
    else
        objects_follow(&reader->objects, &reader->source);
    return true;
}

// Tinkercad has z up, unlike the others, and names itself in the first line.
static bool is_from_tinkercad(slice file) {
    slice line = slice_take_line(&file);
    while (line.size > 0)
        if (slice_match(slice_take_field(&line), "Tinkercad"))
            return true;
    return false;
}

bool obj_read(obj_model *model, slice text, lander_error *error) {
    obj_reader reader = {model, .error = error, .full_colour = 1};
    if (!statement_begin(&reader.source, text, error))
        return false;
    model->unit = TILE;
    reader.objects = objects_begin(model, reader.source);
    reader.is_z_up = model->is_lone && is_from_tinkercad(reader.source.file);
    while (statement_next(&reader.source))
        if (!read_statement(&reader))
            return false;
    if (model->count.faces == 0)
        return error_at(error, 1, "no shapes: expected an OBJ file with faces");
    objects_end(&reader.objects, model);
    fit_shapes(model);
    return true;
}
