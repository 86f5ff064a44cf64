// Shapes that have been read from a player's file: as bytes to keep, and turned.
#ifndef LANDER_FORMATS_IMPORTED_H
#define LANDER_FORMATS_IMPORTED_H

#include <lander/shapes.h>

#include "base/buffer.h"
#include "base/error.h"
#include "maths/fixed.h"

enum { SHAPES_NAME_SIZE = 36 };

typedef struct {
    lander_shape_pack pack;
    uint32_t checksum;           // of the model's own file, by which it is known again
    char name[SHAPES_NAME_SIZE]; // the start of the file's
} imported_shapes;

// The bytes need none of the libraries that the file did. docs/stored-data.md has their layout.
void imported_write(const imported_shapes *shapes, buffer *out);

// The caller frees the result. NULL if the bytes are damaged, or memory has run out.
imported_shapes *imported_read(slice bytes);

// `copy` then points into itself.
void pack_copy(lander_shape_pack *copy, const lander_shape_pack *pack);

// The one shape that a pack has, or LANDER_SHAPE_NONE if it has several.
lander_shape_id pack_single_shape(const lander_shape_pack *pack);

// Any number of quarter turns, as the directions of length 1 that a model's own x, y and z are
// given.
typedef struct {
    vec3 axes[3];
} model_turn;

static const model_turn NO_TURN = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

// As a pilot would have them: x is ahead, y is down, and z is to the left.
typedef enum { TURN_LEFT, TURN_RIGHT, TIP_UP, TIP_DOWN, ROLL_LEFT, ROLL_RIGHT } quarter_turn;

bool turn_is_made(model_turn turn); // any but NO_TURN
model_turn turn_further(model_turn turn, quarter_turn way);

// Makes `turned` from a pack of a single shape, which keeps the middle of its base where it was.
void pack_turn(lander_shape_pack *turned, const lander_shape_pack *pack, model_turn turn);

#endif
