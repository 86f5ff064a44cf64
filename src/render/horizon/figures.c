#include "render/horizon/figures.h"

// Making a figure: from corners on the canvas to the triangles that a kernel draws.

static const float SLIVER = 1e-3F;              // pixels; no side is taken to be shorter
static const float MOST_NEARNESS_CHANGE = 5e8F; // across a triangle's area, lest it overflow

enum { SET_UP_PIXELS = 8 }; // a triangle costs as if it were this much wider and taller

void figure_begin(figure_builder *builder, frame_plan *frame) {
    sprite_list *list = &frame->sprites;
    *builder = (figure_builder){.frame = frame,
                                .made.triangles = &list->triangles[list->triangle_count],
                                .area = {INT16_MAX, INT16_MAX, 0, 0},
                                .blur = 1};
}

typedef struct {
    four_ints corner, across, down;
} edge_functions;

typedef struct {
    four_ints first[2], end[2]; // across, and down
    four_floats x[3], y[3];     // from the middle of the area's first pixel
    four_floats twice_area, longest_side;
    edge_functions edges[3], nearness;
} four_triangles;

// Along one axis. Then it moves the corners.
static inline void find_extent(four_triangles *made, int axis, const four_floats corners[3],
                               float margin, float size) {
    four_floats low = FOUR_LEAST(corners[0], corners[1]);
    four_floats high = FOUR_MOST(corners[0], corners[1]);
    low = FOUR_LEAST(low, corners[2]) - margin;
    high = FOUR_MOST(high, corners[2]) + (margin + 1);
    made->first[axis] = FOUR_TRUNCATED(FOUR_CLAMPED(low, 0, size));
    made->end[axis] = FOUR_TRUNCATED(FOUR_CLAMPED(high, 0, size));
    for (int i = 0; i < 3; i++)
        (axis ? made->y : made->x)[i] = corners[i] - (FOUR_FLOATED(made->first[axis]) + 0.5F);
}

// `slopes` are across and down. `known` is an x, a y, and the value there.
static inline void set_functions(edge_functions *made, const four_floats slopes[2],
                                 const four_floats known[3]) {
    made->across = FOUR_TRUNCATED(slopes[0]);
    made->down = FOUR_TRUNCATED(slopes[1]);
    four_floats corner =
        known[2] - FOUR_FLOATED(made->across) * known[0] - FOUR_FLOATED(made->down) * known[1];
    made->corner = FOUR_TRUNCATED(FOUR_CLAMPED(corner, -FAR_OUTSIDE, FAR_OUTSIDE));
}

// A side's function counts distance across it if it is steep, and up it if it is shallow.
static inline void set_sides(four_triangles *made, float blur) {
    const four_floats *x = made->x, *y = made->y;
    made->twice_area = (x[1] - x[0]) * (y[2] - y[0]) - (y[1] - y[0]) * (x[2] - x[0]);
    four_floats inwards =
        FOUR_CHOSEN(made->twice_area > 0, FOUR_OF(EDGE_WHOLE / blur), FOUR_OF(-EDGE_WHOLE / blur));
    made->longest_side = FOUR_OF(SLIVER);
    for (int i = 0; i < 3; i++) {
        int next = i == 2 ? 0 : i + 1;
        four_floats rise = y[i] - y[next], run = x[next] - x[i];
        four_floats length = FOUR_MOST(FOUR_SIZES(rise), FOUR_SIZES(run));
        made->longest_side = FOUR_MOST(made->longest_side, length);
        four_floats unit = inwards / FOUR_MOST(length, FOUR_OF(SLIVER));
        set_functions(&made->edges[i], (four_floats[]){rise * unit, run * unit},
                      (four_floats[]){x[i] + run / 2, y[i] - rise / 2, FOUR_OF(EDGE_WHOLE / 2.0F)});
    }
}

