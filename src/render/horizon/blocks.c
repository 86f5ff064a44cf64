// Blocks. Each face that shows is cut into panels, small by the eye and larger further off. Every
// panel is a sprite of its own, so a ship sorts between them, and hills hide the right ones.
#include "render/horizon/figures.h"

static const float CELL = 2;             // about the side of the smallest panel
static const float PATCHWORK_UNTIL = 48; // further off, panels join and so must be of one shade
static const float BOUNCED = 0.22F;      // of the sunlight, which warms what is in shade
static const float SEAMLESS = 0.5F;      // pixels of bleed
static const float FURTHEST_WINDOW = 130;
static const float FURTHEST_SHADOW = 70;
// Half a world away a block goes round to the other side, so it fades before that can part an arch.
static const float LAST_SEEN = 122;
static const float NEAREST_PLATE = 0.01F;
static const float LEAST_HEIGHT = 0.01F; // of a wall's edge, which needs some to have a direction

// A panel sorts this far behind its furthest corner, so that what stands on it is drawn after it.
// An underside goes further still, behind the walls that hold it up, and so does a wall whose roof
// is seen from above. A wall that may stand on another block comes forward, over that one's top.
static const float BEHIND = 1.2F, ON_ANOTHER = -1.1F;

static const float GHOST = 0.28F; // the opacity of what would hide the ship
static const float TORN = 0.35F;  // the share of rags that is slits, each too narrow for a ship

static const rgb SHADOW = {2, 6, 16};
static const rgb GLASS = {36, 56, 88}, LAMPLIGHT = {255, 214, 120};

// A wall is a rim, then courses, then a foot. Courses count from the sea, so that those of
// neighbouring blocks line up.
typedef struct {
    float rim, course, foot; // in tiles
    float roughness;         // how far the corners of its patches stray
    float patchwork;         // how much their shades differ
    flat inset;              // of a stone or a window: half its width in cells, and half its height
} wall_pattern;

static const wall_pattern PATTERNS[FACING_KINDS] = {
    [FACING_METAL] = {0.12F, 256, 0.4F, 0, 0.14F, {0.42F, 0}},
    [FACING_ROCK] = {0.55F, 1.2F, 0.8F, 0.95F, 0.32F, {0, 0}},
    [FACING_MASONRY] = {0.3F, 0.7F, 0.6F, 0, 0, {0.3F, 0.35F}},
    [FACING_WINDOWS] = {0.35F, 1.8F, 0.6F, 0, 0.06F, {0.18F, 0.5F}},
    [FACING_HULL] = {0.5F, 1.4F, 0.8F, 0, 0.25F, {0.1F, 0.2F}},
    [FACING_RUST] = {0.35F, 1.1F, 0.6F, 0.3F, 0.4F, {0.1F, 0.18F}},
    [FACING_RAGS] = {0.3F, 0.45F, 0.4F, 0.6F, 0.3F, {0, 0}},
    [FACING_BRICK] = {0.45F, 1.3F, 0.3F, 0, 0.3F, {0.13F, 0.38F}},
    [FACING_CABIN] = {0.1F, 256, 0.4F, 0, 0, {0.42F, 0}},
};

enum { MOST_CORNERS = 10, MOST_WAITING = 24, MOST_SHADOW_FACES = 256 };

// Past this many sprites a wall is all one course, which leaves room for the other walls.
enum { MOST_PATTERNED = MAX_SPRITES / 2 };

typedef struct {
    point corner, steps[2]; // each step is one cell, but a wall has only one from top to bottom
    int cells;              // along the first
    const block_look *look;
    rgb light;
    uint32_t seed;
    float setback; // by which it sorts further behind
    float obstruction;
    bool is_upright, is_shadow;
} block_face;

// Some of a face's cells.
typedef struct {
    int first[2], count[2];
} panel;

typedef struct {
    point corners[MOST_CORNERS];
    int count;
} polygon;

