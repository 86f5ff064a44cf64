#include "render/describe/invasion/sight.h"

#include "modes/invasion/enemies.h"

// The ship fades before an enemy, and blasts shake the camera.

static const float FAINTEST = 0.6F, FAINTEST_MODERN = 0.85F; // which is slim, and hides little
static const float CLEAR_BY = 1, HIDDEN_WITHIN = 0.45F; // tiles from the ship to the line of sight
static const float FADE_RANGE = 16, FADE_LIMIT = 22;    // tiles beyond the ship

float battle_ship_opacity(const render_scene *scene, const scene_source *source) {
    point ship = scene_place(scene, source->status.ship.position);
    float hides = 0;
    FOR_EACH_ENEMY (const enemy, foe, source->status.invasion) {
        if (foe->kind == ENEMY_CARRIER || foe->kind == ENEMY_POD || kind_is_boss(foe->kind))
            continue; // too large to be hidden, and so pale that the ship would be lost against it
        point place = point_along(scene_place(scene, foe->body.position),
                                  point_from(foe->body.velocity), source->fraction);
        sight_line line = sight_line_to(place, ship);
        float beyond = line.along > 0 ? line.short_by : 0;
        hides = greater(hides, smoothstep(CLEAR_BY, HIDDEN_WITHIN, line.aside) *
                                   smoothstep(0, 1, beyond) *
                                   smoothstep(FADE_LIMIT, FADE_RANGE, beyond));
    }
    return mix(1, source->status.craft ? FAINTEST_MODERN : FAINTEST, hides);
}

float battle_jolt(const scene_source *source) {
    const invasion *game = source->status.invasion;
    int32_t struck = max32(game->players[0].flash, game->players[0].blast);
    float jolt = 0.6F * saturate(((float)struck - source->fraction) / BLAST_TICKS);
    uint32_t blow = source->recent->reports[REPORT_BLOW].clock;
    jolt = greater(jolt, blow ? 0.5F * linearstep(7, 0, age_of(source, blow)) : 0);
    for (const enemy_wreck *each = game->wrecks; each < game->wrecks + MAX_WRECKS; each++)
        if (each->kind != ENEMY_NONE)
            jolt = greater(
                jolt,
                explosion_jolt(vec_sub(each->body.position, source->status.ship.position),
                               each->kind == ENEMY_CARRIER || kind_is_boss(each->kind) ? 4 : 1,
                               (float)each->age + source->fraction));
    return jolt;
}

// What is only for show gives way to what the player must see.

static const float PARTLY_BESIDE =
    1.3F; // of two balls' reach, beyond which neither hides the other

typedef struct {
    point place, way; // the second is of length 1
    float radius;
} sight_target;

typedef struct {
    sight_target all[1 + MAX_ENEMIES]; // the ship comes first
    int count;
    bool is_debris; // which also gives way to the ship and to the eye
} sight_targets;

static void add_target(sight_targets *targets, point place, float radius) {
    targets->all[targets->count++] = (sight_target){place, point_unit(place), radius};
}

// From 0 to 1, as a ball at `place` comes to hide a target.
static float cover_of(point place, float radius, const sight_target *target) {
    sight_line line = sight_line_to(target->place, place);
    float reach = radius + target->radius * line.along / (line.along + line.short_by);
    return line.short_by > target->radius
               ? linearstep(PARTLY_BESIDE, 0.8F, line.aside / greater(reach, radius))
               : 0;
}

static float opacity_left(const sight_targets *targets, point place, float radius) {
    static const float MOST_THINNED = 0.8F, TOO_NEAR = 5, FAR_ENOUGH = 11, FAR_OFF = 24;
    float distance = point_length(place);
    float cover = 0;
    for (int i = !targets->is_debris; i < (distance < FAR_OFF ? targets->count : 1); i++) {
        const sight_target *target = &targets->all[i];
        float along = point_dot(place, target->way);
        float furthest = PARTLY_BESIDE * (radius + target->radius);
        if (distance * distance - along * along <
            furthest * furthest) // few are, so this saves time
            cover = greater(cover, cover_of(place, radius, target));
    }
    return (1 - MOST_THINNED * cover) *
           (targets->is_debris ? linearstep(TOO_NEAR, FAR_ENOUGH, distance) : 1);
}

void give_way(const battle *view, int first_item, bool is_debris) {
    render_scene *scene = view->scene;
    sight_targets targets = {.is_debris = is_debris};
    add_target(&targets, view->ship, 1);
    FOR_EACH_ENEMY (const enemy, foe, view->game)
        if (!kind_is_boss(foe->kind))
            add_target(&targets, battle_place(view, foe->body.position, foe->body.velocity),
                       in_tiles(traits_of(view->game, foe->kind)->radius));
    for (int i = first_item; i < scene->item_count && is_modern(view->game); i++) {
        scene_item *item = &scene->items[i];
        if (item->kind == ITEM_MESH && !(item->mesh.flags & MESH_KEPT_IN_SIGHT))
            item->mesh.opacity *= opacity_left(&targets, item->mesh.stance.origin, 0.7F);
        else if (item->kind == ITEM_SHARD)
            item->shard.opacity *= opacity_left(&targets, item->shard.corners[0], 0.4F);
        else if (item->kind == ITEM_PARTICLE)
            item->particle.opacity *=
                opacity_left(&targets, item->particle.middle, 2 * item->particle.radius);
        else if (item->kind == ITEM_LINE) // a winch's, which hangs from its start
            item->line.opacity *= opacity_left(&targets, item->line.start, 1.6F);
    }
}

// How much more sky the chase view needs, to keep enemies clear of the gauges at its top.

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
    if (in_tiles(traits->height) < LOFTY && !kind_is_boss(kind))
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

float battle_headroom(const instant *shown, const scene_camera *camera, const camera_lens *lens) {
    const invasion *game = &shown->now->invasion;
    viewpoint view = {shown, camera, *lens};
    // Those that fly at the ship's own height are seen just below the horizon.
    float lacking =
        greater(LEAST_SKY * (float)lens->height - view.lens.horizon, 0) / view.lens.focal;
    FOR_EACH_ENEMY (const enemy, foe, game)
        lacking = greater(lacking, lacking_for(&view, foe->kind, instant_place(shown, &foe->body)));
    // A kill keeps its room while it bursts, and then gives it up by degrees.
    for (const enemy_wreck *each = game->wrecks; each < game->wrecks + MAX_WRECKS; each++) {
        float left = smoothstep(WRECK_TICKS - 1, ONE_SECOND, (float)each->age + shown->fraction);
        lacking = greater(lacking, left * lacking_for(&view, each->kind, each->body.position));
    }
    return lacking;
}
