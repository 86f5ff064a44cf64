#include "world/modern/solids.h"

// The blocks of each solid.

solid_block block_of(fixed x, fixed z, fixed width, fixed depth, fixed bottom, fixed top,
                     angle bearing) {
    vec3 half = {(fixed)((uint32_t)width / 2), max32(top - bottom, 0) / 2,
                 (fixed)((uint32_t)depth / 2)};
    return (solid_block){.middle = {x, MODERN_SEA - bottom - half.y, z},
                         .half = half,
                         .ahead = heading_direction(bearing - QUARTER_TURN),
                         .reach = level_size(half) + TILE / 16};
}

// The blocks of one solid, as they are put together about its middle.
typedef struct {
    fixed x, z;
    angle bearing;
    block_material material;
    solid_block *next;
} builder;

static solid_block *add(builder *site, fixed aside, fixed width, fixed depth, fixed bottom,
                        fixed top) {
    vec3 offset =
        vec_portion(to_the_right_of(heading_direction(site->bearing - QUARTER_TURN)), aside);
    *site->next = block_of(wrap_add(site->x, offset.x), wrap_add(site->z, offset.z), width, depth,
                           bottom, top, site->bearing);
    site->next->material = site->material;
    return site->next++;
}

// One on each side of a gap, and under whatever comes next.
static void add_pair(builder *site, fixed gap, fixed width, fixed depth, fixed bottom, fixed top) {
    for (int side = -1; side <= 1; side += 2)
        add(site, side * (gap + width) / 2, width, depth, bottom, top)->is_topped = true;
}

static void build_tower(builder *site, fixed width, fixed top) {
    fixed eaves = top - TILE / 2;
    add(site, 0, width, width, 0, eaves)->is_topped = true;
    add(site, 0, width + TILE, width + TILE, eaves, top)->material = MADE_OF_IRON;
}

// It narrows and twists, each in its own way.
static void build_stack(builder *site, fixed width, fixed top) {
    enum { TIERS = 4 };
    site->bearing = (angle)site->x * 13 + (angle)site->z * 29;
    for (int tier = 0; tier < TIERS; tier++, site->bearing += EIGHTH_TURN / 4)
        add(site, 0, width - width / 8 * tier, width - width / 8 * tier, top / TIERS * tier,
            top / TIERS * (tier + 1));
}

static void build_arch(builder *site, fixed span, fixed height) {
    fixed leg = 2 * TILE + span / 8;
    fixed shoulder = min32(span / 7, height / 3);
    add_pair(site, span, leg, leg, 0, height - shoulder);
    add_pair(site, span - 2 * shoulder, leg + shoulder, leg, height - shoulder, height);
    add(site, 0, span + 2 * leg, leg, height, height + leg / 3);
    add(site, 0, span + leg / 2, leg / 4 * 3, height + leg / 3, height + leg / 3 * 2);
}

static void build_bridge(builder *site, fixed span, fixed height) {
    const fixed pier = 2 * TILE;
    const fixed deck = height + TILES(0.75);
    add_pair(site, span, pier, 4 * TILE, 0, height);
    add(site, 0, span + 2 * pier, 4 * TILE, height, deck)->material = MADE_OF_IRON;
    for (int side = -1; side <= 1; side += 2)
        add(site, side * (span + pier) / 2, TILE, TILE, deck, deck + 3 * TILE)->material =
            MADE_OF_IRON;
}

static void build_tunnel(builder *site, fixed span, fixed length, fixed height) {
    const fixed wall = 2 * TILE;
    add_pair(site, span, wall, length, 0, height);
    add(site, 0, span + 2 * wall, length, height, height + wall);
}

