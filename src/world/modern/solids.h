// Solids, and how a body moves among them and over the land. Every solid is made of upright blocks,
// and the picture draws those very blocks.
#ifndef LANDER_WORLD_MODERN_SOLIDS_H
#define LANDER_WORLD_MODERN_SOLIDS_H

#include "world/modern/relief.h"

enum { MAX_BLOCKS = 400, MOST_FEATURE_BLOCKS = 7 };

typedef enum { MADE_OF_ROCK, MADE_OF_STONE, MADE_OF_IRON, MADE_OF_BRICK, MATERIALS } block_material;

typedef struct {
    vec3 middle, half;
    vec3 ahead;  // the direction of its own z
    fixed reach; // from its middle to a corner, seen from above
    block_material material;
    bool is_topped;      // another block covers its top
    bool is_crown;       // it is the highest of a stack or an arch, where grass or snow lies
    int32_t broken_from; // the step of a course from which it is gone, or 0 if it stays
    int32_t shutter;     // which feature it is, from 1, if it rises and falls
} solid_block;

typedef struct {
    int32_t count;
    solid_block all[MAX_BLOCKS];
} block_list;

// `bottom` and `top` are heights over the sea. A bearing is clockwise from z.
solid_block block_of(fixed x, fixed z, fixed width, fixed depth, fixed bottom, fixed top,
                     angle bearing);

// Returns how many it is made of, which is 0 if it is not a solid. A shutter is given as it is when
// up.
int feature_blocks(const feature *source, solid_block blocks[MOST_FEATURE_BLOCKS]);

// A cable, a mast or a spar.
static inline bool is_slender(const solid_block *solid) {
    const fixed most = TILES(0.3);
    return (solid->half.x < most) + (solid->half.y < most) + (solid->half.z < most) >= 2;
}

// How far a body reaches from its middle, to each side and up and down.
typedef struct {
    fixed side, height;
} body_size;

// Whether a place is over, in or under a block, or within `margin` of that.
bool block_covers(const solid_block *solid, vec3 place, fixed margin);

bool block_holds(const solid_block *solid, vec3 place, body_size size);

// The land, the air, and the standing blocks that are near some place.
typedef struct {
    const relief *land;
    vec3 wind; // a tick's travel. It is gathered as a calm
    int count;
    const solid_block *near[MAX_BLOCKS];
} surroundings;

// `step` is how many of the course's steps are met.
void surroundings_gather(surroundings *around, const relief *land, const block_list *blocks,
                         int32_t step, vec3 place, fixed reach);

// The y of the highest surface that is not above a place, and of the lowest that is. With nothing
// above, that is INT32_MIN.
fixed floor_under(const surroundings *around, vec3 place, fixed margin);
fixed roof_over(const surroundings *around, vec3 place, fixed margin);

bool is_blocked(const surroundings *around, vec3 place, body_size size);

bool is_on_cliff(const relief *land, vec3 place);

// The hardest thing that a body met in a step.
typedef struct {
    bool is_made;
    vec3 normal;              // away from it
    fixed impact;             // the speed at which the body came on
    const solid_block *solid; // NULL for the land or the sea
} contact;

// One step's travel. What the body meets takes away its speed that way, and gives back `bounce` of
// any that is over `gentle`. A body that is clear of everything stays so.
contact body_move(const surroundings *around, vec3 *position, vec3 *velocity, body_size size,
                  fixed gentle, int32_t bounce);

#endif