// Keeps the part that lies at least `least` along `way`.
static void clip(polygon *shape, point way, float least) {
    polygon whole = *shape;
    shape->count = 0;
    for (int i = 0; i < whole.count && shape->count < MOST_CORNERS - 1; i++) {
        point here = whole.corners[i];
        point next = whole.corners[(i + 1) % whole.count];
        float inside = point_dot(here, way) - least;
        float next_inside = point_dot(next, way) - least;
        if (inside >= 0)
            shape->corners[shape->count++] = here;
        if ((inside >= 0) != (next_inside >= 0))
            shape->corners[shape->count++] =
                point_along(here, point_sub(next, here), inside / (inside - next_inside));
    }
}

// It may follow the ground, and so not be flat. What is in front of the eye is added as a fan.
static void add_shade(figure_builder *builder, polygon *seen) {
    clip(seen, (point){0, 0, 1}, NEAREST_VERTEX);
    point *spots = seen->corners;
    for (int i = 0; i < seen->count; i++) {
        lander_spot spot = lens_project(&builder->frame->land.view.lens, spots[i]);
        spots[i] = (point){spot.x, spot.y, 0};
        if (i >= 2)
            figure_add(builder, &spots[0], &spots[i - 1], &spots[i], rgb16_from(SHADOW));
    }
}

// Of the part that is in front of the eye. A wider area would not do: seen edge on, a panel's soft
// edges overlap all along their line, far past its corners.
static pixel_area area_round(const camera_lens *lens, const point seen[4]) {
    polygon ahead = {{seen[0], seen[1], seen[2], seen[3]}, 4};
    if (lesser(lesser(seen[0].z, seen[1].z), lesser(seen[2].z, seen[3].z)) < NEAREST_PLATE)
        clip(&ahead, (point){0, 0, 1}, NEAREST_PLATE);
    flat low = {INFINITY, INFINITY};
    flat high = {-INFINITY, -INFINITY};
    for (int i = 0; i < ahead.count; i++) {
        lander_spot spot = lens_project(lens, ahead.corners[i]);
        low = (flat){lesser(low.x, spot.x), lesser(low.z, spot.y)};
        high = (flat){greater(high.x, spot.x), greater(high.z, spot.y)};
    }
    return canvas_area(lens, low.x, low.z, high.x, high.z);
}

// An edge and the eye lie in a plane, and a pixel is inside if its ray is on the panel's side of
// that. So nothing need be clipped. Each edge is `bleed` pixels further out, lest a seam show.
static void add_plate(frame_plan *frame, const point seen[4], rgb colour, float bleed,
                      const placing *where) {
    const camera_lens *lens = &frame->land.view.lens;
    pixel_area area = area_round(lens, seen);
    sprite *added = sprites_add(&frame->sprites, area, where);
    if (!added)
        return;
    added->kind = SPRITE_PLATE;
    added->plate = (plate){(int16_t)area.left, (int16_t)area.top, .colour = rgb16_from(colour)};
    point ray = {(float)area.left + 0.5F - lens->centre_x, (float)area.top + 0.5F - lens->horizon,
                 lens->focal};
    point facing = point_cross(point_sub(seen[2], seen[0]), point_sub(seen[3], seen[1]));
    float inwards = point_dot(facing, seen[0]) > 0 ? EDGE_WHOLE : -EDGE_WHOLE;
    for (int i = 0; i < 4; i++) {
        point normal = point_cross(seen[i], point_sub(seen[(i + 1) % 4], seen[i]));
        normal = point_times(normal,
                             inwards / greater(greater(fabsf(normal.x), fabsf(normal.y)), 1e-3F));
        float corner =
            clamp(point_dot(normal, ray) + (0.5F + bleed) * EDGE_WHOLE, -FAR_OUTSIDE, FAR_OUTSIDE);
        added->plate.edges[i] =
            (edge_function){(int32_t)corner, (int32_t)normal.x, (int32_t)normal.y};
    }
}

static point point_on(const block_face *face, float across, float down) {
    return point_along(point_along(face->corner, face->steps[0], across), face->steps[1], down);
}

static point corner_of(const block_face *face, panel part, int corner) {
    return point_on(face, (float)(part.first[0] + (corner == 1 || corner == 2) * part.count[0]),
                    (float)(part.first[1] + (corner >= 2) * part.count[1]));
}