int feature_blocks(const feature *source, solid_block blocks[MOST_FEATURE_BLOCKS]) {
    fixed n[FEATURE_NUMBERS];
    for (int i = 0; i < FEATURE_NUMBERS; i++)
        n[i] = from_thousandths(source->numbers[i]);
    bool is_natural = source->kind == FEATURE_STACK || source->kind == FEATURE_ARCH;
    builder site = {n[0], n[1], feature_bearing(source), is_natural ? MADE_OF_ROCK : MADE_OF_STONE,
                    blocks};
    switch (source->kind) {
    case FEATURE_BLOCK: add(&site, 0, n[2], n[3], n[4], n[5]); break;
    case FEATURE_TOWER: build_tower(&site, n[2], n[3]); break;
    case FEATURE_STACK: build_stack(&site, n[2], n[3]); break;
    case FEATURE_ARCH: build_arch(&site, n[2], n[3]); break;
    case FEATURE_BRIDGE: build_bridge(&site, n[2], n[3]); break;
    case FEATURE_TUNNEL: build_tunnel(&site, n[2], n[3], n[4]); break;
    case FEATURE_SHUTTER: add(&site, 0, n[2], TILE, 0, n[3])->material = MADE_OF_IRON; break;
    default: break;
    }
    if (is_natural)
        site.next[-1].is_crown = true;
    return (int)(site.next - blocks);
}

// What is where.

// Along the block's own axes. Halved, so that the far side of the world does not overflow.
static vec3 half_offset(const solid_block *solid, vec3 place) {
    vec3 offset = vec_shrink(vec_sub(place, solid->middle), 1);
    return (vec3){vec_along(offset, to_the_right_of(solid->ahead)), offset.y,
                  vec_along(offset, solid->ahead)};
}

static bool spans(fixed half_of_offset, fixed half_size, fixed margin) {
    return magnitude(half_of_offset) < (uint32_t)(half_size / 2 + margin / 2);
}

bool block_covers(const solid_block *solid, vec3 place, fixed margin) {
    vec3 offset = half_offset(solid, place);
    return spans(offset.x, solid->half.x, margin) && spans(offset.z, solid->half.z, margin);
}

static bool is_level_with(const solid_block *solid, fixed y, fixed margin) {
    return magnitude(wrap_sub(y, solid->middle.y)) < (uint32_t)(solid->half.y + margin);
}

bool block_holds(const solid_block *solid, vec3 place, body_size size) {
    return is_level_with(solid, place.y, size.height) && block_covers(solid, place, size.side);
}

void surroundings_gather(surroundings *around, const relief *land, const block_list *blocks,
                         int32_t step, vec3 place, fixed reach) {
    around->land = land;
    around->wind = (vec3){0, 0, 0};
    around->count = 0;
    for (const solid_block *solid = blocks->all; solid < blocks->all + blocks->count; solid++) {
        uint32_t furthest = (uint32_t)solid->reach + (uint32_t)reach;
        if (magnitude(wrap_sub(place.x, solid->middle.x)) < furthest &&
            magnitude(wrap_sub(place.z, solid->middle.z)) < furthest &&
            (solid->broken_from == 0 || step < solid->broken_from))
            around->near[around->count++] = solid;
    }
}

fixed floor_under(const surroundings *around, vec3 place, fixed margin) {
    fixed floor = relief_altitude(around->land, place.x, place.z);
    for (int i = 0; i < around->count; i++) {
        fixed top = around->near[i]->middle.y - around->near[i]->half.y;
        if (top >= place.y && top < floor && block_covers(around->near[i], place, margin))
            floor = top;
    }
    return floor;
}

fixed roof_over(const surroundings *around, vec3 place, fixed margin) {
    fixed roof = INT32_MIN;
    for (int i = 0; i < around->count; i++) {
        fixed bottom = around->near[i]->middle.y + around->near[i]->half.y;
        if (bottom <= place.y && bottom > roof && block_covers(around->near[i], place, margin))
            roof = bottom;
    }
    return roof;
}

// The land is felt for below the body's middle, and level with it on four sides. Gives the point
// that is deepest in it, and how deep, which is negative if all are clear.
static fixed depth_in_land(const relief *land, vec3 place, body_size size, vec3 *deepest) {
    const vec3 feelers[] = {{0, size.height, 0},
                            {size.side, 0, 0},
                            {-size.side, 0, 0},
                            {0, 0, size.side},
                            {0, 0, -size.side}};
    fixed most = INT32_MIN;
    for (size_t i = 0; i < sizeof feelers / sizeof *feelers; i++) {
        vec3 felt = vec_add(place, feelers[i]);
        fixed depth = wrap_sub(felt.y, relief_altitude(land, felt.x, felt.z));
        if (depth > most) {
            most = depth;
            *deepest = felt;
        }
    }
    return most;
}

