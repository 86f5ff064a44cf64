#include "formats/imported.h"

#include <stdlib.h>
#include <string.h>

#include "base/little_endian.h"
#include "formats/pack.h"
#include "formats/packing.h"
#include "formats/shape_names.h"

static const char MARK[] = "lander-shapes 1\n";

enum {
    MARK_SIZE = sizeof MARK - 1,
    HEAD_SIZE = MARK_SIZE + SHAPES_NAME_SIZE + 3 * WORD, // the checksum, and the two counts
};

static void add_word(buffer *out, uint32_t word) {
    uint8_t bytes[WORD];
    word_write(bytes, word);
    buffer_add(out, bytes, WORD);
}

static void add_vector(buffer *out, vec3 v) {
    add_word(out, (uint32_t)v.x);
    add_word(out, (uint32_t)v.y);
    add_word(out, (uint32_t)v.z);
}

// A vertex that no face uses may be anywhere, and is written as the origin.
void imported_write(const imported_shapes *shapes, buffer *out) {
    const lander_shape_pack *pack = &shapes->pack;
    buffer_add(out, MARK, MARK_SIZE);
    buffer_add(out, shapes->name, SHAPES_NAME_SIZE);
    add_word(out, shapes->checksum);
    add_word(out, pack->vertex_count);
    add_word(out, pack->face_count);
    for (const vec3 *v = pack->vertices; v < pack->vertices + pack->vertex_count; v++)
        add_vector(out, is_within_reach(*v) ? *v : (vec3){0, 0, 0});
    for (uint32_t i = 0; i < pack->face_count; i++) {
        const lander_face *face = &pack->faces_as_read[i];
        add_vector(out, face->normal);
        for (int corner = 0; corner < 3; corner++)
            add_word(out, face->corners[corner]);
        add_word(out, (uint32_t)(pack->owners[i] << 12 | face->red << 8 | face->green << 4 |
                                 face->blue));
    }
}

static bool read_pack(lander_shape_pack *pack, const uint8_t *cursor) {
    for (uint32_t i = 0; i < pack->vertex_count; i++, cursor += VERTEX_SIZE) {
        pack->vertices[i] = vector_at(cursor);
        if (!is_within_reach(pack->vertices[i]))
            return false;
    }
    for (uint32_t i = 0; i < pack->face_count; i++, cursor += FACE_SIZE) {
        uint32_t owner = word_read(cursor + 6 * WORD) >> 12;
        if (owner >= SHAPE_IDS || !face_at(cursor, 0, pack->vertex_count, &pack->faces_as_read[i]))
            return false;
        pack->owners[i] = (uint8_t)owner;
    }
    pack_gather(pack);
    return true;
}

imported_shapes *imported_read(slice bytes) {
    if (bytes.size < HEAD_SIZE || memcmp(bytes.start, MARK, MARK_SIZE) != 0)
        return NULL;
    const uint8_t *words = (const uint8_t *)bytes.start + MARK_SIZE + SHAPES_NAME_SIZE;
    uint32_t vertices = word_read(words + WORD);
    uint32_t faces = word_read(words + 2 * WORD);
    if (vertices > LANDER_MAX_VERTICES || faces == 0 || faces > LANDER_MAX_FACES ||
        bytes.size != HEAD_SIZE + vertices * VERTEX_SIZE + faces * FACE_SIZE)
        return NULL;
    imported_shapes *shapes = calloc(1, sizeof *shapes);
    if (!shapes)
        return NULL;
    memcpy(shapes->name, bytes.start + MARK_SIZE, SHAPES_NAME_SIZE - 1);
    shapes->checksum = word_read(words);
    lander_pack_clear(&shapes->pack);
    shapes->pack.vertex_count = vertices;
    shapes->pack.face_count = faces;
    if (read_pack(&shapes->pack, words + 3 * WORD))
        return shapes;
    free(shapes);
    return NULL;
}

void pack_copy(lander_shape_pack *copy, const lander_shape_pack *pack) {
    *copy = *pack;
    pack_gather(copy);
}

// Turning.