// What all the plates of one panel share.
typedef struct {
    frame_plan *frame;
    const block_face *face;
    const wall_pattern *pattern;
    placing where;
    rgb haze;
    float clarity, distance;
    float detail; // falls from 1 to 0 before panels join
} painter;

static float detail_at(point place) {
    return smoothstep(PATCHWORK_UNTIL, 0.6F * PATCHWORK_UNTIL,
                      flat_length((flat){place.x, place.z}));
}

static uint32_t dice_at(const block_face *face, int cell, int row) {
    return scramble(face->seed + (uint32_t)(cell + 97 * row));
}

static rgb seen_colour(const painter *brush, rgb own, float shade) {
    return rgb_mix(brush->haze, rgb_times(rgb_lit(own, brush->face->light), shade), brush->clarity);
}

static float patch_shade(const painter *brush, float contrast, int cell, int row) {
    return 1 + contrast * brush->detail * (chance(dice_at(brush->face, cell, row), 0) - 0.5F);
}

// An upright line on a wall, with the y of all that crosses it.
typedef struct {
    point top;
    float across; // in cells
    float rim, foot, bottom;
    float roughness;
} wall_edge;

// From -1/2 to 1/2 across and down. It runs straight from each cell's side to the next.
static flat stray_at(const block_face *face, float across, int row) {
    int cell = (int)across;
    flat sum = {0, 0};
    for (int side = 0; side < 2; side++) {
        uint32_t dice = dice_at(face, cell + side, row);
        if ((cell + side) % face->cells > 0) // so that strata meet at a corner
            sum = flat_add(sum, flat_scale((flat){chance(dice, 1) - 0.5F, chance(dice, 2) - 0.5F},
                                           1 - fabsf(across - (float)(cell + side))));
    }
    return sum;
}

static wall_edge edge_at(const painter *brush, float across) {
    const block_face *face = brush->face;
    wall_edge edge = {point_on(face, across, 0), .across = across};
    edge.roughness = brush->pattern->roughness * detail_at(edge.top);
    flat stray = flat_scale(stray_at(face, across, -1), 2 * edge.roughness);
    float ground = view_ground(&brush->frame->land.view, edge.top).y;
    edge.bottom = clamp(ground, edge.top.y, edge.top.y + face->steps[1].y);
    edge.rim = lesser(edge.top.y + (face->look->rim ? brush->pattern->rim * (1 + stray.x) : 0),
                      edge.bottom);
    edge.foot = clamp(ground - brush->pattern->foot * (1 + 0.5F * stray.z), edge.rim, edge.bottom);
    return edge;
}

static point point_at(const wall_edge *edge, float y) {
    return (point){edge->top.x, y, edge->top.z};
}

// Where the underside of a stratum crosses one edge of a panel. Strata bend to meet a slope.
static point rough_joint(const painter *brush, const wall_edge *edge, int row, float y) {
    flat stray = flat_scale(stray_at(brush->face, edge->across, row), edge->roughness);
    y = clamp(y + stray.z, edge->rim, edge->foot);
    float freedom = saturate(lesser(y - edge->rim, edge->foot - y));
    return point_along(point_at(edge, y), brush->face->steps[0], 0.5F * stray.x * freedom);
}

// A course stays level, and ends where it runs into the foot.
static point level_joint(const wall_edge *edge, const wall_edge *other, float y) {
    point foot = point_at(edge, edge->foot);
    if (y <= edge->foot || other->foot <= edge->foot)
        return point_at(edge, clamp(y, edge->rim, edge->foot));
    return point_along(foot, point_sub(point_at(other, other->foot), foot),
                       lesser((y - edge->foot) / (other->foot - edge->foot), 1));
}

// Paints from the first two corners down to the others, which then take their place.
static void add_strip(const painter *brush, point upper[2], point left, point right, rgb colour) {
    if (left.y - upper[0].y + right.y - upper[1].y < LEAST_HEIGHT)
        return;
    point seen[4] = {upper[0], upper[1], right, left};
    for (int i = 0; i < 4; i++) {
        seen[i].y += i < 2 ? 0 : LEAST_HEIGHT;
        seen[i] = view_point(&brush->frame->land.view, seen[i]);
    }
    add_plate(brush->frame, seen, colour, SEAMLESS, &brush->where);
    upper[0] = left;
    upper[1] = right;
}

