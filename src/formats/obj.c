#include "formats/obj.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "formats/polygon.h"
#include "formats/shape_names.h"
#include "maths/colour.h"

// The lines and numbers of OBJ and MTL files.

bool statement_begin(statement *source, slice text, lander_error *error) {
    *source = (statement){.file = slice_of_file(text.start, text.size), .rest = slice_of("")};
    if (text.size > LANDER_MAX_SHAPE_FILE)
        return error_at(error, 0, "larger than the limit of %d MB", LANDER_MAX_SHAPE_FILE >> 20);
    return !slice_contain(source->file, '\0') || error_at(error, 1, "this is not UTF-8 text");
}

// A # within a word, as in the material "Paint#2", starts no comment.
static bool may_start_comment(slice line, size_t i) {
    return line.start[i] == '#' &&
           (i == 0 || line.start[i - 1] == ' ' || line.start[i - 1] == '\t');
}

static void take_line(statement *source) {
    slice line = source->whole = slice_take_line(&source->file);
    for (size_t i = 0; i < line.size; i++)
        if (may_start_comment(line, i))
            line.size = i;
    source->rest = slice_trim(line);
    source->line++;
}

bool statement_next(statement *source) {
    while (source->file.size > 0) {
        take_line(source);
        source->keyword = slice_take_field(&source->rest);
        source->rest = slice_trim(source->rest);
        slice_take_field(&source->whole);
        source->whole = slice_trim(source->whole);
        if (source->keyword.size > 0)
            return true;
    }
    return false;
}

// A dot and letters, of either case, at its end.
static bool has_extension(slice name) {
    size_t dot = name.size;
    while (dot > 0 && within((name.start[dot - 1] | ('a' - 'A')) - 'a', 26))
        dot--;
    return dot > 0 && dot < name.size && name.start[dot - 1] == '.';
}

slice statement_file_name(const statement *source) {
    slice name = source->whole;
    for (size_t i = 0; i < name.size; i++)
        if (may_start_comment(name, i) && has_extension(slice_trim((slice){name.start, i})))
            name = slice_trim((slice){name.start, i});
    return has_extension(name) ? name : source->rest;
}

// Takes the next field, or an empty one at the end of the statement. A backslash continues a line.
static slice statement_field(statement *source) {
    slice field = slice_take_field(&source->rest);
    while (field.size == 1 && field.start[0] == '\\' && source->rest.size == 0) {
        take_line(source);
        field = slice_take_field(&source->rest);
    }
    return field;
}

// Takes a decimal number, which has a point whatever the locale.
static bool statement_number(statement *source, double *number, lander_error *error) {
    slice field = statement_field(source);
    if (field.size == 0)
        return error_at(error, source->line, "a number is missing after \"%.*s\"",
                        QUOTED(source->keyword));
    return slice_decimal(field, number) ||
           error_at(error, source->line, "\"%.*s\" is not a number%s", QUOTED(field),
                    slice_contain(field, ',') ? "; use a point, not a comma" : "");
}

// Takes up to `most` numbers, for as long as that is what comes next. Returns how many.
static int statement_numbers(statement *source, double *numbers, int most) {
    int count = 0;
    for (statement ahead = *source;
         count < most && slice_decimal(statement_field(&ahead), &numbers[count]); count++)
        *source = ahead;
    return count;
}

bool statement_find(statement *source, const char *keyword) {
    while (statement_next(source))
        if (slice_match(source->keyword, keyword))
            return true;
    return false;
}

// MTL files.

// Programs give names such as "Material #25" and "#ff8800", and people write comments after names.
// So a material keeps its whole line as its name, and this is only for when no such name matches.
static slice without_comment(slice name) {
    for (size_t i = 1; i < name.size; i++)
        if (may_start_comment(name, i) &&
            (i + 1 == name.size || !within(name.start[i + 1] - '0', 10)))
            name.size = i;
    return slice_trim(name);
}

