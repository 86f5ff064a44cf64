#include "render/horizon/blobs.h"

static const float SMALLEST_BLOB = 1.1F; // pixels; a smaller one would twinkle as it moved
static const float NEAREST_BLOB = 1;

// The solidity is to rise by `gain` times the strength that there is over `start`, up to 1.
static void set_solidity(blob *shape, float start, float gain) {
    shape->solid_from = (uint16_t)(start * UINT16_MAX);
    shape->solid_gain = (uint16_t)(clamp(gain, 0, WHOLE) * SOLID_STEP + 0.5F);
    shape->solid_limit = (uint16_t)(UINT16_MAX / max32(shape->solid_gain, 1));
}

// With the radii as the columns of a matrix R, the ellipse holds each p for which p'Mp < 1, where M
// is the inverse of RR'. The diagonal of RR' is the square of its reach across and down, and adding
// to it fattens the ellipse all round.
void add_ellipse(frame_plan *frame, const ellipse *shape, const scene_particle *look,
                 placing where) {
    flat a = shape->radii[0];
    flat b = shape->radii[1];
    float across = a.x * a.x + b.x * b.x;
    float down = a.z * a.z + b.z * b.z;
    float skew = a.x * a.z + b.x * b.z;
    float area = a.x * b.z - a.z * b.x;
    float thinnest =
        area * area / greater(across + down, 1e-9F); // about the lesser radius, squared
    float fat = greater(SMALLEST_BLOB * SMALLEST_BLOB - thinnest, 0);
    float determinant = area * area + fat * (across + down + fat);
    where.opacity *= sqrtf(sqrtf(area * area / determinant));
    across += fat;
    down += fat;

    lander_spot middle = shape->middle;
    flat reach = {sqrtf(across) - 0.5F, sqrtf(down) - 0.5F};
    pixel_area covered = canvas_area(&frame->land.view.lens, middle.x - reach.x, middle.y - reach.z,
                                     middle.x + reach.x, middle.y + reach.z);
    sprite *added = sprites_add(&frame->sprites, covered, &where);
    if (!added)
        return;
    float unit = UINT16_MAX / determinant;
    added->is_blob = true;
    added->blob =
        (blob){middle.x - 0.5F,
               middle.y - 0.5F,
               down * unit,
               -2 * skew * unit,
               across * unit,
               .body = ink_from(look->is_lit ? rgb_lit(look->body, frame->even_light) : look->body),
               .glow = ink_from(look->glow)};
    if (look->core > 0) {
        // The body's edge is about one pixel wide.
        float radius = sqrtf(2 * thinnest + fat);
        float edge = look->core + 0.7F / radius;
        set_solidity(&added->blob, greater(1 - edge * edge, 0), radius / (2 * look->core));
    } else {
        set_solidity(&added->blob, 0, look->mist);
    }
}

// How a short step from a point looks on the canvas. Both are in the view's axes.
static flat seen_step(point seen, point move, float scale) {
    point across = point_along(move, seen, -move.z / seen.z);
    return (flat){across.x * scale, across.y * scale};
}

// What comes close to the eye fades, before it can fill the picture.
static placing placing_of(const frame_plan *frame, const scene_particle *particle, point seen) {
    const viewpoint *view = &frame->land.view;
    float nearest = NEAREST_BLOB + view->clearing / 4;
    float opacity = particle->opacity * view_clarity(view, seen) *
                    smoothstep(nearest, nearest + 2 + 2 * particle->radius, seen.z);
    return (placing){{particle->middle.x, particle->middle.z}, 0.5F, seen.z, .opacity = opacity};
}

void add_particle(frame_plan *frame, const scene_particle *particle) {
    const camera_lens *lens = &frame->land.view.lens;
    point seen = view_point(&frame->land.view, particle->middle);
    if (seen.z < NEAREST_BLOB ||
        is_out_of_sight(lens, seen, particle->radius + point_length(particle->stretch)))
        return;
    lander_spot middle = lens_project(lens, seen);
    flat spine = seen_step(seen, lens_turn(lens, particle->stretch), middle.scale);
    spine.z += 1e-3F; // so that even a ball has a direction
    float length = greater(flat_length(spine), 1e-6F);
    float radius = particle->radius * middle.scale;
    flat along = flat_scale(spine, 1 / length);
    ellipse shape = {middle,
                     {flat_scale(along, length + radius), {-along.z * radius, along.x * radius}}};
    placing where = placing_of(frame, particle, seen);
    where.opacity *= frame_unveiling(frame, seen, (flat){particle->radius, particle->radius}, 4);
    add_ellipse(frame, &shape, particle, where);
}

// The step along the ground that passes over a step from a point.
static point ground_step(const viewpoint *view, point middle, point step) {
    point ahead = view_point(view, view_ground(view, point_along(middle, step, 0.5F)));
    point behind = view_point(view, view_ground(view, point_along(middle, step, -0.5F)));
    return point_sub(ahead, behind);
}

void add_patch(frame_plan *frame, const scene_particle *patch) {
    const viewpoint *view = &frame->land.view;
    float stretch = flat_length((flat){patch->stretch.x, patch->stretch.z});
    float length = patch->radius + stretch;
    point over = lens_turn(&view->lens, patch->middle);
    if (over.z < NEAREST_BLOB || is_out_of_sight(&view->lens, over, length))
        return;
    point seen = view_point(view, view_ground(view, patch->middle));
    point along = stretch > 0 ? point_times(patch->stretch, 1 / stretch) : (point){1, 0, 0};
    point steps[2] = {point_times(along, length),
                      {-along.z * patch->radius, 0, along.x * patch->radius}};
    ellipse shape = {.middle = lens_project(&view->lens, seen)};
    for (int i = 0; i < 2; i++)
        shape.radii[i] =
            seen_step(seen, ground_step(view, patch->middle, steps[i]), shape.middle.scale);

    // It goes as the ground turns away from the eye, when its area on the canvas changes sign.
    float area = shape.radii[0].z * shape.radii[1].x - shape.radii[0].x * shape.radii[1].z;
    float full_area = length * patch->radius * shape.middle.scale * shape.middle.scale;
    placing where = placing_of(frame, patch, seen);
    where.opacity *= smoothstep(0, 0.06F, area / full_area);
    where.reach = length;
    where.depth = ON_THE_GROUND;
    add_ellipse(frame, &shape, patch, where);
}