static rgb inset_colour(const painter *brush, rgb wall, float luck) {
    facing_kind facing = brush->face->look->facing;
    if (facing < FACING_WINDOWS)
        return seen_colour(brush, wall, facing == FACING_METAL ? 0.66F : mix(0.78F, 1.14F, luck));
    if (luck < brush->frame->land.sky.day->lamps)
        return rgb_mix(brush->haze, LAMPLIGHT, sqrtf(brush->clarity));
    return seen_colour(brush, GLASS, 0.6F + luck);
}

// The stones, windows or recesses of one course, if there is room for them between rim and foot.
static void add_insets(const painter *brush, const wall_edge edges[2], int row, rgb wall) {
    const block_face *face = brush->face;
    const viewpoint *view = &brush->frame->land.view;
    facing_kind facing = face->look->facing;
    float top = greater(edges[0].rim, edges[1].rim);
    float bottom = lesser(edges[0].foot, edges[1].foot);
    flat half = brush->pattern->inset;
    float y = view->sea_level - ((float)row + 0.5F) * brush->pattern->course;
    if (half.z == 0) { // it fills the wall
        y = (top + bottom) / 2;
        half.z = (bottom - top) / 2 - brush->pattern->rim;
    }
    placing where = brush->where;
    where.opacity *= facing >= FACING_WINDOWS
                         ? smoothstep(FURTHEST_WINDOW, 0.7F * FURTHEST_WINDOW, brush->distance)
                         : brush->detail;
    if (half.z <= 0 || is_too_faint(where.opacity) || y - half.z < top || y + half.z > bottom)
        return;
    for (int cell = round_up(edges[0].across - 0.5F); (float)cell + 0.5F < edges[1].across;
         cell++) {
        float middle = (float)cell + (facing != FACING_MASONRY ? 0.5F
                                      : row % 2                ? half.x
                                                               : 1 - half.x);
        rgb colour = inset_colour(brush, wall, chance(dice_at(face, cell, row), 3));
        point seen[4];
        for (int i = 0; i < 4; i++) {
            point corner = point_on(face, middle + (i == 1 || i == 2 ? half.x : -half.x), 0);
            corner.y = y + (i < 2 ? -half.z : half.z);
            seen[i] = view_point(view, corner);
        }
        add_plate(brush->frame, seen, colour, 0, &where);
    }
}

static void add_courses(const painter *brush, float start, float end) {
    const block_look *look = brush->face->look;
    const wall_pattern *pattern = brush->pattern;
    const wall_edge edges[2] = {edge_at(brush, start), edge_at(brush, end)};
    float sea = brush->frame->land.view.sea_level;
    int cell = (int)start;
    point upper[2] = {edges[0].top, edges[1].top};
    add_strip(
        brush, upper, point_at(&edges[0], edges[0].rim), point_at(&edges[1], edges[1].rim),
        seen_colour(brush, rgb_from(look->rim), patch_shade(brush, pattern->patchwork, cell, -1)));
    int lowest = round_down((sea - greater(edges[0].foot, edges[1].foot) - pattern->roughness / 2) /
                            pattern->course);
    int highest = round_down((sea - upper[0].y + pattern->roughness / 2) / pattern->course);
    if (brush->frame->sprites.count > MOST_PATTERNED)
        highest = lowest;
    // A wall of one colour is painted whole, before its windows.
    bool is_plain = look->wall == look->layer && pattern->roughness == 0;
    for (int row = highest; row >= lowest; row--) {
        float luck = chance(dice_at(brush->face, cell, row), 3);
        float layered = 0.25F * (float)(row & 1) + 0.75F * chance(scramble((uint32_t)row), 0);
        if (look->facing == FACING_RUST) // it takes each plate by itself
            layered = mix(layered, luck, brush->detail);
        rgb own = rgb_mix(rgb_from(look->wall), rgb_from(look->layer), layered);
        // Less of the sky reaches the bottom of a wall.
        own = rgb_times(own, mix(0.88F, 1, saturate((float)row * pattern->course / 7)));
        rgb colour = seen_colour(brush, own, patch_shade(brush, pattern->patchwork, cell, row));
        float y = sea - (float)(is_plain ? lowest : row) * pattern->course;
        if (pattern->roughness > 0) {
            point left = rough_joint(brush, &edges[0], row, y);
            point right = rough_joint(brush, &edges[1], row, y);
            if (look->facing == FACING_RAGS && luck < TORN) {
                upper[0] = left;
                upper[1] = right;
            }
            add_strip(brush, upper, left, right, colour);
            if (look->facing == FACING_RUST && luck > TORN)
                add_insets(brush, edges, row, own);
            continue;
        }
        // One that the foot cuts into has five corners, and so takes two plates.
        for (int part = 0; part < 2 && (!is_plain || row == highest); part++) {
            float end_y = part ? y : lesser(y, lesser(edges[0].foot, edges[1].foot));
            add_strip(brush, upper, level_joint(&edges[0], &edges[1], end_y),
                      level_joint(&edges[1], &edges[0], end_y), colour);
        }
        add_insets(brush, edges, row, own);
    }
    for (int side = 0; side < 2; side++)
        upper[side] = point_at(&edges[side], edges[side].foot);
    add_strip(brush, upper, point_at(&edges[0], edges[0].bottom),
              point_at(&edges[1], edges[1].bottom),
              seen_colour(brush, rgb_from(look->foot), patch_shade(brush, 0.3F, cell, -2)));
}