// An exact match if there is one, else one that differs in case or spacing, else one that differs
// in its comment too, else NULL.
static const struct lander_material *material_named(const shape_model *model, slice name) {
    const struct lander_material *end = model->materials + model->count.materials;
    for (const struct lander_material *known = model->materials; known < end; known++)
        if (strlen(known->name) == name.size && memcmp(known->name, name.start, name.size) == 0)
            return known;
    for (const struct lander_material *known = model->materials; known < end; known++)
        if (slice_match(name, known->name))
            return known;
    name = without_comment(name);
    for (const struct lander_material *known = model->materials; known < end; known++)
        if (slice_equal(name, without_comment(slice_of(known->name))))
            return known;
    return NULL;
}

static bool read_name(shape_model *model, const statement *source, lander_error *error) {
    if (model->count.materials == model->limit.materials)
        return error_at(error, source->line, "more than the limit of %u materials",
                        (unsigned)model->limit.materials);
    if (model->maps)
        model->maps[model->count.materials] = (texture_map){0};
    struct lander_material *added = &model->materials[model->count.materials++];
    *added = PLAIN_MATERIAL;
    slice name =
        source->whole.size < sizeof added->name ? source->whole : without_comment(source->whole);
    if (name.size >= sizeof added->name)
        return error_at(error, source->line, "a material's name may have up to %d bytes",
                        (int)sizeof added->name - 1);
    memcpy(added->name, name.start, name.size);
    return true;
}

// A program may name itself in a comment on the first line.
static bool is_from(slice file, const char *program) {
    slice line = slice_trim(slice_take_line(&file));
    for (slice rest = line; rest.size > 0 && line.start[0] == '#';)
        if (slice_match(slice_take_field(&rest), program))
            return true;
    return false;
}

// Whether each channel is a whole number of steps, to the four places that our own files have.
static bool is_in_steps(const double colour[3], int steps) {
    for (int i = 0; i < 3; i++)
        if (fabs(colour[i] - round(colour[i] * steps) / steps) > 1e-4)
            return false;
    return true;
}

// How a file's Kd is to be taken. Blender writes amounts of light, where other programs write sRGB.
// But it hands back unchanged the numbers of a pack that it has opened, which are fifteenths. Since
// people type fifths, only the other fifteenths show that.
typedef enum { KD_SRGB, KD_LIGHT, KD_LIGHT_OR_OURS } colour_space;

static colour_space colour_space_of(statement source) {
    if (!is_from(source.file, "Blender"))
        return KD_SRGB;
    for (double colour[3]; statement_find(&source, "Kd");)
        if (statement_numbers(&source, colour, 3) == 3 && is_in_steps(colour, CHANNEL_MAX) &&
            !is_in_steps(colour, 5))
            return KD_LIGHT_OR_OURS;
    return KD_LIGHT;
}

// One number alone is a grey.
static bool read_colour(shape_model *model, statement *source, colour_space space,
                        lander_error *error) {
    if (model->count.materials == 0)
        return error_at(error, source->line, "Kd comes before any newmtl");
    double colour[3] = {0};
    bool is_grey = false;
    for (int i = 0; i < 3; i++) {
        colour[i] = colour[0];
        if (!is_grey && !statement_number(source, &colour[i], error))
            return false;
        if (colour[i] < 0 || colour[i] > 1.001)
            return error_at(error, source->line, "Kd's numbers must be from 0 to 1");
        is_grey |= i == 0 && source->rest.size == 0;
    }
    struct lander_material *material = &model->materials[model->count.materials - 1];
    uint8_t *channels[] = {&material->red, &material->green, &material->blue};
    material->is_as_seen =
        space == KD_LIGHT || (space == KD_LIGHT_OR_OURS && !is_in_steps(colour, CHANNEL_MAX));
    for (int i = 0; i < 3; i++)
        *channels[i] = material->is_as_seen ? level_of_light((float)colour[i])
                                            : (uint8_t)lround(colour[i] * CHANNEL_MAX);
    return true;
}

