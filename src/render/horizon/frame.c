#include "render/horizon/frame.h"

#include <string.h>

#include "render/horizon/figures.h"
#include "render/horizon/marks.h"

// The lights in the sky.

enum { STARS = 1400 };

static const float BEYOND_THE_HILLS = 1e4F;

// Like the clouds, the lights stand on a cylinder round the eye: each keeps its height on the
// canvas as the camera turns. False if it is well out of the picture.
static bool find_in_sky(const camera_lens *lens, flat outwards, float height, lander_spot *spot) {
    point seen = lens_turn(lens, (point){outwards.x, 0, outwards.z});
    if (seen.z < 0.05F)
        return false;
    *spot = lens_project(lens, seen);
    spot->y -= height * lens->focal;
    float margin = lens->focal / 10;
    return fabsf(spot->x - lens->centre_x) < lens->centre_x + margin && spot->y > -margin;
}

static void add_light(frame_plan *frame, flat outwards, lander_spot spot,
                      const scene_particle *look) {
    float radius = look->radius * frame->land.view.lens.focal;
    add_ellipse(frame, &(ellipse){spot, {{radius, 0}, {0, radius}}}, look,
                (placing){flat_scale(outwards, BEYOND_THE_HILLS), .depth = IN_THE_SKY,
                          .opacity = look->opacity});
}

static void add_sun(frame_plan *frame, const daylight *day) {
    const float core = 0.4F;
    lander_spot spot;
    if (find_in_sky(&frame->land.view.lens, day->sun, day->sun_height, &spot))
        add_light(frame, day->sun, spot,
                  &(scene_particle){.radius = day->sun_radius / core,
                                    .core = core,
                                    .body = rgb_from(day->disc),
                                    .glow = rgb_times(rgb_from(day->halo), 0.8F),
                                    .opacity = 1});
}

// The brightest come first, so that twilight need look at only a few. Each is turned from the last
// by the golden angle, which spreads them evenly.
static void add_stars(frame_plan *frame, const daylight *day) {
    const flat golden = {-0.73736888F, 0.67549029F};
    flat outwards = {1, 0};
    for (uint32_t i = 0; (float)i < STARS * day->stars * day->stars; i++) {
        outwards = (flat){outwards.x * golden.x - outwards.z * golden.z,
                          outwards.x * golden.z + outwards.z * golden.x};
        uint32_t luck = scramble(i + 1);
        float rise = (float)(luck >> 16) / UINT16_MAX;
        float height = 0.03F + rise * (0.4F + rise * rise);
        lander_spot spot;
        if (!find_in_sky(&frame->land.view.lens, outwards, height, &spot))
            continue;
        float rank = 1 / (1 + (float)i / 150);
        float darkness = smoothstep(0, 0.14F, height * day->stars - 0.02F);
        add_light(frame, outwards, spot,
                  &(scene_particle){
                      .radius = mix(0.0011F, 0.0022F, rank),
                      .glow = rgb_mix((rgb){255, 225, 195}, (rgb){190, 210, 255}, chance(luck, 0)),
                      .opacity = mix(0.35F, 1, rank) * darkness *
                                 sky_gap(&frame->land.sky, outwards, height)});
    }
}

static void add_sun_and_stars(frame_plan *frame) {
    add_stars(frame, frame->land.sky.day);
    add_sun(frame, frame->land.sky.day);
}

// The trees, buildings and ruins in view.

enum { EMPTY = UINT8_MAX, SMOULDER_PUFFS = 6, SMOULDER_TICKS = 64 }; // which divides TIME_LOOP

static const float FURTHEST_SCENERY = 100;
static const float FURTHEST_SHADOW = 52;
static const float SMALLEST_SQUEEZE = 0.5F;
// From near to far, scenery fades out as what it costs to draw nears this many canvases. The
// built-in shapes come nowhere near it; a pack of huge ones does.
static const float FILL_BUDGET = 3.5F;

// An object is listed by its corner, which is less than REACH outside the world.
enum { REACH = 512, PLACE_BITS = 16 };

// It fades out over the ground that the scene keeps clear.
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

// A thing fades where it would hide the focus, and as the eye is about to pass through it.
static float fading(const frame_plan *frame, const mesh *model, point seen, float size) {
    flat reach = footprint(model);
    float wide = size * greater(reach.x, reach.z);
    float half_height = size * (model->box.high.y - model->box.low.y) / 2;
    seen.y += size * model->box.low.y + half_height;
    float nearness = smoothstep(1, 3, seen.z - wide);
    return nearness > 0 ? nearness * frame_fading(frame, seen, (flat){wide, half_height}, 0.2F) : 0;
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
                         opacity * fading(frame, kind->model, view_point(view, foot), size),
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

static void add_scenery(frame_plan *frame) {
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

// All that is worked out once for a picture, before its bands are drawn.

static const float SMALLEST_BUDGETED = 4e5F; // pixels

static void find_focus(frame_plan *frame) {
    const render_scene *scene = frame->scene;
    frame->focus.radius = frame->focus.depth = 0;
    for (const scene_item *item = scene->items; item < scene->items + scene->item_count; item++) {
        if (item->kind != ITEM_MESH || !(item->mesh.flags & MESH_KEPT_IN_SIGHT))
            continue;
        point seen = view_point(&frame->land.view, item->mesh.stance.origin);
        if (seen.z < NEAREST_VERTEX)
            return;
        frame->focus.spot = lens_project(&frame->land.view.lens, seen);
        frame->focus.radius = greater(mesh_radius(&item->mesh) * frame->focus.spot.scale, 1);
        frame->focus.depth = seen.z;
        return;
    }
}

static void add_item(frame_plan *frame, const scene_item *item) {
    switch (item->kind) {
    case ITEM_MESH: add_mesh(frame, &item->mesh, MESH_DETAIL_CROWD); break;
    case ITEM_SHARD: add_shard(frame, &item->shard); break;
    case ITEM_PARTICLE: add_particle(frame, &item->particle); break;
    case ITEM_PATCH: add_patch(frame, &item->particle); break;
    case ITEM_LINE: add_line(frame, &item->line); break;
    case ITEM_RING: add_ring(frame, &item->ring, ON_THE_GROUND); break;
    case ITEM_PAINTED_RING: add_painted_ring(frame, item->ring); break;
    case ITEM_PAINTED_BAR: add_painted_bar(frame, &item->bar); break;
    case ITEM_LAMP: add_lamp(frame, item->particle); break;
    }
}

void frame_prepare(frame_plan *frame, const render_scene *scene, const viewpoint *view,
                   const cloud_panorama *clouds) {
    frame->scene = scene;
    frame->land.view = *view;
    sky_prepare(&frame->land.sky, view, clouds, scene->time);
    sea_prepare(&frame->land.sea, view, scene);
    frame->light = lighting_of(clouds->day);
    frame->even_light = rgb_add(frame->light.sky, rgb_times(frame->light.sun, 0.55F));
    find_focus(frame);

    frame->sprites.count = frame->sprites.triangle_count = 0;
    frame->sprites.fill = 0;
    frame->per_canvas =
        1 / greater((float)view->lens.width * (float)view->lens.height, SMALLEST_BUDGETED);
    frame->waiting = (triangle_batch){0};
    for (int i = 0; i < scene->item_count; i++)
        add_item(frame, &scene->items[i]);
    add_sun_and_stars(frame);

    if (scene->scenery_map)
        add_scenery(frame);
}
