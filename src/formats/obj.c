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
static void take_line(statement *source) {
    slice line = slice_take_line(&source->file);
    for (size_t i = 0; i < line.size; i++)
        if (line.start[i] == '#' &&
            (i == 0 || line.start[i - 1] == ' ' || line.start[i - 1] == '\t'))
            line.size = i;
    source->rest = slice_trim(line);
    source->line++;
}

bool statement_next(statement *source) {
    while (source->file.size > 0) {
        take_line(source);
        source->keyword = slice_take_field(&source->rest);
        source->rest = slice_trim(source->rest);
        if (source->keyword.size > 0)
            return true;
    }
    return false;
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

// An exact match if there is one, else one that differs in case or spacing, else NULL.
static const struct lander_material *material_named(const obj_model *model, slice name) {
    const struct lander_material *end = model->materials + model->count.materials;
    for (const struct lander_material *known = model->materials; known < end; known++)
        if (strlen(known->name) == name.size && memcmp(known->name, name.start, name.size) == 0)
            return known;
    for (const struct lander_material *known = model->materials; known < end; known++)
        if (slice_match(name, known->name))
            return known;
    return NULL;
}

static bool read_name(obj_model *model, const statement *source, lander_error *error) {
    if (model->count.materials == model->limit.materials)
        return error_at(error, source->line, "more than the limit of %u materials",
                        (unsigned)model->limit.materials);
    if (model->maps)
        model->maps[model->count.materials] = (texture_map){0};
    struct lander_material *added = &model->materials[model->count.materials++];
    *added = PLAIN_MATERIAL;
    if (source->rest.size >= sizeof added->name)
        return error_at(error, source->line, "a material's name may have up to %d bytes",
                        (int)sizeof added->name - 1);
    memcpy(added->name, source->rest.start, source->rest.size);
    return true;
}

// One number alone is a grey.
static bool read_colour(obj_model *model, statement *source, lander_error *error) {
    if (model->count.materials == 0)
        return error_at(error, source->line, "Kd comes before any newmtl");
    struct lander_material *material = &model->materials[model->count.materials - 1];
    uint8_t *channels[] = {&material->red, &material->green, &material->blue};
    double level = 0;
    bool is_grey = false;
    for (int i = 0; i < 3; i++) {
        if (!is_grey && !statement_number(source, &level, error))
            return false;
        if (level < 0 || level > 1.001)
            return error_at(error, source->line, "Kd's numbers must be from 0 to 1");
        is_grey |= i == 0 && source->rest.size == 0;
        *channels[i] = (uint8_t)lround(level * CHANNEL_MAX);
    }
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
    while (source->rest.size > 0 && source->rest.start[0] == '-' &&
           (slice_contain(source->rest, ' ') || slice_contain(source->rest, '\t')))
        read_map_option(source, &map);
    map.file = source->rest;
    return map;
}

bool mtl_read(obj_model *model, slice text, lander_error *error) {
    statement source;
    bool is_sound = statement_begin(&source, text, error);
    while (is_sound && statement_next(&source)) {
        if (slice_match(source.keyword, "newmtl"))
            is_sound = read_name(model, &source, error);
        else if (slice_match(source.keyword, "Kd"))
            is_sound = read_colour(model, &source, error);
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
static obj_objects objects_begin(obj_model *model, statement source) {
    obj_objects start = {.object_shape = LANDER_SHAPE_NONE,
                         .shape = LANDER_SHAPE_NONE,
                         .lone_shape = LANDER_SHAPE_NONE};
    for (obj_objects ahead = start; statement_next(&source); objects_follow(&ahead, &source))
        if (ahead.shape != LANDER_SHAPE_NONE && slice_match(source.keyword, "f"))
            return start;
    model->is_lone = true;
    start.lone_shape = shape_named(model->file_name);
    if (start.lone_shape == LANDER_SHAPE_NONE)
        start.lone_shape = LANDER_SHAPE_SHIP;
    return start;
}

static const char *fate_of_faces(const obj_objects *objects) {
    lander_shape_id id = objects->shape != LANDER_SHAPE_NONE ? objects->shape : objects->lone_shape;
    return id != LANDER_SHAPE_NONE ? shape_name(id) : NULL;
}

// Even a name that gives a shape may be a slip for another, as "house_riun" is.
static bool tell_of_slip(obj_objects *objects, obj_model *model, obj_label label,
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

static void check_names(obj_objects *objects, obj_model *model, uint32_t line) {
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
static lander_shape_id objects_take_face(obj_objects *objects, obj_model *model, uint32_t line) {
    if (!objects->has_faces)
        check_names(objects, model, line);
    objects->has_faces = true;
    return model->is_lone ? objects->lone_shape : objects->shape;
}

static void tell_of_strays(const obj_objects *objects, obj_model *model) {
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
static void objects_end(const obj_objects *objects, obj_model *model) {
    bool is_explained = objects->misspelt || shape_named(model->file_name) != LANDER_SHAPE_NONE;
    if (objects->stray_count > 0 && !(model->is_lone && is_explained))
        tell_of_strays(objects, model);
}

// Giving a model that was not made for the game the size and the place of the shape that it is.

// A foreign shape is left alone if its size is within these of the built-in one's, and its base is
// no further from that one's than the last.
static const double LEAST_SIZE = 0.5;
static const double MOST_SIZE = 1.5;
static const double MOST_OFFSET = 0.25;

static const double MOST_SKEW = 0.005; // of a shape's length, for it to count as symmetrical

enum { X, Y, Z, AXES };

// In tiles, taking one unit of the file as a tile.
typedef struct {
    double low[AXES], high[AXES];
    double moment[AXES], area; // the surface's centre is moment / area
    bool has_faces;
} extent;

// A vertex goes to (vertex - origin) * scale + target, and may get a quarter turn on the way.
typedef struct {
    double origin[AXES], scale, target[AXES];
    bool turns, moves;
} placement;

static void extent_add(extent *box, const vec3 *vertices, const lander_face *face, double unit) {
    double p[3][AXES];
    for (int corner = 0; corner < 3; corner++) {
        vec3 v = vertices[face->corners[corner]];
        p[corner][X] = v.x / unit;
        p[corner][Y] = v.y / unit;
        p[corner][Z] = v.z / unit;
    }
    double area = triangle_size(vertices[face->corners[0]], vertices[face->corners[1]],
                                vertices[face->corners[2]]);
    for (int axis = 0; axis < AXES; axis++) {
        double low = fmin(p[0][axis], fmin(p[1][axis], p[2][axis]));
        double high = fmax(p[0][axis], fmax(p[1][axis], p[2][axis]));
        box->low[axis] = box->has_faces ? fmin(box->low[axis], low) : low;
        box->high[axis] = box->has_faces ? fmax(box->high[axis], high) : high;
        box->moment[axis] += area * (p[0][axis] + p[1][axis] + p[2][axis]) / 3;
    }
    box->area += area;
    box->has_faces = true;
}

static extent usual_extent(lander_shape_id id) {
    if (shape_is_enemy(id))
        return (extent){.low = {-1, -1, -1}, .high = {1, 1, 1}};
    const lander_shape *shape = &lander_builtin_shapes()->shape[id];
    extent box = {0};
    for (uint32_t i = 0; i < shape->face_count; i++)
        extent_add(&box, shape->vertices, &shape->faces[i], TILE);
    return box;
}

static double longest_side(const extent *box) {
    return fmax(box->high[X] - box->low[X],
                fmax(box->high[Y] - box->low[Y], box->high[Z] - box->low[Z]));
}

static double middle(const extent *box, int axis) {
    return (box->low[axis] + box->high[axis]) / 2;
}

static bool is_past_the_limit(const extent *box) {
    for (int axis = 0; axis < AXES; axis++)
        if (fmax(-box->low[axis], box->high[axis]) > LANDER_MAX_SHAPE_RADIUS)
            return true;
    return false;
}

static bool is_symmetrical(const extent *box, int axis) {
    return fabs(box->moment[axis] - middle(box, axis) * box->area) <=
           MOST_SKEW * longest_side(box) * box->area;
}

// A shape stands on the middle of its base. A rock tumbles about its centre.
static double anchor(const extent *box, int axis, lander_shape_id id) {
    return axis == Y && id != LANDER_SHAPE_ROCK ? box->high[Y] : middle(box, axis);
}

// Modelling programs have the front of a thing at +Z, where the game has the nose at +X. A craft is
// the same on its left and its right, which tells the two apart.
static placement placement_for(const extent *box, lander_shape_id id) {
    extent usual = usual_extent(id);
    double size = longest_side(box) / longest_side(&usual);
    placement fitted = {.scale = size > 0 ? 1 / size : 1};
    fitted.turns = (id == LANDER_SHAPE_SHIP || shape_is_enemy(id)) && is_symmetrical(box, X) &&
                   !is_symmetrical(box, Z);
    fitted.moves = fitted.turns || size < LEAST_SIZE || size > MOST_SIZE;
    for (int axis = 0; axis < AXES; axis++) {
        fitted.origin[axis] = anchor(box, axis, id);
        fitted.target[axis] = anchor(&usual, axis, id);
        fitted.moves |=
            fabs(fitted.origin[axis] - fitted.target[axis]) > MOST_OFFSET * longest_side(&usual);
    }
    return fitted.moves ? fitted : (placement){.scale = 1};
}

// The game's z runs the other way from the file's.
static vec3 quarter_turn(vec3 v) {
    return (vec3){-v.z, v.y, v.x};
}

static fixed in_fixed(double tiles) {
    return (fixed)lround(tiles * TILE);
}

static vec3 placed(vec3 v, double unit, const placement *place) {
    vec3 offset = {in_fixed((v.x / unit - place->origin[X]) * place->scale),
                   in_fixed((v.y / unit - place->origin[Y]) * place->scale),
                   in_fixed((v.z / unit - place->origin[Z]) * place->scale)};
    vec3 target = {in_fixed(place->target[X]), in_fixed(place->target[Y]),
                   in_fixed(place->target[Z])};
    return vec_add(place->turns ? quarter_turn(offset) : offset, target);
}

static void place_face(obj_model *model, lander_face *face, const placement *place) {
    if (place->turns)
        face->normal = quarter_turn(face->normal);
    for (int corner = 0; corner < 3; corner++) {
        uint16_t index = face->corners[corner];
        if (!model->traits[index].is_placed)
            model->vertices[index] = placed(model->vertices[index], model->unit, place);
        model->traits[index].is_placed = true;
    }
}

static void tell_of_fitting(obj_model *model, const placement places[SHAPE_IDS]) {
    char names[SHAPE_IDS * ((LONGEST_SHAPE_NAME + 1) + 2)];
    size_t size = 0;
    bool turns = false;
    for (lander_shape_id id = 0; id < (int)SHAPE_IDS; id++) {
        turns |= places[id].turns;
        if (places[id].moves)
            size += (size_t)snprintf(names + size, sizeof names - size, "%s%s", size ? ", " : "",
                                     shape_name(id));
    }
    if (size > 0)
        error_at(next_note(model), 0, "scaled to the usual size and place of the %s%s", names,
                 turns ? ", and turned so that +Z is the nose" : "");
}

// One shape that is far too large shows that the file's unit is no tile, for the others too.
// Leaves each vertex of a face in the game's units, and within LANDER_MAX_SHAPE_RADIUS. Shapes that
// are named and within that limit stay exactly as they are.
static void fit_shapes(obj_model *model) {
    extent boxes[SHAPE_IDS] = {0};
    for (uint32_t i = 0; i < model->count.faces; i++)
        extent_add(&boxes[model->owners[i]], model->vertices, &model->faces[i], model->unit);
    model->is_foreign = model->is_lone;
    for (int id = 0; id < SHAPE_IDS; id++)
        model->is_foreign |= is_past_the_limit(&boxes[id]);

    placement places[SHAPE_IDS];
    for (lander_shape_id id = 0; id < (int)SHAPE_IDS; id++)
        places[id] = model->is_foreign && boxes[id].has_faces ? placement_for(&boxes[id], id)
                                                              : (placement){.scale = 1};
    for (uint32_t i = 0; i < model->count.faces; i++)
        place_face(model, &model->faces[i], &places[model->owners[i]]);
    tell_of_fitting(model, places);
}

// The OBJ file itself.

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
    obj_model *model = reader->model;
    double position[3] = {0};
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
    double normal[3] = {0};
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