bool is_blocked(const surroundings *around, vec3 place, body_size size) {
    for (int i = 0; i < around->count; i++)
        if (block_holds(around->near[i], place, size))
            return true;
    return depth_in_land(around->land, place, size, &(vec3){0}) > 0;
}

// Moving.

static vec3 land_normal(const relief *land, vec3 place) {
    const fixed step = TILE / 8;
    vec3 normal = {relief_altitude(land, wrap_add(place.x, step), place.z) -
                       relief_altitude(land, wrap_sub(place.x, step), place.z),
                   -2 * step,
                   relief_altitude(land, place.x, wrap_add(place.z, step)) -
                       relief_altitude(land, place.x, wrap_sub(place.z, step))};
    return vec_direction(normal, vec_size(normal));
}

static bool is_steep(vec3 normal) {
    return normal.y > -SHARE(0.6);
}

bool is_on_cliff(const relief *land, vec3 place) {
    return is_steep(land_normal(land, place));
}

// A cliff is a wall to what flies into it, and not a ramp.
static vec3 normal_met(const relief *land, vec3 place, vec3 travel) {
    vec3 normal = land_normal(land, place);
    vec3 level = {normal.x, 0, normal.z};
    return is_steep(normal) && vec_along(travel, level) < -TILE / 1024
               ? vec_direction(level, vec_size(level))
               : normal;
}

// Of the face beyond which `outside` lies.
static vec3 block_normal(const solid_block *solid, vec3 outside, body_size size) {
    vec3 offset = half_offset(solid, outside);
    if (!is_level_with(solid, outside.y, size.height))
        return (vec3){0, offset.y < 0 ? -ENTIRE : ENTIRE, 0};
    if (!spans(offset.z, solid->half.z, size.side))
        return vec_portion(solid->ahead, offset.z < 0 ? -ENTIRE : ENTIRE);
    return vec_portion(to_the_right_of(solid->ahead), offset.x < 0 ? -ENTIRE : ENTIRE);
}

// A body that is somehow in a thing already is let out of it.
static contact contact_between(const surroundings *around, vec3 start, vec3 end, body_size size) {
    for (int i = 0; i < around->count; i++) {
        const solid_block *solid = around->near[i];
        if (block_holds(solid, end, size) && !block_holds(solid, start, size))
            return (contact){true, block_normal(solid, start, size), .solid = solid};
    }
    vec3 deepest = end;
    fixed depth = depth_in_land(around->land, end, size, &deepest);
    if (depth <= 0 || depth < depth_in_land(around->land, start, size, &(vec3){0}))
        return (contact){0};
    return (contact){true, normal_met(around->land, deepest, vec_sub(end, start)), .solid = NULL};
}

contact body_move(const surroundings *around, vec3 *position, vec3 *velocity, body_size size,
                  fixed gentle, int32_t bounce) {
    enum { TRIES = 4 }; // a corner has three faces
    contact hardest = {0};
    vec3 nudge = {0, 0, 0};
    for (int i = 0; i < TRIES; i++) {
        vec3 end = vec_add(vec_add(*position, nudge), vec_portion(*velocity, ENTIRE / TICK_STEPS));
        contact met = contact_between(around, *position, end, size);
        if (!met.is_made) {
            *position = end;
            return hardest;
        }
        met.impact = max32(-vec_along(*velocity, met.normal), 0);
        fixed back = met.impact + (met.impact > gentle ? portion(met.impact, bounce) : 0);
        *velocity = vec_add(*velocity, vec_portion(met.normal, back));
        // Ground that curves would stop a body that only slid along it.
        nudge = vec_add(nudge, vec_portion(met.normal, i * vec_size(*velocity) / (8 * TICK_STEPS)));
        if (!hardest.is_made || met.impact > hardest.impact)
            hardest = met;
    }
    *velocity = vec_shrink(*velocity, 1);
    return hardest;
}
