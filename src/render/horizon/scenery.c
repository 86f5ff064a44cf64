#include "render/horizon/scenery.h"

#include <string.h>

#include "render/horizon/blobs.h"
#include "render/horizon/meshes.h"

enum { EMPTY = UINT8_MAX, SMOULDER_PUFFS = 6, SMOULDER_TICKS = 64 }; // which divides TIME_LOOP

static const float FURTHEST_SCENERY = 100;
static const float FURTHEST_SHADOW = 52;
static const float SMALLEST_SQUEEZE = 0.5F;
// From near to far, scenery fades out as what it costs to draw nears this many canvases. The
// built-in shapes come nowhere near it; a pack of huge ones does.
static const float FILL_BUDGET = 3.5F;

// An object is listed by its corner, which is less than REACH outside the world.
enum { REACH = 512, PLACE_BITS = 16 };

// The rules may give a ruin smoke near the ship. This takes over further out.
static void add_smoulder(frame_plan *frame, point foot, uint32_t seed, float opacity) {
    bounds clear = frame->scene->smokeless;
    float outside = greater(greater(foot.x - clear.high.x, clear.low.x - foot.x),
                            greater(foot.z - clear.high.z, clear.low.z - foot.z));
    opacity *= smoothstep(-1, 3, outside);
    for (uint32_t i = 0; i < SMOULDER_PUFFS && opacity > 0; i++) {
        uint32_t luck = scramble(seed * SMOULDER_PUFFS + i);
        float laps = frame->scene->time / SMOULDER_TICKS + chance(scramble(seed), 0) +
                     (float)i / SMOULDER_PUFFS;
        float age = laps - (float)(int)laps;
        point middle = {foot.x + age * age * mix(0.3F, 0.9F, chance(luck, 0)),
                        foot.y - mix(0.5F, 3, age), foot.z};
        float grey = mix(95, 150, chance(luck, 1));
        add_particle(frame,
                     &(scene_particle){middle,
                                       {0, 0.1F, 0},
                                       .radius = mix(0.2F, 0.55F, age),
                                       .mist = 1,
                                       .body = {grey, grey, grey + 8},
                                       .is_lit = true,
                                       .opacity = 0.6F * opacity * lesser(8 * age, 1) * (1 - age)});
    }
}

static const scenery_kind *kind_at(const render_scene *scene, int x, int z) {
    return &scene->scenery[scene->scenery_map[(z & WORLD_MASK) * WORLD_TILES + (x & WORLD_MASK)]];
}

// How far a mesh reaches from its foot along x and z.
static flat footprint(const mesh *model) {
    point reach = point_greater(model->box.high, point_times(model->box.low, -1));
    return model->is_one_sided ? (flat){reach.x, reach.x} : (flat){reach.x, reach.z};
}

// Neighbours are drawn smaller, until they stand clear of each other along one axis.
static float squeeze(const render_scene *scene, int x, int z) {
    flat own = footprint(kind_at(scene, x, z)->model);
    float size = 1;
    for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++) {
            const mesh *other = kind_at(scene, x + across, z + down)->model;
            if (!other || (across == 0 && down == 0))
                continue;
            flat both = flat_add(flat_add(own, footprint(other)), (flat){0.05F, 0.05F});
            size = lesser(size, greater(across ? 1 / both.x : 0, down ? 1 / both.z : 0));
        }
    }
    return greater(size, SMALLEST_SQUEEZE);
}

// A soft shadow, which falls away from the sun.
static void add_shade(frame_plan *frame, const scene_mesh *placed, float size, float opacity) {
    const daylight *day = frame->land.sky.day;
    flat reach = footprint(placed->model);
    float length = -placed->model->box.low.y * size * lesser(0.3F / day->light_height, 0.5F);
    point stretch = {-day->sun.x * length, 0, -day->sun.z * length};
    add_patch(frame, &(scene_particle){
                         point_along(placed->stance.origin, stretch, 1), point_times(stretch, 0.7F),
                         .radius = lesser(0.62F * size * (reach.x + reach.z), 2), .mist = 1.7F,
                         .body = {2, 8, 24}, .opacity = 0.38F * opacity});
}

// A thing fades where it would hide the subject, and as the eye is about to pass through it.
static float unveiling(const frame_plan *frame, const mesh *model, point seen, float size) {
    flat reach = footprint(model);
    float wide = size * greater(reach.x, reach.z);
    float half_height = size * (model->box.high.y - model->box.low.y) / 2;
    seen.y += size * model->box.low.y + half_height;
    float nearness = smoothstep(1, 3, seen.z - wide);
    return nearness > 0 ? nearness * frame_unveiling(frame, seen, (flat){wide, half_height}, 0.2F)
                        : 0;
}