// A wall stops at the ground. Where a slope crosses its top or its bottom it is cut upright, which
// leaves at most two pieces that show.
static void add_wall(const painter *brush, panel part) {
    const block_face *face = brush->face;
    const viewpoint *view = &brush->frame->land.view;
    float room = view_ground(view, corner_of(face, part, 0)).y - face->corner.y; // below its top
    float gain = view_ground(view, corner_of(face, part, 1)).y - face->corner.y - room;
    float cuts[4] = {0, 0, 1, 1};
    if (fabsf(gain) > LEAST_HEIGHT) {
        cuts[1 + (gain < 0)] = saturate(-room / gain);
        cuts[2 - (gain < 0)] = saturate((face->steps[1].y - room) / gain);
    }
    for (const float *cut = cuts; cut < cuts + 3; cut++)
        if (cut[1] - cut[0] >= 0.001F && room + gain * (cut[0] + cut[1]) / 2 > 0)
            add_courses(brush, (float)part.first[0] + cut[0] * (float)part.count[0],
                        (float)part.first[0] + cut[1] * (float)part.count[0]);
}

// Only the part of an obstruction that is nearer than the ship fades, since the rest can be hit.
static float opacity_at(const frame_plan *frame, const block_face *face, float depth) {
    float ship = frame->focus.depth;
    return 1 - face->obstruction * smoothstep(ship + CELL, ship, depth) *
                   mix(1, 1 - GHOST, smoothstep(0, 2 * CELL, depth));
}