// Such as "-s 2 2 1" or "-clamp on": up to three numbers, or else one word.
static void read_map_option(statement *source, texture_map *map) {
    slice option = statement_field(source);
    double values[3] = {0};
    int count = statement_numbers(source, values, 3);
    uv *pair = slice_match(option, "s") ? &map->scale : NULL;
    pair = slice_match(option, "o") ? &map->offset : pair;
    if (count == 0)
        statement_field(source);
    else if (pair)
        *pair = (uv){(float)values[0], count > 1 ? (float)values[1] : pair->v};
    source->rest = slice_trim(source->rest);
}

// The file's name comes after any options, and may have spaces.
static texture_map read_map(statement *source) {
    texture_map map = {.scale = {1, 1}};
    source->rest = statement_file_name(source);
    while (source->rest.size > 0 && source->rest.start[0] == '-' &&
           (slice_contain(source->rest, ' ') || slice_contain(source->rest, '\t')))
        read_map_option(source, &map);
    map.file = source->rest;
    return map;
}

bool mtl_read(shape_model *model, slice text, lander_error *error) {
    statement source;
    bool is_sound = statement_begin(&source, text, error);
    colour_space space = is_sound ? colour_space_of(source) : KD_SRGB;
    while (is_sound && statement_next(&source)) {
        if (slice_match(source.keyword, "newmtl"))
            is_sound = read_name(model, &source, error);
        else if (slice_match(source.keyword, "Kd"))
            is_sound = read_colour(model, &source, space, error);
        else if (slice_match(source.keyword, "map_Kd") && model->maps && model->count.materials > 0)
            model->maps[model->count.materials - 1] = read_map(&source);
    }
    return is_sound;
}

// Which shape each face of an OBJ file belongs to, by the `o` and `g` lines before it.

enum { MAX_STRAYS_NAMED = 4 };

typedef struct {
    slice name;
    uint32_t line;
} obj_label;

typedef struct {
    obj_label object, group;
    lander_shape_id object_shape, shape; // named by the object, and by that or else the group
    lander_shape_id lone_shape;          // that the whole file is, or else LANDER_SHAPE_NONE
    bool has_faces;                      // since the last `o` or `g`
    obj_label strays[MAX_STRAYS_NAMED];  // the first objects that are no shape
    int stray_count;
    bool has_more_strays;
    uint32_t misspelt; // a bit for each shape whose misspelling has been told
} obj_objects;

// A `g` line may list several groups, and a name may have spaces.
static lander_shape_id shape_in_list(slice names, lander_shape_id (*find)(slice name)) {
    lander_shape_id id = LANDER_SHAPE_NONE;
    for (; names.size > 0 && id == LANDER_SHAPE_NONE; slice_take_field(&names)) {
        slice name = slice_trim(names);
        name.size = (size_t)quoted_size(name); // so that a long line is not read many times over
        id = find(name);
    }
    return id;
}

// Follows an `o` or a `g` line, and passes over any other.
static void objects_follow(obj_objects *objects, const statement *source) {
    obj_label label = {source->rest, source->line};
    if (slice_match(source->keyword, "o")) {
        objects->object = label;
        objects->group = (obj_label){0};
        objects->shape = objects->object_shape = shape_named(label.name);
        objects->has_faces = false;
    } else if (slice_match(source->keyword, "g") && objects->object_shape == LANDER_SHAPE_NONE) {
        objects->group = label;
        objects->shape = shape_in_list(label.name, shape_named);
        objects->has_faces = false;
    }
}

// Looks ahead through the file, to see whether any object with faces is named for a shape.
static obj_objects objects_begin(shape_model *model, statement source) {
    obj_objects start = {.object_shape = LANDER_SHAPE_NONE,
                         .shape = LANDER_SHAPE_NONE,
                         .lone_shape = LANDER_SHAPE_NONE};
    for (obj_objects ahead = start; statement_next(&source); objects_follow(&ahead, &source))
        if (ahead.shape != LANDER_SHAPE_NONE && slice_match(source.keyword, "f"))
            return start;
    model->is_lone = true;
    start.lone_shape = model_lone_shape(model);
    return start;
}

