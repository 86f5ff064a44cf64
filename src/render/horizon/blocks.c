// Blocks. Each face that shows is cut into panels, small by the eye and larger further off. Every
// panel is a sprite of its own, so a ship sorts between them, and hills hide the right ones.
#include "render/horizon/figures.h"

static const float CELL = 2;             // about the side of the smallest panel
static const float PATCHWORK_UNTIL = 36; // further off, panels join and so must be of one shade
static const float FURTHEST_SHADOW = 70;
static const float LEAST_HEIGHT = 0.01F; // of a wall's edge, which needs some to have a direction

// A panel sorts this far behind its furthest corner, so that what stands on it is drawn after it.
// An underside goes further still, behind the walls that hold it up, and so does a wall whose roof
// is seen from above.
static const float BEHIND = 1.2F;

static const rgb16 SHADOW = {{2, 6, 16}};

enum { MOST_CORNERS = 5, MOST_WAITING = 24 };

typedef struct {
    point corner, steps[2]; // each step is one cell
    rgb colour;             // lit
    uint32_t seed;
    float setback; // by which it sorts further behind
    bool is_upright, is_shadow;
} block_face;

// Some of a face's cells.
typedef struct {
    int first[2], count[2];
} panel;

// It follows the ground, and so may not be flat. What is in front of the eye is added as a fan.
static void add_shadow(frame_plan *frame, const point seen[4], const placing *where) {
    point spots[MOST_CORNERS];
    int count = 0;
    for (int i = 0; i < 4; i++) {
        point here = seen[i];
        point next = seen[(i + 1) % 4];
        if (here.z >= NEAREST_VERTEX && count < MOST_CORNERS)
            spots[count++] = here;
        if ((here.z >= NEAREST_VERTEX) != (next.z >= NEAREST_VERTEX) && count < MOST_CORNERS)
            spots[count++] = point_along(here, point_sub(next, here),
                                         (NEAREST_VERTEX - here.z) / (next.z - here.z));
    }
    for (int i = 0; i < count; i++) {
        lander_spot spot = lens_project(&frame->land.view.lens, spots[i]);
        spots[i] = (point){spot.x, spot.y, 0};
    }
    figure_builder builder;
    figure_begin(&builder, frame);
    for (int i = 2; i < count; i++)
        figure_add(&builder, &spots[0], &spots[i - 1], &spots[i], SHADOW);
    figure_end(&builder, where);
}

// All the canvas, if any of it is behind the eye.
static pixel_area area_round(const camera_lens *lens, const point seen[4]) {
    flat low = {INFINITY, INFINITY};
    flat high = {-INFINITY, -INFINITY};
    for (int i = 0; i < 4; i++) {
        if (seen[i].z < NEAREST_VERTEX)
            return (pixel_area){0, 0, lens->width, lens->height};
        lander_spot spot = lens_project(lens, seen[i]);
        low = (flat){lesser(low.x, spot.x), lesser(low.z, spot.y)};
        high = (flat){greater(high.x, spot.x), greater(high.z, spot.y)};
    }
    return canvas_area(lens, low.x, low.z, high.x, high.z);
}

