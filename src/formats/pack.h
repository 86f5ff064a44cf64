// A pack of shapes, and its readers that need no other memory: of OBJ and MTL files, and of the
// 1987 program.
#ifndef LANDER_FORMATS_PACK_H
#define LANDER_FORMATS_PACK_H

#include <lander/shapes.h>

#include "base/error.h"
#include "base/little_endian.h"
#include "render/mesh.h"

// Puts each shape's faces together, in their order, and points `pack->shapes` at them.
void pack_gather(lander_shape_pack *pack);

// `pack` may be NULL, which has none.
enemy_shape_set pack_enemies(const lander_shape_pack *pack);

// Vertices and faces as little-endian words, as the 1987 program has them.

enum {
    VERTEX_SIZE = 3 * WORD,
    FACE_SIZE = 7 * WORD, // a normal, three corners, and a colour in the low 12 bits
    REACH = LANDER_MAX_SHAPE_RADIUS * TILE,
};

bool is_within_reach(vec3 vertex);
vec3 vector_at(const uint8_t *cursor);

// Its corners count from the vertex `first`. False unless each is below `vertices`.
bool face_at(const uint8_t *cursor, uint32_t first, uint32_t vertices, lander_face *face);

// Knowing a copy of the 1987 program, which lander_pack_read_program reads.

enum { PACKED_PROGRAM_SIZE = 28703 }; // the !RunImage of the RISC OS applications disc

// Whole or damaged.
bool holds_shape_table(slice file);

#endif
