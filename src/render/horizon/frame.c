#include "render/horizon/frame.h"

#include "render/horizon/blobs.h"
#include "render/horizon/marks.h"
#include "render/horizon/meshes.h"
#include "render/horizon/scenery.h"
#include "render/horizon/stars.h"

static const float SMALLEST_BUDGETED = 4e5F; // pixels

static void find_subject(frame_plan *frame) {
    const render_scene *scene = frame->scene;
    frame->subject.radius = frame->subject.depth = 0;
    for (const scene_item *item = scene->items; item < scene->items + scene->item_count; item++) {
        if (item->kind != ITEM_MESH || !(item->mesh.flags & MESH_KEPT_IN_SIGHT))
            continue;
        point seen = view_point(&frame->land.view, item->mesh.stance.origin);
        if (seen.z < NEAREST_VERTEX)
            return;
        frame->subject.spot = lens_project(&frame->land.view.lens, seen);
        frame->subject.radius = greater(mesh_radius(&item->mesh) * frame->subject.spot.scale, 1);
        frame->subject.depth = seen.z;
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
    find_subject(frame);

    frame->sprites.count = frame->sprites.triangle_count = 0;
    frame->sprites.fill = 0;
    frame->per_canvas =
        1 / greater((float)view->lens.width * (float)view->lens.height, SMALLEST_BUDGETED);
    frame->waiting = (triangle_batch){0};
    for (int i = 0; i < scene->item_count; i++)
        add_item(frame, &scene->items[i]);
    add_sun_and_stars(frame);
    add_pad(frame);
    if (scene->scenery_map)
        add_scenery(frame);
}