lander_shape_id pack_single_shape(const lander_shape_pack *pack) {
    for (uint32_t i = 1; i < pack->face_count; i++)
        if (pack->owners[i] != pack->owners[0])
            return LANDER_SHAPE_NONE;
    return (lander_shape_id)pack->owners[0];
}

// Of the three terms, one is a part of `v` or its opposite, and the others are 0.
static int32_t part_along(vec3 v, int32_t x, int32_t y, int32_t z) {
    int64_t sum = (int64_t)v.x * x + (int64_t)v.y * y + (int64_t)v.z * z;
    return sum > INT32_MAX ? INT32_MAX : (int32_t)sum;
}

static vec3 turned_by(const model_turn *turn, vec3 v) {
    const vec3 *to = turn->axes;
    return (vec3){part_along(v, to[0].x, to[1].x, to[2].x),
                  part_along(v, to[0].y, to[1].y, to[2].y),
                  part_along(v, to[0].z, to[1].z, to[2].z)};
}

bool turn_is_made(model_turn turn) {
    return memcmp(&turn, &NO_TURN, sizeof turn) != 0;
}

model_turn turn_further(model_turn turn, quarter_turn way) {
    static const model_turn QUARTERS[] = {
        [TURN_LEFT] = {{{0, 0, 1}, {0, 1, 0}, {-1, 0, 0}}},
        [TURN_RIGHT] = {{{0, 0, -1}, {0, 1, 0}, {1, 0, 0}}},
        [TIP_UP] = {{{0, -1, 0}, {1, 0, 0}, {0, 0, 1}}},
        [TIP_DOWN] = {{{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}}},
        [ROLL_LEFT] = {{{1, 0, 0}, {0, 0, -1}, {0, 1, 0}}},
        [ROLL_RIGHT] = {{{1, 0, 0}, {0, 0, 1}, {0, -1, 0}}},
    };
    for (int i = 0; i < 3; i++)
        turn.axes[i] = turned_by(&QUARTERS[way], turn.axes[i]);
    return turn;
}

typedef struct {
    vec3 low, high;
} vertex_box;

static vertex_box box_of(const lander_shape_pack *pack) {
    vertex_box box = {{REACH, REACH, REACH}, {-REACH, -REACH, -REACH}};
    for (uint32_t i = 0; i < 3 * pack->face_count; i++)
        box_take_in(&box.low, &box.high, pack->vertices[pack->faces_as_read[i / 3].corners[i % 3]]);
    return box;
}

// A shape stands on the middle of its base. A rock tumbles about its centre.
static vec3 anchor_of(vertex_box box, lander_shape_id id) {
    vec3 middle = vec_shrink(vec_add(box.low, box.high), 1);
    return (vec3){middle.x, id == LANDER_SHAPE_ROCK ? middle.y : box.high.y, middle.z};
}

// As much of `shift` as leaves the box within reach.
static vec3 shift_within_reach(vec3 shift, vertex_box box) {
    return (vec3){clamp32(shift.x, -REACH - box.low.x, REACH - box.high.x),
                  clamp32(shift.y, -REACH - box.low.y, REACH - box.high.y),
                  clamp32(shift.z, -REACH - box.low.z, REACH - box.high.z)};
}

void pack_turn(lander_shape_pack *turned, const lander_shape_pack *pack, model_turn turn) {
    pack_copy(turned, pack);
    if (!turn_is_made(turn))
        return;
    for (uint32_t i = 0; i < pack->vertex_count; i++)
        turned->vertices[i] = turned_by(&turn, pack->vertices[i]);
    for (uint32_t i = 0; i < pack->face_count; i++)
        turned->faces_as_read[i].normal = turned_by(&turn, pack->faces_as_read[i].normal);
    lander_shape_id id = pack_single_shape(pack);
    vertex_box box = box_of(turned);
    vec3 shift = shift_within_reach(vec_sub(anchor_of(box_of(pack), id), anchor_of(box, id)), box);
    for (uint32_t i = 0; i < pack->vertex_count; i++)
        turned->vertices[i] = vec_add(turned->vertices[i], shift);
    pack_sort_for_painting(turned);
}