static const char *fate_of_faces(const obj_objects *objects) {
    lander_shape_id id = objects->shape != LANDER_SHAPE_NONE ? objects->shape : objects->lone_shape;
    return id != LANDER_SHAPE_NONE ? shape_name(id) : NULL;
}

// Even a name that gives a shape may be a slip for another, as "house_riun" is.
static bool tell_of_slip(obj_objects *objects, shape_model *model, obj_label label,
                         lander_shape_id meant) {
    if (meant == LANDER_SHAPE_NONE)
        return false;
    // "rock_e" is as near to "rocket", but is more likely the fifth rock.
    if (objects->shape != LANDER_SHAPE_NONE &&
        strlen(shape_name(meant)) <= strlen(shape_name(objects->shape)) + 2)
        return false;
    if (objects->misspelt & 1U << meant)
        return true;
    objects->misspelt |= 1U << meant;
    const char *fate = fate_of_faces(objects);
    error_at(next_note(model), label.line, "\"%.*s\" is no shape's name (%s?), so it is %s%s",
             QUOTED(label.name), shape_name(meant), fate ? "taken as the " : "left out",
             fate ? fate : "");
    return true;
}

static void add_stray(obj_objects *objects, obj_label label) {
    for (int i = 0; i < objects->stray_count; i++)
        if (slice_equal(objects->strays[i].name, label.name))
            return;
    if (objects->stray_count < MAX_STRAYS_NAMED)
        objects->strays[objects->stray_count++] = label;
    else
        objects->has_more_strays = true;
}

// Only the start of a name is ever shown.
static obj_label shortened(obj_label label) {
    label.name.size = (size_t)quoted_size(label.name);
    return label;
}

static void check_names(obj_objects *objects, shape_model *model, uint32_t line) {
    obj_label object = shortened(objects->object);
    obj_label group = shortened(objects->group);
    if (tell_of_slip(objects, model, group, shape_in_list(group.name, shape_nearly_named)) ||
        tell_of_slip(objects, model, object, shape_nearly_named(object.name)) ||
        objects->shape != LANDER_SHAPE_NONE)
        return;
    obj_label label = object.name.size > 0 ? object : group;
    add_stray(objects, label.name.size > 0 ? label : (obj_label){slice_of(""), line});
}

// The shape of the face on this line. LANDER_SHAPE_NONE if it is to be left out.
static lander_shape_id objects_take_face(obj_objects *objects, shape_model *model, uint32_t line) {
    if (!objects->has_faces)
        check_names(objects, model, line);
    objects->has_faces = true;
    return model->is_lone ? objects->lone_shape : objects->shape;
}

static void tell_of_strays(const obj_objects *objects, shape_model *model) {
    char names[MAX_STRAYS_NAMED * 40]; // each is shortened
    size_t size = 0;
    for (int i = 0; i < objects->stray_count; i++) {
        slice name = objects->strays[i].name;
        size += (size_t)snprintf(names + size, sizeof names - size,
                                 name.size > 0 ? "%s\"%.*s\"" : "%sfaces with no name",
                                 i > 0 ? ", " : "", QUOTED(name));
    }
    error_at(next_note(model), objects->strays[0].line, "not named for a shape, and so %s: %s%s",
             model->is_lone ? "taken as the ship" : "left out", names,
             objects->has_more_strays ? " and more" : "");
}

// Of a lone model, one word is enough, and none is needed if its file is named for its shape.
// Tells the player of the names that were no shape's.
static void objects_end(const obj_objects *objects, shape_model *model) {
    bool is_explained = objects->misspelt || shape_named(model->file_name) != LANDER_SHAPE_NONE;
    if (objects->stray_count > 0 && !(model->is_lone && is_explained))
        tell_of_strays(objects, model);
}

// The OBJ file itself.

static const vec3 NO_NORMAL = {INT32_MIN, 0, 0};