static inline void set_nearness(four_triangles *made, const four_floats z[3]) {
    const four_floats *x = made->x, *y = made->y;
    const float unit = 1 << NEARNESS_BITS;
    four_ints size = made->end[0] - made->first[0] + made->end[1] - made->first[1] + MOST_LANES;
    four_floats steepest = MOST_NEARNESS_CHANGE / FOUR_FLOATED(size);
    four_floats slopes[2] = {(z[1] - z[0]) * (y[2] - y[0]) - (z[2] - z[0]) * (y[1] - y[0]),
                             (z[2] - z[0]) * (x[1] - x[0]) - (z[1] - z[0]) * (x[2] - x[0])};
    for (int i = 0; i < 2; i++) {
        slopes[i] *= unit / made->twice_area;
        slopes[i] = FOUR_LEAST(FOUR_MOST(slopes[i], -steepest), steepest);
    }
    set_functions(&made->nearness, slopes,
                  (four_floats[]){(x[0] + x[1] + x[2]) / 3, (y[0] + y[1] + y[2]) / 3,
                                  (z[0] + z[1] + z[2]) * (unit / 3)});
}

static edge_function function_in_lane(const edge_functions *four, int lane) {
    return (edge_function){INT_LANE(four->corner, lane), INT_LANE(four->across, lane),
                           INT_LANE(four->down, lane)};
}

// There must be room.
static triangle *add_triangle(figure_builder *builder, pixel_area area, rgb16 colour) {
    sprite_list *list = &builder->frame->sprites;
    triangle *added = &list->triangles[list->triangle_count++];
    added->left = (int16_t)area.left;
    added->top = (int16_t)area.top;
    added->right = (int16_t)area.right;
    added->bottom = (int16_t)area.bottom;
    added->colour = colour;
    list->fill +=
        (area.right - area.left + SET_UP_PIXELS) * (area.bottom - area.top + SET_UP_PIXELS);
    builder->made.count++;
    builder->area = area_union(builder->area, area);
    return added;
}

void figure_set_up_waiting(figure_builder *builder) {
    const camera_lens *lens = &builder->frame->land.view.lens;
    triangle_batch *batch = &builder->frame->waiting;
    int count = min32(batch->count, MAX_TRIANGLES - builder->frame->sprites.triangle_count);
    batch->count = 0;
    if (count == 0)
        return;
    four_triangles made;
    float margin = (builder->blur - 1) / 2;
    find_extent(&made, 0, batch->x, margin, (float)lens->width);
    find_extent(&made, 1, batch->y, margin, (float)lens->height);
    set_sides(&made, builder->blur);
    made.nearness = (edge_functions){0};
    if (builder->tests_depth)
        set_nearness(&made, batch->nearness);
    four_floats thickness = FOUR_SIZES(made.twice_area) / made.longest_side * (255 / builder->blur);
    four_ints most_share = FOUR_TRUNCATED(FOUR_CLAMPED(thickness, 0, 255)) &
                           (made.first[0] < made.end[0]) & (made.first[1] < made.end[1]);
    for (int lane = 0; lane < count; lane++) {
        if (INT_LANE(most_share, lane) == 0)
            continue;
        triangle *added =
            add_triangle(builder,
                         (pixel_area){INT_LANE(made.first[0], lane), INT_LANE(made.first[1], lane),
                                      INT_LANE(made.end[0], lane), INT_LANE(made.end[1], lane)},
                         batch->colours[lane]);
        for (int i = 0; i < 3; i++)
            added->edges[i] = function_in_lane(&made.edges[i], lane);
        added->nearness = function_in_lane(&made.nearness, lane);
        added->most_share = (uint8_t)INT_LANE(most_share, lane);
        added->tests_depth = builder->tests_depth;
    }
}

void figure_add_quad(figure_builder *builder, const point corners[4], rgb16 colour) {
    point p[4];
    for (int i = 0; i < 4; i++) {
        if (corners[i].z < NEAREST_VERTEX)
            return;
        lander_spot spot = lens_project(&builder->frame->land.view.lens, corners[i]);
        p[i] = (point){spot.x, spot.y, 0};
    }
    figure_add(builder, &p[0], &p[1], &p[2], colour);
    figure_add(builder, &p[0], &p[2], &p[3], colour);
}

