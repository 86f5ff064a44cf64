#include "render/headroom.h"

#include "modes/invasion/enemies.h"
#include "modes/invasion/tuning.h"

static const float GAUGES = 0.2F;     // the share of the picture's height that they take
static const float LEAST_SKY = 0.23F; // likewise
static const float MOST_LACKING = 0.3F;
static const float LOFTY = 6;                  // kinds that cruise lower stay in the picture anyway
static const float IN_RANGE = 26, AFAR = 44;   // tiles from the ship
static const float OVERHEAD = 1, OFF_ROOF = 9; // likewise

typedef struct {
    const instant *shown;
    const scene_camera *camera;
    camera_lens lens;
} viewpoint;

// A thing counts for less as it goes behind the ship, over it, or into the distance.
static float lacking_for(const viewpoint *view, enemy_kind kind, vec3 place) {
    const enemy_traits *traits = traits_of(&view->shown->now->invasion, kind);
    if (in_tiles(traits->height) < LOFTY)
        return 0;
    flat way = flat_between(view->shown->ship.position, place);
    float distance = greater(flat_length(way), OVERHEAD);
    float weight = smoothstep(-0.3F, 0.9F, flat_dot(way, view->lens.forward) / distance) *
                   smoothstep(OVERHEAD, OFF_ROOF, distance) * smoothstep(AFAR, IN_RANGE, distance);
    point top = camera_offset(view->camera, vec_raise(place, traits->radius));
    float elevation = -top.y / greater(flat_length((flat){top.x, top.z}), 1);
    float sky = (view->lens.horizon - GAUGES * (float)view->lens.height) / view->lens.focal;
    return weight * clamp(elevation - sky, 0, MOST_LACKING);
}

float headroom_lacking(const instant *shown, const scene_camera *camera, int width, int height) {
    if (shown->now->mode != MODE_INVASION)
        return 0;
    const invasion *game = &shown->now->invasion;
    viewpoint view = {shown, camera, lens_for(width, height, camera)};
    // Those that fly at the ship's own height are seen just below the horizon.
    float lacking = greater(LEAST_SKY * (float)height - view.lens.horizon, 0) / view.lens.focal;
    FOR_EACH_ENEMY (const enemy, foe, game)
        lacking = greater(lacking, lacking_for(&view, foe->kind, instant_place(shown, &foe->body)));
    // A kill keeps its room while it bursts, and then gives it up by degrees.
    for (const enemy_wreck *each = game->wrecks; each < game->wrecks + MAX_WRECKS; each++) {
        float left = smoothstep(WRECK_TICKS - 1, ONE_SECOND, (float)each->age + shown->fraction);
        lacking = greater(lacking, left * lacking_for(&view, each->kind, each->body.position));
    }
    return lacking;
}
