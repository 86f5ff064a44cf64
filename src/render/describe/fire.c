#include "render/describe/fire.h"

enum {
    BILLOWS = 8,
    SPARKS_PER_TILE = 12,
    TONGUES = 6,
    TONGUE_TICKS = 8,
    PUFFS = 10,
    PUFF_TICKS = 64
};

static const rgb WHITE_HOT = {255, 250, 225};
static const rgb GOLD = {255, 185, 45};
static const rgb EMBER = {215, 45, 5};
static const rgb SOOT = {62, 58, 60};

rgb fire_glow(float heat) {
    heat = saturate(heat);
    return heat < 0.5F ? rgb_mix(EMBER, GOLD, 2 * heat) : rgb_mix(GOLD, WHITE_HOT, 2 * heat - 1);
}

float fire_flicker(const render_scene *scene, uint32_t luck) {
    float beat = 2 * scene->time;
    uint32_t whole = (uint32_t)beat;
    return mix(chance(scramble(luck + whole), 0), chance(scramble(luck + whole + 1), 0),
               beat - (float)whole);
}

point scatter(uint32_t luck) {
    return (point){2 * chance(luck, 0) - 1, 2 * chance(luck, 1) - 1, 2 * chance(luck, 2) - 1};
}

stream_item stream_item_of(const render_scene *scene, int ticks, int index, int count) {
    float laps = scene->time / (float)ticks + (float)index / (float)count;
    int lap = (int)laps;
    float age = laps - (float)lap;
    return (stream_item){age, lesser(6 * age, 1) * lesser(1.5F * (1 - age), 1),
                         scramble((uint32_t)(lap % (TIME_LOOP / ticks) * count + index + 1))};
}

void describe_spark(render_scene *scene, point place, point heading, float heat) {
    scene_add_particle(scene,
                       &(scene_particle){place, point_times(heading, 0.55F),
                                         .radius = mix(0.045F, 0.075F, heat), .core = 0.4F,
                                         .body = fire_glow(heat), .glow = fire_glow(heat / 4),
                                         .opacity = saturate(5 * heat)});
}

// Rises from 0 to 1, fast at first, as a thing does that is thrown against the air.
static float swell(float age, float ticks) {
    return 1 - expf(-age / ticks);
}

static void add_sparks(render_scene *scene, const explosion *bang) {
    const float slowing = 6;
    for (uint32_t i = 0; (float)i < SPARKS_PER_TILE * bang->size + 3; i++) {
        uint32_t luck = scramble(bang->luck + i);
        float heat = 1 - bang->age / mix(7, 17, chance(luck, 3));
        if (heat <= 0)
            continue;
        point reach = point_times(scatter(luck), 1 + 2.2F * bang->size);
        reach.y = -fabsf(reach.y) - 0.3F;
        float flown = swell(bang->age + 0.3F, slowing);
        point place = point_along(bang->middle, reach, flown);
        point heading = point_times(reach, (1 - flown) / slowing);
        place.y += 0.006F * bang->age * bang->age;
        heading.y += 0.012F * bang->age;
        describe_spark(scene, place, heading, heat);
    }
}

// A ball of fire that swells, cools to smoke and drifts up.
static void add_billow(render_scene *scene, const explosion *bang, uint32_t luck) {
    float life = mix(0.6F, 1, chance(luck, 3)) * EXPLOSION_TICKS * lesser(0.3F + bang->size, 1);
    float spent = bang->age / life;
    if (spent >= 1)
        return;
    float grown = swell(bang->age + 0.6F, 2);
    float heat = mix(0.5F, 1.25F, chance(scramble(luck), 0)) - 2 * spent;
    float sooty = smoothstep(0.25F, -0.2F, heat);
    point middle = point_along(bang->middle, scatter(luck), 0.7F * bang->size * grown);
    middle.y -= bang->size * (0.15F + 1.1F * spent);
    scene_add_particle(
        scene, &(scene_particle){middle, .radius = bang->size * (0.52F * grown + 0.3F * spent),
                                 .mist = 1, .body = rgb_mix(fire_glow(heat), SOOT, sooty),
                                 .glow = rgb_times(fire_glow(heat / 2), 0.3F * (1 - sooty)),
                                 .opacity = smoothstep(1, 0.2F, spent)});
}

static void add_light(render_scene *scene, const explosion *bang) {
    float near_ground =
        smoothstep(4 * bang->size, bang->size, scene_ground(scene, bang->middle) - bang->middle.y);
    float light = smoothstep(10, 0, bang->age);
    if (light * near_ground > 0)
        scene_add_patch(scene,
                        &(scene_particle){bang->middle, .radius = 2 * bang->size,
                                          .glow = {220, 80, 15}, .opacity = light * near_ground});
    float flash = smoothstep(3, 0, bang->age);
    if (flash > 0 && !bang->is_calm)
        scene_add_particle(scene, &(scene_particle){bang->middle, .radius = 1.4F * bang->size,
                                                    .glow = fire_glow(0.8F), .opacity = flash});
}

void describe_explosion(render_scene *scene, const explosion *bang) {
    if (bang->age >= EXPLOSION_TICKS)
        return;
    add_light(scene, bang);
    for (uint32_t i = 0; (float)i < BILLOWS * lesser(bang->size, 1.5F); i++)
        add_billow(scene, bang, scramble(~bang->luck + i));
    add_sparks(scene, bang);
}

void describe_blaze(render_scene *scene, point foot, float strength, uint32_t luck) {
    scene_add_patch(
        scene, &(scene_particle){foot, .radius = 1.6F, .glow = {170, 75, 15},
                                 .opacity = strength * mix(0.6F, 1, fire_flicker(scene, luck))});
    for (int i = 0; i < TONGUES; i++) {
        stream_item tongue = stream_item_of(scene, TONGUE_TICKS, i, TONGUES);
        point middle = point_along(foot, scatter(tongue.luck), 0.45F * (1 - tongue.age));
        middle.y = foot.y - 0.2F - 1.3F * strength * tongue.age;
        scene_add_particle(scene, &(scene_particle){middle,
                                                    {0, 0.12F, 0},
                                                    .radius = mix(0.48F, 0.16F, tongue.age),
                                                    .mist = 0.8F,
                                                    .body = fire_glow(0.7F - tongue.age),
                                                    .glow = fire_glow(0.2F),
                                                    .opacity = strength * tongue.presence});
    }
    for (int i = 0; i < PUFFS; i++) {
        stream_item puff = stream_item_of(scene, PUFF_TICKS, i, PUFFS);
        point middle = point_along(foot, scatter(puff.luck), 0.45F * puff.age);
        middle.x += puff.age * puff.age;
        middle.y -= mix(0.7F, 4.5F, puff.age);
        scene_add_particle(
            scene, &(scene_particle){middle, .radius = mix(0.35F, 0.95F, puff.age), .mist = 1,
                                     .body = rgb_times(SOOT, 1 + puff.age), .is_lit = true,
                                     .opacity = 0.7F * strength * puff.presence});
    }
}