// Each triangle is drawn once more, larger and behind all the rest.
// Puts a rim of this many pixels round all that has been added.
static void figure_outline(figure_builder *builder, float width, rgb16 colour) {
    figure_set_up_waiting(builder);
    sprite_list *list = &builder->frame->sprites;
    const camera_lens *lens = &builder->frame->land.view.lens;
    int count = min32(builder->made.count, MAX_TRIANGLES - list->triangle_count);
    int margin = round_up(width);
    for (int i = 0; i < count; i++) {
        const triangle *inner = &builder->made.triangles[i];
        pixel_area area = area_overlap((pixel_area){inner->left - margin, inner->top - margin,
                                                    inner->right + margin, inner->bottom + margin},
                                       (pixel_area){0, 0, lens->width, lens->height});
        triangle *outer = add_triangle(builder, area, colour);
        outer->nearness = (edge_function){0};
        outer->most_share = 255;
        outer->tests_depth = false;
        for (int side = 0; side < 3; side++) {
            edge_function edge = inner->edges[side];
            edge.corner += (int32_t)(width * EDGE_WHOLE) + edge.across * (area.left - inner->left) +
                           edge.down * (area.top - inner->top);
            outer->edges[side] = edge;
        }
    }
}

void figure_end(figure_builder *builder, const placing *where) {
    figure_set_up_waiting(builder);
    sprite_list *list = &builder->frame->sprites;
    sprite *added = sprites_add(list, builder->area, where);
    if (!added) {
        list->triangle_count -= builder->made.count;
        return;
    }
    added->kind = SPRITE_FIGURE;
    added->figure = builder->made;
}

// Meshes and their shadows: lit, hazed, and sorted face by face.

static const float SHADOW_ON_LAND = 0.62F, SHADOW_ON_WATER = 0.4F;
static const float SHADOW_BLUR = 0.06F; // tiles
static const float THROUGH_A_HILL = 0.65F, FAINTLY = 0.25F;
static const float OUTLINE_PER_FOCAL = 1.0F / 800, BOLD = 1.7F;
static const rgb16 OUTLINE = {{6, 8, 18}};
static const rgb16 SHADOW = {{2, 6, 16}};
// A grey light from the eye, as a part of the sky's, so that what stands against the sun still
// shows its colours.
static const float FILL_LIGHT = 0.5F;
static const float SKY_ON_A_WALL = 0.75F;
static const float SMALLEST_TESTED = 36; // pixels of radius; in less, sorted faces look right
static const float SMALLEST_DOORS = 7;   // and in less than this, no door would fill a pixel
static const float ONE_PLANE = 0.005F, NEARLY_ONE_PLANE = 0.05F; // tiles

// The canvases that one figure may cost. Only a huge heap of triangles comes to this, and it loses
// those at the back. A mesh that costs a quarter as much needs no outline.
static const float MOST_FILL = 3, MOST_SHADOW_FILL = 1;

enum { PLANE_SEARCH = 24, MIDDLE_NEARNESS = 1 << 15 };

// A mesh in the view's axes.
typedef struct {
    const mesh_level *level;
    pose stance;
    float size;     // the length of its axes
    float nearness; // what a vertex gains for each unit of 1 / depth
} posed_mesh;

static pose seen_pose(const viewpoint *view, const pose *stance) {
    const camera_lens *lens = &view->lens;
    return (pose){view_point(view, stance->origin), lens_turn(lens, stance->x),
                  lens_turn(lens, stance->y), lens_turn(lens, stance->z)};
}

// The other way from pose_turn, and scaled by the size once more.
static point into_pose(const pose *stance, point direction) {
    return (point){point_dot(direction, stance->x), point_dot(direction, stance->y),
                   point_dot(direction, stance->z)};
}

// Gives a place on the canvas and a nearness, or an infinite x for one that is too near to draw.
static inline point project_vertex(const frame_plan *frame, const posed_mesh *posed, int index) {
    point seen = point_along(posed->stance.origin,
                             pose_turn(&posed->stance, posed->level->vertices[index]), 1);
    if (seen.z < NEAREST_VERTEX)
        return (point){INFINITY, 0, 0};
    lander_spot spot = lens_project(&frame->land.view.lens, seen);
    float before = (posed->stance.origin.z - seen.z) * spot.scale;
    return (point){spot.x, spot.y, MIDDLE_NEARNESS + before * posed->nearness};
}

// Faces share their corners, so each is projected once. Only a heap of loose triangles can have
// more than there is room for, and those faces are left out.
static void project_vertices(frame_plan *frame, const posed_mesh *posed) {
    for (int i = 0; i < min32((int)posed->level->vertex_count, MOST_VERTICES); i++)
        frame->vertices[i] = project_vertex(frame, posed, i);
}

