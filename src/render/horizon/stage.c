#include "render/horizon/stage.h"

#include "render/horizon/figure.h"

static const float SHADOW_OPACITY = 0.5F;
static const float MOVING_SHADOW_OPACITY = 0.72F; // a player judges height by these
static const float SHADOW_BLUR = 0.05F;           // tiles
static const float SHIP_GHOST = 0.65F;            // how well the ship shows through a hill
static const float OUTLINE_PER_FOCAL = 1.0F / 640;
static const float SMALLEST_BLOB = 1.1F; // pixels; a smaller one would twinkle as it moved

static extent extent_of(const lander_shape *shape) {
    vec3 low = {0, 0, 0};
    vec3 high = {0, 0, 0};
    for (uint32_t i = 0; i < 3 * shape->face_count; i++) {
        vec3 v = shape->vertices[shape->faces[i / 3].corners[i % 3]];
        low = (vec3){min32(low.x, v.x), min32(low.y, v.y), min32(low.z, v.z)};
        high = (vec3){max32(high.x, v.x), max32(high.y, v.y), max32(high.z, v.z)};
    }
    return (extent){point_from(vec_shrink(vec_add(high, low), 1)),
                    point_from(vec_shrink(vec_sub(high, low), 1))};
}

static point point_abs(point p) {
    return (point){fabsf(p.x), fabsf(p.y), fabsf(p.z)};
}

static extent extent_posed(extent own, const pose *stance) {
    pose spread = {.x = point_abs(stance->x), .y = point_abs(stance->y), .z = point_abs(stance->z)};
    return (extent){point_along(stance->origin, pose_turn(stance, own.middle), 1),
                    pose_turn(&spread, own.reach)};
}

static box canvas_box(const lens *through, float left, float top, float right, float bottom) {
    float width = (float)through->width;
    float height = (float)through->height;
    return (box){(int)clamp(left, 0, width), (int)clamp(top, 0, height),
                 (int)clamp(right + 1, 0, width), (int)clamp(bottom + 1, 0, height)};
}

static box extent_area(const lens *through, extent seen, float margin) {
    float near = through->focal / greater(seen.middle.z - seen.reach.z, NEAREST_VERTEX);
    float far = through->focal / greater(seen.middle.z + seen.reach.z, NEAREST_VERTEX);
    point low = point_along(seen.middle, seen.reach, -1);
    point high = point_along(seen.middle, seen.reach, 1);
    return canvas_box(through, through->centre_x + lesser(low.x * near, low.x * far) - margin,
                      through->horizon + lesser(low.y * near, low.y * far) - margin,
                      through->centre_x + greater(high.x * near, high.x * far) + margin,
                      through->horizon + greater(high.y * near, high.y * far) + margin);
}

// Things fade as they come nearer than the classic window, and at once where they would cover
// the ship.
static float near_fade(const stage *set, box area, float z) {
    float window = set->scene->camera.clearing;
    if (z >= window + 1)
        return 1;
    float fade = smoothstep(window - 4, window, z);
    box ship = set->ship_area;
    if (box_is_empty(ship))
        return fade;
    int gap = max32(max32(area.left - ship.right, ship.left - area.right),
                    max32(area.top - ship.bottom, ship.top - area.bottom));
    float clear = smoothstep(0, set->through.focal / 20, (float)gap);
    return fade * mix(clear, 1, smoothstep(window, window + 1, z));
}

// Returns NULL if there is nothing to see. The ground hides it from `front` forwards.
static sprite *add_sprite(stage *set, box area, float z, float front, float opacity) {
    if (box_is_empty(area) || opacity < 1.0F / 256)
        return NULL;
    sprite *added = sprites_add(&set->sprites, z);
    if (added) {
        added->area = area;
        added->ridge_row = ground_row_before(&set->land, front);
        added->opacity = opacity;
        added->ghost = 0;
        added->is_blob = false;
    }
    return added;
}

