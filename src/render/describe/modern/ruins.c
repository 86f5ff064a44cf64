#include "render/describe/modern/ruins.h"

#include "render/describe/effects.h"

// However many ruins a course has, they leave room in the scene for its solids and rings.
enum { MOST_ITEMS = SCENE_MAX_ITEMS / 4 };

static const float FURTHEST_RUIN = 90, FURTHEST_BRICK = 45;
static const float STOREY = 1.3F, RUBBLE_HEIGHT = 0.4F;

static const rgb DUST = {232, 200, 170}, SURF = {245, 250, 255}, SOOT = {44, 42, 48};

// It thins out close to the eye, where it would hide the ship and cost the most to draw.
static void add_cloud(render_scene *scene, point middle, float radius, rgb colour, float opacity) {
    scene_add_particle(
        scene,
        &(scene_particle){middle, .radius = radius, .mist = 1, .body = colour,
                          .opacity = opacity * smoothstep(2.5F, 5, point_length(middle) / radius)});
}

// What falls in the sea sinks out of sight.
static float resting_level(const render_scene *scene, point over) {
    return scene_ground(scene, over) + (is_over_sea(scene, over) ? STOREY : 0);
}

// Each storey breaks into quarters. The higher they are, the later they fall and the further out
// they land. Each sheds bricks, and raises dust.
void describe_collapse(render_scene *scene, const scene_block *tower, const mesh *brick, point push,
                       float age) {
    enum { QUARTERS = 4, BRICKS = 3, MOST_STOREYS = 6, FALL_TICKS = 15, DUST_TICKS = 90 };
    if (scene->item_count > MOST_ITEMS || point_length(tower->middle) > FURTHEST_RUIN)
        return;
    int storeys = min32(round_up(2 * tower->half.y / STOREY), MOST_STOREYS);
    point half = {tower->half.x / 2, tower->half.y / (float)storeys, tower->half.z / 2};
    for (int i = 0; i < QUARTERS * storeys; i++) {
        uint32_t dice = scramble((uint32_t)(i + QUARTERS * MOST_STOREYS * storeys));
        point luck = scatter(dice);
        float storey = (float)(i >> 2);
        point start = {i & 1 ? half.x : -half.x, tower->half.y - (2 * storey + 1) * half.y,
                       i & 2 ? half.z : -half.z};
        point out = point_along(point_along(start, luck, 1), push, 1.5F + storey);
        out.y = 0;
        start = point_along(tower->middle, start, 1);
        float spent = saturate(age / (FALL_TICKS + 3 * (storey + luck.y)));
        float thrown = spent * (2 - spent);

        scene_block piece = {
            point_along(start, out, (0.6F + 1.4F * storey / (float)storeys) * thrown), half,
            flat_towards(luck.y * spent), tower->look, .is_roof = true};
        piece.middle.y = mix(
            start.y, resting_level(scene, piece.middle) + half.y - RUBBLE_HEIGHT * chance(dice, 3),
            spent * spent);
        if (i < QUARTERS * (storeys - 1))
            piece.look.rim = 0;
        scene_add(scene, (scene_item){ITEM_BLOCK, .block = piece});

        for (int flung = 1; flung <= BRICKS && point_length(start) < FURTHEST_BRICK; flung++) {
            dice = scramble(dice);
            point way = point_along(out, scatter(dice), 2);
            point place = point_along(start, way, 0.9F * (float)flung * thrown);
            place.y = mix(start.y, resting_level(scene, place) - 0.1F, spent) -
                      (8 + 3 * way.y) * spent * (1 - spent);
            pose stance = pose_turned(place, (angle)(spent * (float)(dice >> 1)), dice);
            stance.x = point_times(stance.x, 0.7F);
            stance.y = point_times(stance.y, 0.3F);
            stance.z = point_times(stance.z, 0.4F);
            scene_add_mesh(scene, &(scene_mesh){brick, stance, place.y < scene_ground(scene, place),
                                                .tint = {rgb_from(flung == 1 ? tower->look.rim
                                                                             : tower->look.layer),
                                                         0.85F}});
        }

        float swell = age / (age + FALL_TICKS / 2.0F);
        point cloud = point_along(start, out, 3 * swell);
        cloud.y = scene_ground(scene, cloud) - 0.5F - storey * swell;
        if (age < DUST_TICKS && i % 3 == 0)
            add_cloud(scene, cloud, 1 + 2.4F * swell, rgb_times(DUST, 0.9F + 0.1F * luck.y),
                      smoothstep(DUST_TICKS, FALL_TICKS, age));
    }
}

void describe_foundering(render_scene *scene, const scene_block *hull) {
    enum { PUFFS = 14, SMOKE_TICKS = 128, WAVE_TICKS = 32 };
    if (scene->item_count > MOST_ITEMS)
        return;
    point along = {hull->ahead.z * hull->half.x, 0, -hull->ahead.x * hull->half.x};
    point across = {hull->ahead.x * hull->half.z, 0, hull->ahead.z * hull->half.z};
    for (int i = 0; i < 3 * PUFFS; i++) {
        stream_item wave = stream_item_of(scene, WAVE_TICKS, i, 3 * PUFFS);
        point luck = scatter(wave.seed);
        point spray = point_along(point_along(hull->middle, along, 1.1F * luck.x), across,
                                  i % 2 ? 1.2F : -1.2F);
        float leap = sinf(HALF_TURN * wave.age);
        spray.y += hull->half.y;
        scene_particle foam = {spray, .radius = 1 + 2 * wave.age, .mist = 1, .body = SURF,
                               .opacity = wave.presence};
        scene_add_patch(scene, &foam);
        foam.stretch.y = 2 * luck.y * luck.y * leap;
        foam.middle.y -= foam.stretch.y;
        foam.radius = 0.3F + 0.5F * wave.age;
        scene_add_particle(scene, &foam);
    }
    for (int i = 0; i < PUFFS && hull->half.x > 2 * hull->half.z; i++) {
        stream_item puff = stream_item_of(scene, SMOKE_TICKS, i, PUFFS);
        point smoke = point_along(hull->middle, scatter(puff.seed), 2 * puff.age);
        smoke.x += 12 * puff.age * puff.age;
        smoke.y -= hull->half.y + 20 * puff.age;
        add_cloud(scene, smoke, 1.5F + 4 * puff.age, SOOT, sqrtf(puff.presence));
    }
}