static void add_panel(frame_plan *frame, const block_face *face, panel part, point middle,
                      float radius) {
    const viewpoint *view = &frame->land.view;
    polygon seen = {.count = 4};
    bool shows = false;
    float furthest = 0;
    float highest = INFINITY, lowest = -INFINITY; // of the ground
    for (int i = 0; i < 4; i++) {
        point corner = corner_of(face, part, i);
        float ground = view_ground(view, corner).y;
        corner.y = face->is_shadow ? ground : corner.y;
        highest = lesser(highest, ground);
        lowest = greater(lowest, ground);
        shows |= corner.y < ground + LEAST_HEIGHT;
        seen.corners[i] = view_point(view, corner);
        furthest = greater(furthest, seen.corners[i].z);
    }
    if (!shows || furthest < NEAREST_VERTEX)
        return;
    placing where = {
        {middle.x, middle.z}, 0.6F * radius, furthest + BEHIND + face->setback, .opacity = 1};
    if (face->is_shadow) {
        where.depth = ON_THE_GROUND;
        where.opacity =
            0.2F * smoothstep(FURTHEST_SHADOW, 0.6F * FURTHEST_SHADOW, point_length(middle));
        if (lowest - highest < LEAST_HEIGHT) { // a plate is quicker, but must be flat
            add_plate(frame, seen.corners, SHADOW, 0, &where);
            return;
        }
        figure_builder builder;
        figure_begin(&builder, frame);
        add_shade(&builder, &seen);
        figure_end(&builder, &where);
        return;
    }
    point seen_middle = view_point(view, middle);
    float clarity = view_clarity(view, (point){seen_middle.x, 0, greater(seen_middle.z, 0)});
    where.opacity =
        smoothstep(0, 0.05F, clarity) *
        smoothstep(LAST_SEEN, 0.85F * LAST_SEEN, greater(fabsf(middle.x), fabsf(middle.z))) *
        opacity_at(frame, face, seen_middle.z);
    const painter brush = {frame,
                           face,
                           &PATTERNS[face->look->facing],
                           where,
                           sky_haze(&frame->land.sky, middle),
                           clarity,
                           point_length(middle),
                           detail_at(middle)};
    if (face->is_upright)
        add_wall(&brush, part);
    else
        add_plate(frame, seen.corners,
                  seen_colour(&brush, rgb_from(middle.y > 0 ? face->look->top : face->look->layer),
                              patch_shade(&brush, 0.22F, part.first[0], part.first[1])),
                  SEAMLESS, &where);
}

// Panels are halved until they are small for their distance.
static void add_face(frame_plan *frame, block_face face) {
    const viewpoint *view = &frame->land.view;
    panel waiting[MOST_WAITING] = {{.first = {0, 0}}};
    float sizes[2];
    for (int i = 0; i < 2; i++) {
        float length = point_length(face.steps[i]);
        waiting[0].count[i] =
            i == 1 && face.is_upright ? 1 : max32(round_down(length / CELL + 0.5F), 1);
        face.steps[i] = point_times(face.steps[i], 1 / (float)waiting[0].count[i]);
        sizes[i] = length / (float)waiting[0].count[i];
    }
    face.cells = waiting[0].count[0];
    for (int count = 1; count > 0;) {
        panel part = waiting[--count];
        flat size = {sizes[0] * (float)part.count[0], sizes[1] * (float)part.count[1]};
        point middle = point_on(&face, (float)part.first[0] + (float)part.count[0] / 2,
                                (float)part.first[1] + (float)part.count[1] / 2);
        size.z = face.is_upright ? 0 : size.z; // the view's depth takes no account of height
        float radius = greater(flat_length(size), CELL) / 2;
        float distance = flat_length((flat){middle.x, middle.z}) - radius;
        if (is_out_of_sight(&view->lens, lens_turn(&view->lens, middle), radius) ||
            distance > (face.is_shadow ? FURTHEST_SHADOW : view->far))
            continue;
        int axis = part.count[1] > part.count[0];
        if (part.count[axis] == 1 ||
            (distance > PATCHWORK_UNTIL && greater(size.x, size.z) < distance / 9)) {
            add_panel(frame, &face, part, middle, radius);
            continue;
        }
        panel other = part;
        part.count[axis] /= 2;
        other.first[axis] += part.count[axis];
        other.count[axis] -= part.count[axis];
        waiting[count++] = part;
        waiting[count++] = other;
    }
}

// `out` leads from the block's middle to the face's, and the others from there to two of its edges.
static block_face face_of(const scene_block *solid, point out, point across, point down) {
    point corner = point_sub(point_sub(point_along(solid->middle, out, 1), across), down);
    return (block_face){corner,
                        {point_times(across, 2), point_times(down, 2)},
                        .setback = out.y > 0 ? CELL : 0,
                        .is_upright = down.y > 0};
}

// The four walls are ranked by how squarely they face the sun, and each rank has its own share of
// the sky. So two that meet never have the same shade, even if the sun is on neither.
static rgb light_on_face(const lighting *light, point normal) {
    float sun = point_dot(normal, light->sunwards);
    float aside = normal.z * light->sunwards.x - normal.x * light->sunwards.z;
    float sky = normal.y != 0 ? 1 - 0.25F * normal.y
                              : 1.25F + copysignf(fabsf(sun) > fabsf(aside) ? 0.24F : 0.08F, sun);
    return rgb_add(rgb_times(light->sun, 0.42F * greater(sun, 0) + BOUNCED),
                   rgb_times(light->sky, sky - BOUNCED));
}