// The ground below a place, as a plane: its y there, and how that changes along x and z.
static point ground_plane(const ground *land, point over) {
    const float step = 0.5F;
    float near = ground_level(land, over.x, over.z - step) + ground_sag(over.z - step);
    float far = ground_level(land, over.x, over.z + step) + ground_sag(over.z + step);
    return (point){
        .x = ground_level(land, over.x + step, over.z) - ground_level(land, over.x - step, over.z),
        .y = ground_level(land, over.x, over.z) + ground_sag(over.z),
        .z = far - near,
    };
}

static point flatten(point axis, point plane) {
    return (point){axis.x, axis.x * plane.x + axis.z * plane.z, axis.z};
}

// How tall a tile of the plane looks, beside its width. It is negative if it faces away.
static float foreshortening(point plane, point over) {
    return (plane.y - plane.x * over.x) / over.z - plane.z;
}

static void add_shadow(stage *set, lander_shape_id id, const figure *caster, float opacity) {
    const pose *stance = &caster->stance;
    point over = stance->origin;
    point plane = ground_plane(&set->land, over);
    pose lying = {{over.x, plane.y, over.z},
                  flatten(stance->x, plane),
                  flatten(stance->y, plane),
                  flatten(stance->z, plane)};
    extent seen = extent_posed(set->extents[id], &lying);
    opacity *= smoothstep(0, 0.06F, foreshortening(plane, over)) * caster->seen.clarity;
    float blur = 1 + SHADOW_BLUR * set->through.focal / over.z;
    sprite *added = add_sprite(set, extent_area(&set->through, seen, blur), ON_THE_GROUND,
                               seen.middle.z - seen.reach.z, opacity);
    if (added)
        added->figure = (figure){.shape = caster->shape, .stance = lying, .blur = blur};
}

void stage_add_shape(stage *set, const scene_mesh *what, bool is_scenery) {
    lander_shape_id id = (lander_shape_id)(what->model - set->scene->meshes);
    pose stance = what->stance;
    float opacity = what->opacity;
    float z = stance.origin.z;
    if (z < NEAREST_VERTEX || id >= LANDER_SHAPE_COUNT)
        return;
    stance.origin.y += ground_sag(z);
    figure body = {
        .shape = &set->scene->shapes->shape[id],
        .stance = stance,
        .turns = !is_scenery,
        .outline =
            what->flags & MESH_OUTLINED ? greater(set->through.focal * OUTLINE_PER_FOCAL, 0.6F) : 0,
        .blur = 1,
        .seen = air_at(&set->dusk, z),
    };
    box area =
        extent_area(&set->through, extent_posed(set->extents[id], &stance), 1 + body.outline);
    opacity *= near_fade(set, area, z);
    sprite *added = add_sprite(set, area, z, z - 0.5F, opacity);
    if (added) {
        added->figure = body;
        added->ghost = what->flags & MESH_SHOWS_THROUGH ? SHIP_GHOST : 0;
    }
    if (what->flags & MESH_KEPT_IN_SIGHT)
        set->ship_area = area;
    float darkness = body.turns ? MOVING_SHADOW_OPACITY : SHADOW_OPACITY * smoothstep(64, 40, z);
    if (what->flags & MESH_CASTS_SHADOW && darkness > 0)
        add_shadow(set, id, &body, opacity * darkness);
}

// `shape` has its place and its axes; this gives it its colours.
static void add_blob(stage *set, const scene_particle *what, blob shape, box area, float radius,
                     bool is_flat) {
    float z = what->middle.z;
    float drawn_radius = greater(radius, SMALLEST_BLOB);
    float opacity = what->opacity * near_fade(set, area, z) * (radius / drawn_radius);
    sprite *added = add_sprite(set, area, is_flat ? ON_THE_GROUND : z,
                               z - (is_flat ? what->radius : 0.5F), opacity);
    if (!added)
        return;
    if (z > set->dusk.clear_until)
        added->opacity *= air_at(&set->dusk, z).clarity;
    shape.body_gain = what->mist;
    if (what->core > 0) {
        // The body's edge is one pixel wide.
        float edge = what->core + 0.7F / drawn_radius;
        shape.body_from = greater(1 - edge * edge, 0);
        shape.body_gain = drawn_radius / (2 * what->core);
    }
    shape.body = pixel_from(what->body);
    shape.glow = pixel_from(what->glow);
    added->is_blob = true;
    added->blob = shape;
}