static inline void add_face(figure_builder *builder, const mesh_face *face, rgb16 colour) {
    const point *vertices = builder->frame->vertices;
    const uint16_t *corners = face->corners;
    if ((corners[0] | corners[1] | corners[2]) < MOST_VERTICES &&
        vertices[corners[0]].x + vertices[corners[1]].x + vertices[corners[2]].x < INFINITY)
        figure_add(builder, &vertices[corners[0]], &vertices[corners[1]], &vertices[corners[2]],
                   colour);
}

// A door lies on its wall, or just before it, and must be drawn first wherever its middle is. Of
// two in the very same plane, the later is the door.
static void order_with_its_plane(shown_face *faces, int index) {
    shown_face *later = &faces[index];
    for (int i = max32(index - PLANE_SEARCH, 0); i < index; i++) {
        shown_face *earlier = &faces[i];
        float before = later->plane - earlier->plane;
        if (fabsf(before) > NEARLY_ONE_PLANE || point_dot(earlier->normal, later->normal) < 0.995F)
            continue;
        if (before > -ONE_PLANE)
            later->depth = lesser(later->depth, earlier->depth);
        else
            earlier->depth = lesser(earlier->depth, later->depth - ONE_PLANE);
    }
}

// Lists the faces that can be seen from `eye`, which is in the mesh's own axes, and counts them.
static int find_faces(frame_plan *frame, const mesh_level *level, point eye, bool is_solid,
                      bool shows_doors) {
    point towards = point_unit(eye);
    int count = 0;
    for (uint32_t i = 0; i < level->face_count && count < MOST_SHOWN_FACES; i++) {
        const mesh_face *face = &level->faces[i];
        point sum = level->vertices[face->corners[0]];
        float plane = point_dot(face->normal, sum);
        bool is_back = point_dot(face->normal, eye) <= plane;
        if (is_back && is_solid)
            continue;
        float side = is_back ? -1 : 1;
        for (int corner = 1; corner < 3; corner++)
            sum = point_along(sum, level->vertices[face->corners[corner]], 1);
        frame->faces[count] = (shown_face){face, point_times(face->normal, side), plane * side,
                                           -point_dot(sum, towards) / 3};
        if (shows_doors)
            order_with_its_plane(frame->faces, count);
        count++;
    }
    return count;
}

// From front to back, and from the last to the first among equals.
static const sort_entry *sort_faces(frame_plan *frame, int count, float radius) {
    const float quarter_range = 1 << (SORT_KEY_BITS - 2);
    float per_radius = 1 / (radius + PLANE_SEARCH * ONE_PLANE);
    for (int i = 0; i < count; i++) {
        int key = (int)((frame->faces[i].depth * per_radius + 2) * quarter_range);
        frame->face_order[0][count - 1 - i] = (sort_entry){(uint32_t)key, (uint32_t)i};
    }
    return sort_entries(frame->face_order[0], frame->face_order[1], count);
}

// How the faces of one mesh are coloured. Directions are in the mesh's own axes, and colours have
// their channels in the first three of four lanes.
typedef struct {
    four_floats sun, sky, fill; // each is dimmed by the haze, and 1 is the full strength
    four_floats haze;           // is added
    four_floats tint;           // and so is this, to what is kept of a face's own colour
    float kept;
    point sunwards, down, eyewards;
} shading;

#define FOUR_CHANNELS(colour) ((four_floats){(colour).red, (colour).green, (colour).blue, 0})

static void set_shading(shading *made, const frame_plan *frame, const scene_mesh *placed) {
    const viewpoint *view = &frame->land.view;
    const pose *stance = &placed->stance;
    float clarity = view_clarity(view, lens_turn(&view->lens, stance->origin));
    rgb haze = sky_haze(&frame->land.sky, stance->origin);
    float per_size = 1 / point_length(stance->x);
    made->haze = FOUR_CHANNELS(haze) * (1 - clarity) + 0.5F;
    made->tint = FOUR_CHANNELS(placed->tint.colour) * placed->tint.amount;
    made->kept = 1 - placed->tint.amount;
    made->sunwards = point_times(into_pose(stance, frame->light.sunwards), per_size);
    made->down = point_times(into_pose(stance, (point){0, 1, 0}), per_size);
    made->eyewards = point_times(point_unit(into_pose(stance, stance->origin)), -1);
    made->sun = FOUR_CHANNELS(frame->light.sun) * (0.8F * clarity / 255);
    made->sky = FOUR_CHANNELS(frame->light.sky) * (clarity / 255);
    // What is outlined matters to the player, and must read under the darkest sky.
    float gloom = 1 - frame->light.sky.green / 255;
    made->fill = FOUR_OF(
        clarity * (placed->flags & MESH_OUTLINED ? 1.15F * gloom : FILL_LIGHT * (1 - gloom)));
    if (placed->flags & MESH_UNLIT) {
        made->sun = made->fill = FOUR_OF(0);
        made->sky = FOUR_OF(clarity / SKY_ON_A_WALL);
        made->down = (point){0, 0, 0};
    }
}