void add_block(frame_plan *frame, const scene_block *solid) {
    const viewpoint *view = &frame->land.view;
    if (is_out_of_sight(&view->lens, lens_turn(&view->lens, solid->middle),
                        point_length(solid->half)))
        return;
    const point axes[3] = {{solid->ahead.z * solid->half.x, 0, -solid->ahead.x * solid->half.x},
                           {solid->ahead.x * solid->half.z, 0, solid->ahead.z * solid->half.z},
                           {0, solid->half.y, 0}};
    float bottom = solid->middle.y + solid->half.y;
    for (int side = 0; side < 6; side++) {
        int axis = side / 2;
        point out = point_times(axes[axis], side % 2 ? 1 : -1);
        bool is_top = out.y < 0;
        if (point_dot(point_along(solid->middle, out, 1), out) >= 0 ||
            (is_top && (solid->is_topped || !solid->look.top)))
            continue;
        block_face face = axis == 2 ? face_of(solid, out, axes[0], axes[1])
                                    : face_of(solid, out, axes[1 - axis], axes[2]);
        face.look = &solid->look;
        face.obstruction = solid->obstruction;
        face.light = light_on_face(&frame->light, point_unit(out));
        float buried = face.is_upright ? solid->buried[side] : 0;
        face.steps[1].y -= buried;
        if (face.is_upright && face.steps[1].y < LEAST_HEIGHT)
            continue;
        if (face.is_upright && solid->is_topped && face.corner.y > 0)
            face.setback = CELL;
        else if (face.is_upright && bottom - buried > 0 &&
                 bottom - buried < view->sea_level - LEAST_HEIGHT)
            face.setback = ON_ANOTHER;
        face.seed = 7919 * (uint32_t)side + (uint32_t)(1000 * point_length(solid->half));
        add_face(frame, face);
    }
    // Its shadow lies straight below, as the ship's does, and so shows where it can be flown under.
    if (!solid->is_roof && view_ground(view, solid->middle).y - bottom > 0.5F) {
        block_face shadow = face_of(solid, axes[2], axes[0], axes[1]);
        shadow.is_shadow = true;
        add_face(frame, shadow);
    }
}

void add_block_shadow(frame_plan *frame, const scene_block_shadow *shadow) {
    const viewpoint *view = &frame->land.view;
    point origin = shadow->stance.origin;
    float depth = lens_turn(&view->lens, origin).z;
    if (shadow->top.y <= 0 || depth < NEAREST_VERTEX) // it is seen from below, or not at all
        return;
    float scale = view->lens.focal / depth;
    const mesh_level *level =
        mesh_level_for(shadow->model, scale * point_length(shadow->stance.x), MESH_DETAIL_CROWD);
    figure_builder builder;
    figure_begin(&builder, frame);
    for (uint32_t i = 0; i < level->face_count && i < MOST_SHADOW_FACES; i++) {
        polygon shape = {.count = 3};
        for (int corner = 0; corner < 3; corner++)
            shape.corners[corner] = point_along(
                origin,
                pose_turn(&shadow->stance, level->vertices[level->faces[i].corners[corner]]), 1);
        point way = {shadow->ahead.x, 0, shadow->ahead.z};
        for (int side = 0; side < 4; side++, way = (point){way.z, 0, -way.x})
            clip(&shape, way,
                 point_dot(shadow->top, way) - (side % 2 ? shadow->half.x : shadow->half.z));
        for (point *corner = shape.corners; corner < shape.corners + shape.count; corner++)
            *corner = view_point(view, (point){corner->x, shadow->top.y, corner->z});
        add_shade(&builder, &shape);
    }
    figure_end(&builder,
               &(placing){{origin.x, origin.z}, 1, depth + LEAST_HEIGHT, .opacity = 0.55F});
}