static box area_round(const lens *through, lander_spot at, float across, float down) {
    return canvas_box(through, at.x - across, at.y - down, at.x + across, at.y + down);
}

void stage_add_puff(stage *set, const scene_particle *what) {
    point middle = what->middle;
    if (middle.z < set->scene->camera.clearing / 2)
        return;
    middle.y += ground_sag(middle.z);
    lander_spot at = project(&set->through, middle);
    point spine = point_along(what->stretch, middle, -what->stretch.z / middle.z);
    float x = spine.x * at.scale;
    float y = spine.y * at.scale + 1e-3F; // so that even a ball has a direction
    float length = greater(sqrtf(x * x + y * y), 1e-6F);
    float radius = greater(what->radius * at.scale, SMALLEST_BLOB);
    x /= length;
    y /= length;
    length += radius;
    blob shape = {at.x - 0.5F, at.y - 0.5F, x / length,
                  y / length,  -y / radius, .aside_y = x / radius};
    float across = sqrtf(x * x * length * length + y * y * radius * radius);
    float down = sqrtf(y * y * length * length + x * x * radius * radius);
    add_blob(set, what, shape, area_round(&set->through, at, across, down), what->radius * at.scale,
             false);
}

static void add_patch(stage *set, const scene_particle *what) {
    point over = what->middle;
    if (over.z < set->scene->camera.clearing / 2)
        return;
    point plane = ground_plane(&set->land, over);
    float squash = foreshortening(plane, over);
    scene_particle lying = *what;
    lying.opacity *= smoothstep(0, 0.06F, squash);
    lander_spot at = project(&set->through, (point){over.x, plane.y, over.z});
    float across = greater(what->radius * at.scale, SMALLEST_BLOB);
    float down = greater(across * lesser(squash, 1), SMALLEST_BLOB);
    blob shape = {at.x - 0.5F, at.y - 0.5F, 1 / across, 0, -plane.x / down, .aside_y = 1 / down};
    add_blob(set, &lying, shape,
             area_round(&set->through, at, across, down + fabsf(plane.x) * across),
             what->radius * at.scale, true);
}

void stage_set(stage *set, const world_tables *tables, lander_canvas canvas,
               const render_scene *scene, int distance) {
    set->scene = scene;
    for (int id = 0; id < LANDER_SHAPE_COUNT; id++)
        set->extents[id] = extent_of(&scene->shapes->shape[id]);
    camera_lens seen = lens_for(canvas.width, canvas.height, &scene->camera);
    set->through = (lens){seen.width,
                          seen.height,
                          seen.focal,
                          seen.centre_x,
                          seen.horizon,
                          scene->camera.eye,
                          in_tiles(scene->land->sea_level)};
    set->dusk = air_for(&set->through, distance);
    air_backdrop(&set->dusk, &set->through, set->backdrop);
    ground_lay(&set->land, tables, &set->through, &set->dusk);

    set->sprites.count = 0;
    set->ship_area = (box){0};
    for (const scene_item *item = scene->items; item < scene->items + scene->item_count; item++) {
        if (item->kind == ITEM_MESH)
            stage_add_shape(set, &item->mesh, false);
        else if (item->kind == ITEM_PARTICLE)
            stage_add_puff(set, &item->particle);
        else if (item->kind == ITEM_PATCH)
            add_patch(set, &item->particle);
    }
    if (scene->scenery_map)
        stage_add_scenery(set, distance);
}