// `normal` is on the side that shows. Light past the full is cut back evenly, to keep the hue.
static inline rgb16 shade(const shading *light, rgb own, point normal) {
    float sun = point_dot(normal, light->sunwards);
    four_floats falling = light->sun * ((sun + fabsf(sun)) / 2) +
                          light->sky * (SKY_ON_A_WALL - 0.3F * point_dot(normal, light->down)) +
                          light->fill * (0.3F + 0.7F * point_dot(normal, light->eyewards));
    four_floats lit = (FOUR_CHANNELS(own) * light->kept + light->tint) * falling;
    four_ints whole = FOUR_TRUNCATED(lit);
    int brightest = max32(max32(whole[RED], whole[GREEN]), max32(whole[BLUE], 255));
    whole = FOUR_TRUNCATED(FOUR_CLAMPED(lit * (255 / (float)brightest) + light->haze, 0, 255));
    return (rgb16){{(uint16_t)whole[RED], (uint16_t)whole[GREEN], (uint16_t)whole[BLUE]}};
}

static void add_body(frame_plan *frame, const scene_mesh *placed, const posed_mesh *posed) {
    const mesh *model = placed->model;
    point origin = posed->stance.origin;
    point eye = point_times(into_pose(&posed->stance, origin), -1 / (posed->size * posed->size));
    float focal = frame->land.view.lens.focal;
    float radius = model->radius * posed->size * focal / greater(origin.z, NEAREST_VERTEX);
    int count = find_faces(frame, posed->level, eye, model->is_solid, radius > SMALLEST_DOORS);
    const sort_entry *order = sort_faces(frame, count, model->radius);
    shading light;
    set_shading(&light, frame, placed);
    project_vertices(frame, posed);

    figure_builder builder;
    figure_begin(&builder, frame);
    builder.tests_depth = radius > SMALLEST_TESTED;
    float fill = frame_fill(frame);
    for (int i = 0; i < count && frame_fill(frame) - fill < MOST_FILL; i++) {
        const shown_face *shown = &frame->faces[order[i].index];
        const mesh_face *face = shown->face;
        add_face(&builder, face,
                 shade(&light, (rgb){face->red, face->green, face->blue}, shown->normal));
    }
    bool is_foremost = placed->flags & MESH_FOREMOST;
    if (placed->flags & MESH_OUTLINED && frame_fill(frame) - fill < MOST_FILL / 4)
        figure_outline(
            &builder, greater(focal * OUTLINE_PER_FOCAL, 0.6F) * (is_foremost ? BOLD : 1), OUTLINE);
    figure_end(&builder, &(placing){{placed->stance.origin.x, placed->stance.origin.z},
                                    0.6F,
                                    is_foremost ? 0 : origin.z,
                                    placed->opacity,
                                    placed->flags & MESH_SHOWS_THROUGH   ? THROUGH_A_HILL
                                    : placed->flags & MESH_SHOWS_FAINTLY ? FAINTLY
                                                                         : 0});
}

// The ground below a point, as a pose that lays things flat on it.
static pose ground_plane(const viewpoint *view, point over) {
    pose plane = {.origin = view_point(view, view_ground(view, over))};
    point *axes[2] = {&plane.x, &plane.z};
    for (int i = 0; i < 2; i++) {
        point step = {i == 0 ? 0.5F : 0, 0, i == 0 ? 0 : 0.5F};
        *axes[i] = point_sub(view_point(view, view_ground(view, point_along(over, step, 1))),
                             view_point(view, view_ground(view, point_along(over, step, -1))));
    }
    return plane;
}

