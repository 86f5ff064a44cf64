#include "formats/model.h"

#include <math.h>
#include <stdio.h>

#include "formats/polygon.h"
#include "formats/shape_names.h"
#include "maths/colour.h"
#include "render/mesh.h"

lander_shape_id model_lone_shape(const shape_model *model) {
    lander_shape_id named = shape_named(model->file_name);
    return named != LANDER_SHAPE_NONE ? named : LANDER_SHAPE_SHIP;
}

// In most files, y is up and z is towards the viewer: the opposite of the game.
vec3 model_vector(const shape_model *model, const double vector[3], double scale) {
    int32_t parts[3];
    for (int i = 0; i < 3; i++)
        parts[i] = (int32_t)fmin(fmax(round(vector[i] * scale), -INT32_MAX), INT32_MAX);
    return model->is_z_up ? (vec3){parts[0], -parts[2], parts[1]}
                          : (vec3){parts[0], -parts[1], -parts[2]};
}

// A file may be in any unit, so all vertices lose a bit of precision whenever one would not fit.
static void make_room_for(shape_model *model, double coordinate) {
    while (coordinate * model->unit > INT32_MAX) {
        model->unit /= 2;
        for (uint32_t i = 0; i < model->count.vertices; i++)
            model->vertices[i] = vec_shrink(model->vertices[i], 1);
    }
}

bool model_add_vertex(shape_model *model, const double position[3]) {
    for (int i = 0; i < 3; i++) {
        if (!(fabs(position[i]) <= LARGEST_COORDINATE)) // or it is no number
            return false;
        make_room_for(model, fabs(position[i]));
    }
    model->traits[model->count.vertices] = (vertex_traits){0};
    model->vertices[model->count.vertices++] = model_vector(model, position, model->unit);
    return true;
}

void model_add_face(shape_model *model, lander_face face, const uint32_t corners[3],
                    lander_shape_id owner, swatch source) {
    uint32_t index = model->count.faces++;
    for (int i = 0; i < 3; i++) {
        face.corners[i] = (uint16_t)corners[i];
        if (model->corners)
            model->corners[index][i] = corners[i];
    }
    model->faces[index] = face;
    model->owners[index] = (uint8_t)owner;
    if (model->swatches)
        model->swatches[index] = source;
}

// Colours.

void paint_face(lander_face *face, uint8_t red, uint8_t green, uint8_t blue) {
    if (normal_length(face->normal) > SHORT_NORMAL)
        face->normal = (vec3){face->normal.x / 3, face->normal.y / 3, face->normal.z / 3};
    face->red = red;
    face->green = green;
    face->blue = blue;
}

// The curve of sRGB is a power, with a straight piece near black.
uint8_t level_of_light(float light) {
    light = fminf(fmaxf(light, 0), 1);
    float value = light <= 0.0031308F ? 12.92F * light : 1.055F * powf(light, 1 / 2.4F) - 0.055F;
    return (uint8_t)lroundf(value * CHANNEL_MAX);
}

float light_of_byte(uint8_t byte) {
    float value = (float)byte / 255;
    return value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
}

// Fitting a model to the shape that it is.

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
static placement placement_for(const extent *box, lander_shape_id id, bool has_z_ahead) {
    extent usual = usual_extent(id);
    double size = longest_side(box) / longest_side(&usual);
    placement fitted = {.scale = size > 0 ? 1 / size : 1};
    bool lies_along_z =
        is_symmetrical(box, X) == is_symmetrical(box, Z) ? has_z_ahead : is_symmetrical(box, X);
    fitted.turns = (id == LANDER_SHAPE_SHIP || shape_is_enemy(id)) && lies_along_z;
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

static void place_face(shape_model *model, lander_face *face, const placement *place) {
    if (place->turns)
        face->normal = quarter_turn(face->normal);
    for (int corner = 0; corner < 3; corner++) {
        uint16_t index = face->corners[corner];
        if (!model->traits[index].is_placed)
            model->vertices[index] = placed(model->vertices[index], model->unit, place);
        model->traits[index].is_placed = true;
    }
}

static void tell_of_fitting(shape_model *model, const placement places[SHAPE_IDS]) {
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
void model_fit(shape_model *model) {
    extent boxes[SHAPE_IDS] = {0};
    for (uint32_t i = 0; i < model->count.faces; i++)
        extent_add(&boxes[model->owners[i]], model->vertices, &model->faces[i], model->unit);
    model->is_foreign = model->is_lone;
    for (int id = 0; id < SHAPE_IDS; id++)
        model->is_foreign |= is_past_the_limit(&boxes[id]);

    placement places[SHAPE_IDS];
    for (lander_shape_id id = 0; id < (int)SHAPE_IDS; id++)
        places[id] = model->is_foreign && boxes[id].has_faces
                         ? placement_for(&boxes[id], id, model->has_z_ahead)
                         : (placement){.scale = 1};
    for (uint32_t i = 0; i < model->count.faces; i++)
        place_face(model, &model->faces[i], &places[model->owners[i]]);
    tell_of_fitting(model, places);
}