typedef struct {
    shape_model *model;
    statement source;
    lander_error *error;
    obj_objects objects;
    obj_label material_name; // from the last `usemtl`, until a face has had it looked up
    const struct lander_material *material;
    bool has_told_of_material;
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

static vertex_traits take_colour(obj_reader *reader) {
    double colour[3] = {0};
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
    shape_model *model = reader->model;
    double position[3] = {0};
    for (int i = 0; i < 3; i++)
        if (!statement_number(&reader->source, &position[i], reader->error))
            return false;
    if (!has_room(reader, model->count.vertices, model->limit.vertices, "vertices"))
        return false;
    if (!model_add_vertex(model, position))
        return REFUSE(reader, "this vertex is past the limit of %.0f units from the origin",
                      LARGEST_COORDINATE);
    model->traits[model->count.vertices - 1] = take_colour(reader);
    return true;
}

// A normal shorter than 1 takes less light, so only one that is too long is scaled. Exporters write
// "nan" for that of a face with no area.
static bool read_normal(obj_reader *reader) {
    shape_model *model = reader->model;
    double normal[3] = {0};
    if (!has_room(reader, model->count.normals, model->limit.normals, "normals"))
        return false;
    vec3 *added = &model->normals[model->count.normals++];
    *added = NO_NORMAL;
    if (statement_numbers(&reader->source, normal, 3) == 3) {
        double length = hypot(normal[0], hypot(normal[1], normal[2]));
        *added = model_vector(model, normal, 0x1p31 / (largest_part(normal) > 1 ? length : 1));
    }
    return true;
}

static bool read_uv(obj_reader *reader) {
    shape_model *model = reader->model;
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
    const shape_model *model = reader->model;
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
    face->outline.corners[face->outline.count++] = (uint32_t)vertex;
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
    name = without_comment(name);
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
                    {1, 1, 1},
                    0.5F / 255,
                    (uint16_t)(reader->material - reader->model->materials)};
}

// A face has one normal. If its corners disagree, as with smooth shading, its own plane decides.
static bool add_triangles(obj_reader *reader, obj_face *face, lander_shape_id shape) {
    shape_model *model = reader->model;
    const struct lander_material *paint = reader->material ? reader->material : &PLAIN_MATERIAL;
    vec3 plane = polygon_normal(&face->outline);
    lander_face triangle = {face->normal.x == NO_NORMAL.x ? plane : face->normal, .red = paint->red,
                            .green = paint->green, .blue = paint->blue};
    if (paint->is_as_seen)
        paint_face(&triangle, paint->red, paint->green, paint->blue);
    use_vertex_colours(reader, &face->outline, &triangle);
    for (uint32_t corners[3]; face->outline.count >= 3;) {
        if (!has_room(reader, model->count.faces, model->limit.faces, "triangles"))
            return false;
        polygon_take_triangle(&face->outline, plane, corners);
        model_add_face(model, triangle, corners, shape, swatch_for(reader, face));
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
        reader->material_name = (obj_label){reader->source.whole, reader->source.line};
    else
        objects_follow(&reader->objects, &reader->source);
    return true;
}

model_counts obj_count(statement source) {
    model_counts count = {0};
    while (statement_next(&source)) {
        count.vertices += slice_match(source.keyword, "v");
        count.normals += slice_match(source.keyword, "vn");
        count.uvs += slice_match(source.keyword, "vt");
        if (slice_match(source.keyword, "f"))
            for (int corner = 0; statement_field(&source).size > 0; corner++)
                count.faces += corner >= 2;
    }
    return count;
}

bool obj_read(shape_model *model, slice text, lander_error *error) {
    obj_reader reader = {model, .error = error, .full_colour = 1};
    if (!statement_begin(&reader.source, text, error))
        return false;
    model->unit = TILE;
    reader.objects = objects_begin(model, reader.source);
    model->is_z_up = model->is_lone && is_from(reader.source.file, "Tinkercad");
    while (statement_next(&reader.source))
        if (!read_statement(&reader))
            return false;
    if (model->count.faces == 0)
        return error_at(error, 1, "no shapes: expected an OBJ file with faces");
    objects_end(&reader.objects, model);
    return true;
}