static void add_object(frame_plan *frame, int x, int z, float furthest, float opacity) {
    const viewpoint *view = &frame->land.view;
    const scenery_kind *kind = kind_at(frame->scene, x, z);
    int depth = view->world->rows[0][z & WORLD_MASK].depth[x & WORLD_MASK];
    if (!kind->model || depth >= 0)
        return;
    point foot = {(float)x - view->eye.x, view->sea_level + (float)depth / DEPTH_UNITS,
                  (float)z - view->eye.z};
    float distance = greater(flat_length((flat){foot.x, foot.z}), 1e-3F);
    opacity *= smoothstep(furthest, 0.75F * furthest, distance);
    float size = squeeze(frame->scene, x, z);
    flat back = kind->model->is_one_sided ? flat_scale((flat){foot.x, foot.z}, size / distance)
                                          : (flat){0, size};
    scene_mesh placed = {kind->model,
                         {foot, {back.z, 0, -back.x}, {0, size, 0}, {back.x, 0, back.z}},
                         opacity * unveiling(frame, kind->model, view_point(view, foot), size),
                         .tint = kind->tint};
    add_mesh(frame, &placed, MESH_DETAIL_CROWD);
    if (kind->casts_shadow && distance < FURTHEST_SHADOW)
        add_shade(frame, &placed, size,
                  opacity * smoothstep(FURTHEST_SHADOW, 0.6F * FURTHEST_SHADOW, distance));
    if (kind->smoulders)
        add_smoulder(frame, foot, (uint32_t)((z & WORLD_MASK) * WORLD_TILES + (x & WORLD_MASK)),
                     opacity);
}

// Most of the map is empty, so it is passed over eight cells at a time.
static int next_occupied(const uint8_t *cells, int column, int last) {
    for (; column <= last; column = (column | 7) + 1) {
        uint64_t eight;
        memcpy(&eight, &cells[column & WORLD_MASK & ~7], sizeof eight);
        for (int x = column; eight != UINT64_MAX && x <= (column | 7); x++)
            if (cells[x & WORLD_MASK] != EMPTY)
                return x;
    }
    return column;
}

// Adds to the list of objects, and returns its length. It takes the part of a row that lies within
// the furthest distance, and within `margin` of the wedge between the two sides of the picture.
static int list_row(frame_plan *frame, int count, int z, float furthest, float margin) {
    const viewpoint *view = &frame->land.view;
    float ahead = (float)z - view->eye.z;
    float last = sqrtf(greater(furthest * furthest - ahead * ahead, 0));
    float first = -last;
    for (int side = 0; side < 2; side++) {
        flat ray = view_ray(view, (float)(side * view->lens.width));
        flat inwards = flat_scale((flat){ray.z, -ray.x}, (side ? -1 : 1) / flat_length(ray));
        float room = inwards.z * ahead + margin; // inwards.x * x must make up what this lacks
        if (inwards.x > 0)
            first = greater(first, -room / inwards.x);
        else
            last = lesser(last, room / greater(-inwards.x, 1e-6F));
    }
    if (first > last)
        return count;
    const uint8_t *cells = &frame->scene->scenery_map[(z & WORLD_MASK) * WORLD_TILES];
    int end = round_down(view->eye.x + last);
    for (int x = next_occupied(cells, round_up(view->eye.x + first), end);
         x <= end && count < MOST_OBJECTS; x = next_occupied(cells, x + 1, end)) {
        float distance = flat_length((flat){(float)x - view->eye.x, ahead});
        frame->objects[0][count++] = (sort_entry){
            (uint32_t)(distance * 1024), (uint32_t)((z + REACH) << PLACE_BITS | (x + REACH))};
    }
    return count;
}

// Rows are taken from the eye outwards, so that the nearest are kept if there is no room for all.
static int list_objects(frame_plan *frame, float furthest) {
    float margin = 3; // for smoke and shadows
    for (int code = 0; code < EMPTY; code++)
        if (frame->scene->scenery[code].model)
            margin = greater(margin, frame->scene->scenery[code].model->radius);
    int here = round_down(frame->land.view.eye.z);
    int count = 0;
    for (int away = 0; (float)away < furthest; away++) {
        count = list_row(frame, count, here - away, furthest, margin);
        count = list_row(frame, count, here + 1 + away, furthest, margin);
    }
    return count;
}

void add_scenery(frame_plan *frame) {
    const viewpoint *view = &frame->land.view;
    float furthest = lesser(FURTHEST_SCENERY + view->altitude, 0.9F * view->far);
    int count = list_objects(frame, furthest);
    const sort_entry *order = sort_entries(frame->objects[0], frame->objects[1], count);
    frame->sprites.fill /= 2; // a huge mesh among the items leaves scenery less, but not nothing
    for (int i = 0; i < count && frame_fill(frame) < 0.98F * FILL_BUDGET; i++)
        add_object(frame, (int)(order[i].index % (1 << PLACE_BITS)) - REACH,
                   (int)(order[i].index >> PLACE_BITS) - REACH, furthest,
                   smoothstep(FILL_BUDGET, 0.7F * FILL_BUDGET, frame_fill(frame)));
}
