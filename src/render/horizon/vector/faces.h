// From a figure's faces to the stencil. A lane is a face while they are set up, and a column of
// pixels while each is drawn.
#ifndef LANDER_RENDER_HORIZON_VECTOR_FACES_H
#define LANDER_RENDER_HORIZON_VECTOR_FACES_H

#include "render/horizon/vector/deliver.h"

typedef struct {
    floats x, y, z;
} points;

typedef struct {
    points corners[3], normal;
    pixels tint;
} faces;

typedef struct {
    ints at_origin, across, down;
} slants;

typedef struct {
    ints left, top, right, bottom;
    slants edges[3];
    pixels colour;
} triangles;

// The stencil runs down each group of columns in turn: LANES colours, then their weights.
INLINE uint32_t *stencil_at(band *of, int x, int y) {
    return &of->stencil[2 * (x * STENCIL_HEIGHT + y * LANES)];
}

INLINE points points_from(int32_t parts[3][LANES]) {
    return (points){to_floats((ints)load(parts[0])), to_floats((ints)load(parts[1])),
                    to_floats((ints)load(parts[2]))};
}

// Takes `count` faces, going back from `last`.
INLINE faces gather(const vec3 *vertices, const lander_face *last, int count) {
    int32_t vectors[4][3][LANES] = {0};
    pixel tints[LANES] = {0};
    for (int lane = 0; lane < count; lane++) {
        const lander_face *face = last - lane;
        for (int i = 0; i < 4; i++) {
            const vec3 *from = i < 3 ? &vertices[face->corners[i]] : &face->normal;
            vectors[i][0][lane] = from->x;
            vectors[i][1][lane] = from->y;
            vectors[i][2][lane] = from->z;
        }
        tints[lane] = (pixel)(face->red << 16 | face->green << 8 | face->blue);
    }
    return (faces){{points_from(vectors[0]), points_from(vectors[1]), points_from(vectors[2])},
                   points_from(vectors[3]),
                   load(tints)};
}

INLINE points turned(const pose *by, points p) {
    return (points){p.x * by->x.x + p.y * by->y.x + p.z * by->z.x,
                    p.x * by->x.y + p.y * by->y.y + p.z * by->z.y,
                    p.x * by->x.z + p.y * by->y.z + p.z * by->z.z};
}

INLINE ints clamped(floats values, float low, float high) {
    return to_ints(least(most(values, all(low)), all(high)));
}

INLINE pixels lit(const cutting *cut, pixels tint, points normal) {
    floats light = most(3 - (8 * normal.y + 0.8F * normal.x) * PER_NORMAL, all(0));
    pixels colour = {0};
    for (int shift = 0; shift <= 16; shift += 8) {
        floats level = least(to_floats((ints)(tint >> shift & UINT8_MAX)) + light, all(15));
        colour |= (pixels)to_ints(level * cut->brightness) << shift;
    }
    return added(colour, cut->haze + (pixels){0});
}

INLINE slants edges_between(points from, points to, floats inwards, const cutting *cut) {
    floats across = from.y - to.y;
    floats down = to.x - from.x;
    floats unit = inwards / most(most(absolute(across), absolute(down)), all(SLIVER));
    across *= unit;
    down *= unit;
    floats at_corner =
        (0.5F + cut->spread) * UNIT + across * (0.5F - from.x) + down * (0.5F - from.y);
    slants edges = {clamped(at_corner, -FAR_OUTSIDE, FAR_OUTSIDE), to_ints(across), to_ints(down)};
    edges.at_origin += edges.across * cut->part.left + edges.down * cut->part.top;
    return edges;
}

INLINE void find_areas(triangles *made, const points p[3], const cutting *cut) {
    float left = (float)cut->part.left, right = (float)cut->part.right;
    float top = (float)cut->part.top, bottom = (float)cut->part.bottom;
    float margin = cutting_margin(cut);
    made->left =
        clamped(least(least(p[0].x, p[1].x), p[2].x) - margin, left, right) - cut->part.left;
    made->top = clamped(least(least(p[0].y, p[1].y), p[2].y) - margin, top, bottom) - cut->part.top;
    made->right =
        clamped(most(most(p[0].x, p[1].x), p[2].x) + (margin + 1), left, right) - cut->part.left;
    made->bottom =
        clamped(most(most(p[0].y, p[1].y), p[2].y) + (margin + 1), top, bottom) - cut->part.top;
}