// An edge and the eye lie in a plane, and a pixel is inside if its ray is on the panel's side of
// that. So nothing need be clipped. Each edge is half a pixel further out, lest a seam show.
static void add_plate(frame_plan *frame, const point seen[4], rgb16 colour, const placing *where) {
    const camera_lens *lens = &frame->land.view.lens;
    pixel_area area = area_round(lens, seen);
    sprite *added = sprites_add(&frame->sprites, area, where);
    if (!added)
        return;
    added->kind = SPRITE_PLATE;
    added->plate = (plate){(int16_t)area.left, (int16_t)area.top, .colour = colour};
    point ray = {(float)area.left + 0.5F - lens->centre_x, (float)area.top + 0.5F - lens->horizon,
                 lens->focal};
    point facing = point_cross(point_sub(seen[2], seen[0]), point_sub(seen[3], seen[1]));
    float inwards = point_dot(facing, seen[0]) > 0 ? EDGE_WHOLE : -EDGE_WHOLE;
    for (int i = 0; i < 4; i++) {
        point normal = point_cross(seen[i], point_sub(seen[(i + 1) % 4], seen[i]));
        normal = point_times(normal,
                             inwards / greater(greater(fabsf(normal.x), fabsf(normal.y)), 1e-3F));
        float corner = clamp(point_dot(normal, ray) + EDGE_WHOLE, -FAR_OUTSIDE, FAR_OUTSIDE);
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

// In the view's axes. A shadow lies on the ground. False if all is buried.
static bool find_corners(const viewpoint *view, const block_face *face, panel part, point seen[4]) {
    bool shows = face->is_shadow;
    for (int i = 0; i < 4; i++) {
        point corner = corner_of(face, part, i);
        if (face->is_shadow)
            corner.y = view_ground(view, corner).y;
        shows = shows || corner.y < view_ground(view, corner).y + 0.01F;
        seen[i] = view_point(view, corner);
    }
    return shows;
}

// A wall stops at the ground. Where a slope crosses its top or its foot it is cut upright, which
// leaves at most two pieces that show, each with four corners.
static void add_wall(frame_plan *frame, const block_face *face, panel part, rgb16 colour,
                     const placing *where) {
    const viewpoint *view = &frame->land.view;
    point ends[2] = {corner_of(face, part, 0), corner_of(face, part, 1)};
    float height = face->steps[1].y * (float)part.count[1];
    float room = view_ground(view, ends[0]).y - ends[0].y; // from the top down to the ground
    float gain = view_ground(view, ends[1]).y - ends[1].y - room;
    float cuts[4] = {0, 0, 1, 1};
    if (fabsf(gain) > LEAST_HEIGHT) {
        cuts[1 + (gain < 0)] = saturate(-room / gain);
        cuts[2 - (gain < 0)] = saturate((height - room) / gain);
    }
    for (const float *cut = cuts; cut < cuts + 3; cut++) {
        if (cut[1] - cut[0] < 0.001F || room + gain * (cut[0] + cut[1]) / 2 <= 0)
            continue;
        point seen[4];
        for (int side = 0; side < 2; side++) {
            point corner = point_along(ends[0], point_sub(ends[1], ends[0]), cut[side]);
            seen[side] = view_point(view, corner);
            corner.y += clamp(room + gain * cut[side], LEAST_HEIGHT, greater(height, LEAST_HEIGHT));
            seen[3 - side] = view_point(view, corner);
        }
        add_plate(frame, seen, colour, where);
    }
}

static rgb16 panel_colour(const frame_plan *frame, const block_face *face, panel part, point middle,
                          float clarity) {
    float contrast = part.count[0] * part.count[1] > 1
                         ? 0
                         : smoothstep(PATCHWORK_UNTIL, PATCHWORK_UNTIL / 2, point_length(middle));
    float shade = chance(scramble(face->seed + (uint32_t)(part.first[0] + 97 * part.first[1])), 0);
    rgb colour = rgb_times(face->colour, 1 + 0.26F * contrast * (shade - 0.5F));
    return rgb16_from(rgb_mix(sky_haze(&frame->land.sky, middle), colour, clarity));
}

static void add_panel(frame_plan *frame, const block_face *face, panel part, point middle,
                      float radius) {
    const viewpoint *view = &frame->land.view;
    point seen[4];
    if (!find_corners(view, face, part, seen))
        return;
    point seen_middle = view_point(view, middle);
    float clarity = view_clarity(view, (point){seen_middle.x, 0, greater(seen_middle.z, 0)});
    float furthest = greater(greater(seen[0].z, seen[1].z), greater(seen[2].z, seen[3].z));
    placing where = {
        {middle.x, middle.z}, 0.6F * radius, furthest + BEHIND + face->setback, .opacity = 1};
    if (face->is_shadow) {
        where.depth = ON_THE_GROUND;
        where.opacity =
            0.36F * smoothstep(FURTHEST_SHADOW, 0.6F * FURTHEST_SHADOW, point_length(middle));
        add_shadow(frame, seen, &where);
    } else if (furthest >= NEAREST_VERTEX) {
        where.opacity = smoothstep(0, 0.05F, clarity);
        rgb16 colour = panel_colour(frame, face, part, middle, clarity);
        if (face->is_upright)
            add_wall(frame, face, part, colour, &where);
        else
            add_plate(frame, seen, colour, &where);
    }
}

// Panels are halved until they are small for their distance.
static void add_face(frame_plan *frame, block_face face) {
    const viewpoint *view = &frame->land.view;
    panel waiting[MOST_WAITING] = {{.first = {0, 0}}};
    float sizes[2];
    for (int i = 0; i < 2; i++) {
        float length = point_length(face.steps[i]);
        waiting[0].count[i] = max32(round_down(length / CELL + 0.5F), 1);
        face.steps[i] = point_times(face.steps[i], 1 / (float)waiting[0].count[i]);
        sizes[i] = length / (float)waiting[0].count[i];
    }
    for (int count = 1; count > 0;) {
        panel part = waiting[--count];
        flat size = {sizes[0] * (float)part.count[0], sizes[1] * (float)part.count[1]};
        point middle = point_on(&face, (float)part.first[0] + (float)part.count[0] / 2,
                                (float)part.first[1] + (float)part.count[1] / 2);
        float radius = flat_length(size) / 2;
        float distance = point_length(middle) - radius;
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

void add_block(frame_plan *frame, const scene_block *solid) {
    const viewpoint *view = &frame->land.view;
    if (is_out_of_sight(&view->lens, lens_turn(&view->lens, solid->middle),
                        point_length(solid->half)))
        return;
    const point axes[3] = {{solid->ahead.z * solid->half.x, 0, -solid->ahead.x * solid->half.x},
                           {solid->ahead.x * solid->half.z, 0, solid->ahead.z * solid->half.z},
                           {0, solid->half.y, 0}};
    for (int side = 0; side < 6; side++) {
        int axis = side / 2;
        point out = point_times(axes[axis], side % 2 ? 1 : -1);
        bool is_top = out.y < 0;
        if (point_dot(point_along(solid->middle, out, 1), out) >= 0 || (is_top && solid->is_topped))
            continue;
        block_face face = axis == 2 ? face_of(solid, out, axes[0], axes[1])
                                    : face_of(solid, out, axes[1 - axis], axes[2]);
        face.colour =
            face_colour_lit(frame, is_top ? solid->top_colour : solid->colour, point_unit(out));
        if (face.is_upright && solid->is_topped && face.corner.y > 0)
            face.setback = CELL;
        face.seed = 7919 * (uint32_t)side + (uint32_t)(1000 * point_length(solid->half));
        add_face(frame, face);
    }
    // Its shadow lies straight below, as the ship's does, and so shows where it can be flown under.
    if (view_ground(view, solid->middle).y - solid->middle.y - solid->half.y > 0.5F) {
        block_face shadow = face_of(solid, axes[2], axes[0], axes[1]);
        shadow.is_shadow = true;
        add_face(frame, shadow);
    }
}

void add_smudge(frame_plan *frame, const scene_smudge *smudge) {
    const viewpoint *view = &frame->land.view;
    point seen[4];
    for (int i = 0; i < 4; i++) {
        flat arm = flat_scale(i % 2 ? smudge->aside : smudge->ahead, i < 2 ? 1 : -1);
        seen[i] = view_point(view, point_along(smudge->middle, (point){arm.x, 0, arm.z}, 1));
    }
    float depth = lens_turn(&view->lens, smudge->middle).z + BEHIND / 8;
    if (smudge->middle.y > 0) // else it is seen from below
        add_shadow(frame, seen,
                   &(placing){{smudge->middle.x, smudge->middle.z}, 1, depth, .opacity = 0.55F});
}