// Of a solid, the faces that look up cover all its shadow.
static void add_shadow(frame_plan *frame, const scene_mesh *placed) {
    const viewpoint *view = &frame->land.view;
    const pose *stance = &placed->stance;
    pose plane = ground_plane(view, stance->origin);
    point origin = plane.origin;
    float radius = mesh_radius(placed);
    if (origin.z < NEAREST_VERTEX || is_out_of_sight(&view->lens, origin, radius))
        return;
    float scale = view->lens.focal / origin.z;
    posed_mesh flat_mesh = {
        mesh_level_for(placed->model, scale * point_length(stance->x), MESH_DETAIL_CROWD),
        .stance = {origin, pose_turn(&plane, stance->x), pose_turn(&plane, stance->y),
                   pose_turn(&plane, stance->z)}};
    project_vertices(frame, &flat_mesh);
    figure_builder builder;
    figure_begin(&builder, frame);
    builder.blur = 1 + SHADOW_BLUR * scale;
    point down = into_pose(stance, (point){0, 1, 0});
    float most = frame_fill(frame) + MOST_SHADOW_FILL;
    for (uint32_t i = 0; i < flat_mesh.level->face_count && frame_fill(frame) < most; i++) {
        const mesh_face *face = &flat_mesh.level->faces[i];
        if (!placed->model->is_solid || point_dot(face->normal, down) < 0)
            add_face(&builder, face, SHADOW);
    }
    float facing = point_dot(point_cross(plane.z, plane.x), origin) / origin.z;
    float wetness = smoothstep(-0.3F, 0, view_ground(view, stance->origin).y - view->sea_level);
    float opacity = mix(SHADOW_ON_LAND, SHADOW_ON_WATER, wetness) * smoothstep(0, 0.06F, facing) *
                    view_clarity(view, origin);
    figure_end(&builder, &(placing){{stance->origin.x, stance->origin.z},
                                    radius,
                                    ON_THE_GROUND,
                                    .opacity = opacity * placed->opacity});
}

void add_mesh(frame_plan *frame, const scene_mesh *placed, mesh_detail detail) {
    const viewpoint *view = &frame->land.view;
    posed_mesh posed = {.stance = seen_pose(view, &placed->stance),
                        .size = point_length(placed->stance.x)};
    float radius = placed->model->radius * posed.size;
    if (is_too_faint(placed->opacity) || !(radius > 0))
        return;
    if (placed->flags & MESH_CASTS_SHADOW)
        add_shadow(frame, placed);
    if (is_out_of_sight(&view->lens, posed.stance.origin, radius) ||
        posed.stance.origin.z > view->far)
        return;
    float scale = view->lens.focal / greater(posed.stance.origin.z, 1);
    posed.level = mesh_level_for(placed->model, scale * posed.size,
                                 placed->flags & MESH_KEPT_IN_SIGHT ? MESH_DETAIL_SINGLE : detail);
    // A pixel's width in depth is 256, unless the mesh is too large for that to fit.
    float reach = radius * view->lens.focal / greater(posed.stance.origin.z - radius, 1);
    posed.nearness = lesser(WHOLE, MIDDLE_NEARNESS / reach);
    add_body(frame, placed, &posed);
}

void add_shard(frame_plan *frame, const scene_shard *shard) {
    const viewpoint *view = &frame->land.view;
    const point *p = shard->corners;
    point corners[3];
    float depth = 0;
    for (int i = 0; i < 3; i++) {
        point seen = view_point(view, p[i]);
        if (seen.z < NEAREST_VERTEX)
            return;
        lander_spot spot = lens_project(&view->lens, seen);
        corners[i] = (point){spot.x, spot.y, 0};
        depth += seen.z / 3;
    }
    point normal = point_unit(point_cross(point_sub(p[1], p[0]), point_sub(p[2], p[0])));
    shading light;
    set_shading(&light, frame, &(scene_mesh){.stance = {p[0], {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}});
    figure_builder builder;
    figure_begin(&builder, frame);
    figure_add(
        &builder, &corners[0], &corners[1], &corners[2],
        shade(&light, shard->colour, point_times(normal, point_dot(normal, p[0]) > 0 ? -1 : 1)));
    figure_end(&builder, &(placing){{p[0].x, p[0].z}, 0.6F, depth, .opacity = shard->opacity});
}