// A face that does not show gets an empty area.
INLINE void set_up(triangles *made, faces from, const cutting *cut) {
    point origin = cut->stance.origin;
    ints shows = all_int(-1);
    if (cut->turns) {
        from.normal = turned(&cut->stance, from.normal);
        shows = from.normal.x * origin.x + from.normal.y * origin.y + from.normal.z * origin.z < 0;
    }
    points p[3];
    for (int i = 0; i < 3; i++) {
        points offset = turned(&cut->stance, from.corners[i]);
        floats depth = origin.z + offset.z * PER_TILE;
        floats scale = cut->focal / most(depth, all(NEAREST_VERTEX));
        shows &= depth >= NEAREST_VERTEX;
        p[i].x = cut->centre_x + (origin.x + offset.x * PER_TILE) * scale;
        p[i].y = cut->horizon + (origin.y + offset.y * PER_TILE) * scale;
    }
    floats twice_area =
        (p[1].x - p[0].x) * (p[2].y - p[0].y) - (p[1].y - p[0].y) * (p[2].x - p[0].x);
    floats inwards =
        (floats)choose(twice_area > 0, (ints)all(UNIT / cut->blur), (ints)all(-UNIT / cut->blur));
    for (int i = 0; i < 3; i++)
        made->edges[i] = edges_between(p[i], p[(i + 1) % 3], inwards, cut);
    find_areas(made, p, cut);
    made->bottom &= shows & (absolute(twice_area) >= SLIVER) & (made->left < made->right);
    made->colour = lit(cut, from.tint, from.normal);
}

// The triangles in the columns from `x`, less the rows in which those are all outside an edge.
INLINE triangles narrowed(const triangles *whole, int x) {
    triangles part = *whole;
    floats top = to_floats(part.top);
    floats bottom = to_floats(part.bottom & (part.left < x + LANES) & (part.right > x));
    for (int i = 0; i < 3; i++) {
        slants *edge = &part.edges[i];
        edge->at_origin += edge->across * x;
        ints best = edge->at_origin + (edge->across & (edge->across > 0)) * (LANES - 1);
        floats crossing = to_floats(-best) / to_floats(edge->down - (edge->down == 0));
        top = most(top, (floats)((ints)crossing & (edge->down >= 0)));
        bottom =
            least(bottom, (floats)choose(edge->down < 0, (ints)(crossing + 1.5F), (ints)bottom));
    }
    part.top = clamped(top, 0, STENCIL_HEIGHT);
    part.bottom = clamped(bottom, 0, STENCIL_HEIGHT);
    for (int i = 0; i < 3; i++)
        part.edges[i].at_origin += part.edges[i].down * part.top;
    return part;
}

INLINE void draw_columns(band *to, const triangles *part, int face, int x) {
    ints weights[3], down[3];
    for (int i = 0; i < 3; i++) {
        weights[i] = part->edges[i].at_origin[face] + part->edges[i].across[face] * lane_numbers();
        down[i] = all_int(part->edges[i].down[face]);
    }
    ints columns = x + lane_numbers();
    ints inside = (columns >= part->left[face]) & (columns < part->right[face]);
    weights[0] = choose(inside, weights[0], all_int(INT32_MIN / 2));
    tones colour = all_tones(part->colour[face]);
    uint32_t *end = stencil_at(to, x, part->bottom[face]);
    for (uint32_t *at = stencil_at(to, x, part->top[face]); at < end; at += 2 * LANES) {
        two_weights two = weights_of(weights[0], weights[1]);
        pairs share =
            weighed(weighed(two.first, two.second), weights_of(weights[2], weights[2]).first);
        pairs taken = (pairs)load(at + LANES);
        share = least_pair(share, FULL - taken);
        store(at + LANES, (pixels)(taken + share));
        add_to(at, colour, share);
        for (int i = 0; i < 3; i++)
            weights[i] += down[i];
    }
}

INLINE void draw_triangles(band *to, const triangles *whole, int width) {
    for (int x = 0; x < width; x += LANES) {
        triangles part = narrowed(whole, x);
        range rows = range_of(part.top, part.bottom, part.top < part.bottom);
        to->stencil_rows[x].headroom =
            max32(to->stencil_rows[x].headroom, STENCIL_HEIGHT - rows.least);
        to->stencil_rows[x].bottom = max32(to->stencil_rows[x].bottom, rows.most);
        for (uint32_t rest = lanes_less(part.top, part.bottom); rest; rest &= rest - 1) {
            draw_columns(to, &part, __builtin_ctz(rest), x);
            trickle(to);
        }
    }
}

static TARGET void draw_faces(band *to, const cutting *cut) {
    const lander_shape *shape = cut->shape;
    for (int rest = (int)shape->face_count; rest > 0; rest -= LANES) {
        triangles made;
        set_up(&made, gather(shape->vertices, &shape->faces[rest - 1], min32(rest, LANES)), cut);
        draw_triangles(to, &made, cut->part.right - cut->part.left);
    }
}

#endif
