#include "render/describe/modern/hazards.h"

#include "render/describe/course.h"
#include "render/describe/effects.h"

enum { WARNING_TICKS = 20 };

static const rgb FOAM = {240, 250, 255}, DEEP_WATER = {110, 190, 235}, ASH = {58, 48, 54},
                 CRUST = {84, 18, 14};

static int32_t ticks_of(const scene_source *source) {
    return modern_course_ticks(source->status.modern, source->status.progress);
}

void describe_shutter(render_scene *scene, const scene_source *source, const solid_block *solid,
                      scene_block *shown) {
    const place_layout *layout = &source->status.course->layout;
    int32_t ticks = ticks_of(source);
    shown->half.y =
        mix(in_tiles(block_at(solid, layout, ticks).half.y),
            in_tiles(block_at(solid, layout, ticks + 1).half.y), hazard_fraction(source));
    shown->middle.y += in_tiles(solid->half.y) - shown->half.y;
    hazard_beat beat = beat_of(&layout->features[solid->shutter - 1], ticks);
    // Yellow comes just before it falls, so that a fast ship can keep coming.
    bool is_shut = beat.left > WARNING_TICKS / 2 || beat.until <= SHUTTER_TICKS + WARNING_TICKS;
    rgb colour = rgb_from(is_shut                      ? TARGET_COLOUR
                          : beat.left > -SHUTTER_TICKS ? GOAL_COLOUR
                                                       : DONE_COLOUR);
    for (int i = -2; i <= 2; i++) {
        point lamp = point_along(shown->middle, (point){shown->ahead.z, 0, -shown->ahead.x},
                                 0.4F * shown->half.x * (float)i);
        lamp.y -= greater(shown->half.y - 0.7F, 0.4F);
        lamp = point_along(lamp, point_unit(lamp), -1.5F); // in front of its face
        scene_add_particle(scene,
                           &(scene_particle){lamp, .radius = 0.6F, .core = 0.5F, .body = colour,
                                             .glow = rgb_times(colour, 0.4F), .opacity = 1});
    }
}

// Somewhere on a disc of radius 1.
static point on_disc(uint32_t seed) {
    flat way = flat_scale(flat_towards(2 * HALF_TURN * chance(seed, 0)), sqrtf(chance(seed, 1)));
    return (point){way.x, 0, way.z};
}

// Sharp drops fan out from a jet and fall back, which gives its soft gobs a scale.
static void add_drops(render_scene *scene, point foot, float radius, float height, float opacity,
                      bool burns) {
    enum { DROPS = 96, DROP_TICKS = 32 };
    static const float FURTHEST = 60;
    opacity *= smoothstep(FURTHEST, FURTHEST / 2, flat_length((flat){foot.x, foot.z}));
    for (int i = 0; i < DROPS && opacity > 0; i++) {
        stream_item drop = stream_item_of(scene, DROP_TICKS, i, DROPS);
        point way = point_times(on_disc(drop.seed), 1.5F * radius);
        point place = point_along(foot, way, 0.4F + drop.age);
        float rise = 4 * height * mix(0.3F, 1, chance(drop.seed, 2));
        place.y -= rise * drop.age * (1 - drop.age);
        way.y = rise * (2 * drop.age - 1);
        if (burns)
            describe_spark(scene, place, point_times(way, 0.02F), opacity * (1 - 0.9F * drop.age));
        else
            scene_add_particle(scene,
                               &(scene_particle){place, point_times(way, 0.009F), 0.13F,
                                                 .core = 0.8F, .body = i % 3 ? WHITE : DEEP_WATER,
                                                 .opacity = opacity * drop.presence});
    }
}

// Gobs that fly up from a mouth. `girth` is the radius of each.
static void add_jet(render_scene *scene, point foot, float radius, float height, float girth,
                    float opacity, bool burns) {
    enum { GOBS = 36, GOB_TICKS = 16 };
    for (int i = 0; i < GOBS && opacity > 0; i++) {
        stream_item gob = stream_item_of(scene, GOB_TICKS, i, GOBS);
        point middle = point_along(foot, on_disc(gob.seed), radius - 0.6F * girth);
        middle.y -= height * gob.age;
        float shade = chance(gob.seed, 2);
        scene_add_particle(
            scene, &(scene_particle){
                       middle,
                       {0, height / 14, 0},
                       girth * mix(1.1F, 0.4F, shade),
                       .mist = 1,
                       .body = burns ? fire_glow(0.45F + 0.4F * shade - 0.75F * gob.age)
                                     : rgb_mix(DEEP_WATER, FOAM, saturate(shade + gob.age)),
                       .opacity = opacity * smoothstep(1, 0.85F, gob.age) *
                                  smoothstep(3 + girth, 7 + 2 * girth, point_length(middle))});
    }
}

// Tongues of flame stand all round the very edge of a tall fire. It is hollow, and thinner where it
// is seen face on, so that a ring in it shows.
static void add_fire_wall(render_scene *scene, point foot, float radius, float height) {
    enum { TONGUES = 89, TONGUE_TICKS = 32 };
    static const float GOLDEN_ANGLE = 2.4F;
    float girth = 0.2F * radius, length = height / 11;
    for (int i = 0; i < TONGUES; i++) {
        stream_item tongue = stream_item_of(scene, TONGUE_TICKS, i, TONGUES);
        flat way = flat_towards(GOLDEN_ANGLE * (float)i + 3 * tongue.age);
        point out = {way.x, 0, way.z};
        point middle = point_along(foot, out, radius - 0.5F * girth);
        middle.y -= (height - length) * tongue.age * mix(0.4F, 1, tongue.age);
        float facing = point_dot(out, point_unit(middle));
        scene_add_particle(
            scene,
            &(scene_particle){
                middle,
                {0, length, 0},
                girth,
                .mist = 1,
                .body = fire_glow(0.15F + 0.65F * chance(tongue.seed, 0) - 0.5F * tongue.age),
                .opacity = smoothstep(-0.95F, -0.3F, facing) * smoothstep(1, 0.9F, tongue.age) *
                           smoothstep(2, 6, point_length(middle))});
    }
}

static void add_smoke(render_scene *scene, point foot, float radius, rgb colour, float opacity) {
    enum { PUFFS = 8, PUFF_TICKS = 64 };
    for (int i = 0; i < PUFFS; i++) {
        stream_item puff = stream_item_of(scene, PUFF_TICKS, i, PUFFS);
        point middle = point_along(foot, scatter(puff.seed), radius * puff.age);
        middle.y -= 3 * radius * puff.age;
        scene_add_particle(
            scene, &(scene_particle){middle, .radius = radius * (0.8F + puff.age), .mist = 1,
                                     .body = colour,
                                     .opacity = opacity * puff.presence *
                                                smoothstep(3, 6, point_length(middle) / radius)});
    }
}

// What lies in a mouth stops at the foot of a cliff, up which a ring would be painted.
static float pool_radius(const render_scene *scene, point foot, float radius) {
    enum { SIDES = 12 };
    static const float LIP = 0.4F, STEEPEST = 0.25F, SHRINKING = 0.9F;
    for (int i = 0; i < SIDES; i++) {
        flat way = flat_towards(2 * HALF_TURN * (float)i / SIDES);
        while (radius > LIP &&
               fabsf(scene_ground(scene, point_along(foot, (point){way.x, 0, way.z}, radius)) -
                     foot.y) > LIP + STEEPEST * radius)
            radius *= SHRINKING;
    }
    return radius;
}

enum { CRACK_SPOKES = 9, CRACK_BANDS = 2 };

// A place on the crust of a pool of lava. `spoke` goes round it, and `band` outwards to its rim.
static point crack_corner(const render_scene *scene, point foot, float radius, int spoke,
                          int band) {
    uint32_t dice = scramble((uint32_t)(spoke % CRACK_SPOKES + CRACK_SPOKES * band) + 1);
    flat way = flat_towards(2 * HALF_TURN * ((float)spoke + 0.8F * chance(dice, 0)) / CRACK_SPOKES);
    float out = band == CRACK_BANDS ? 0.95F : 0.2F + 0.3F * (float)band + 0.25F * chance(dice, 1);
    point corner = point_along(foot, (point){way.x, 0, way.z}, out * radius);
    corner.y = scene_ground(scene, corner) - 0.06F;
    return corner;
}

// Cracks glow in its crust, which melts from the middle as it swells.
static void add_lava(render_scene *scene, point foot, float radius, float swell) {
    scene_add_ring(scene, &(scene_ring){foot, 0.5F * radius, radius, fire_glow(0.2F), 1});
    scene_add_ring(scene, &(scene_ring){foot, 0.46F * radius, 0.92F * radius,
                                        rgb_mix(CRUST, fire_glow(0), 0.6F * swell), 1});
    for (int i = 0; i < 2; i++)
        scene_add_patch(
            scene,
            &(scene_particle){foot, .radius = radius * mix(0.95F, 1.2F, swell) / (float)(1 + i),
                              .mist = 1, .body = fire_glow(i ? 0.75F : 0.25F), .opacity = 1});
    float opacity = smoothstep(20 * radius, 12 * radius, point_length(foot));
    for (int i = 0; i < CRACK_SPOKES * (CRACK_BANDS + 1) && opacity > 0; i++) {
        int spoke = i % CRACK_SPOKES;
        int band = i / CRACK_SPOKES;
        bool goes_round = band == CRACK_BANDS;
        float heat =
            0.4F + 0.15F * swell + 0.12F * sinf(2 * HALF_TURN * scene->time / 32 + (float)i);
        scene_add_line(
            scene, &(scene_line){crack_corner(scene, foot, radius, spoke, goes_round ? 1 : band),
                                 crack_corner(scene, foot, radius, spoke + goes_round,
                                              goes_round ? 1 : band + 1),
                                 0.025F * radius, fire_glow(heat), opacity, false});
    }
}

// It boils, and the more whitely as it swells.
static void add_spring(render_scene *scene, point foot, float radius, float swell) {
    enum { BUBBLES = 10, BUBBLE_TICKS = 32 };
    for (int i = 0; i < 2; i++) {
        float part = radius * (i ? 0.42F : 0.5F);
        scene_add_ring(scene, &(scene_ring){foot, part, 2 * part,
                                            rgb_mix(DEEP_WATER, FOAM, i ? swell : 1), 0.55F});
    }
    for (int i = 0; i < BUBBLES; i++) {
        stream_item bubble = stream_item_of(scene, BUBBLE_TICKS, i, BUBBLES);
        scene_add_patch(scene,
                        &(scene_particle){point_along(foot, on_disc(bubble.seed), 0.7F * radius),
                                          .radius = radius * mix(0.12F, 0.33F, bubble.age),
                                          .mist = 1, .body = FOAM, .opacity = bubble.presence});
    }
}

// Its mouth is always seen. It spits and swells as a warning, and then the jet is at full height.
static void describe_vent(render_scene *scene, const scene_source *source, const feature *vent) {
    bool burns = vents_burn(&source->status.course->layout);
    point foot = scene_place(scene, (vec3){hazard_length(vent, HAZARD_X),
                                           MODERN_SEA - hazard_length(vent, HAZARD_TOP),
                                           hazard_length(vent, HAZARD_Z)});
    point top = foot;
    foot.y = scene_ground(scene, foot);
    float radius = in_tiles(hazard_length(vent, HAZARD_SIZE));
    float height = foot.y - top.y;
    if (height <= 0 || point_length(foot) > 70 + 20 * radius)
        return;
    hazard_beat beat = beat_of(vent, ticks_of(source));
    float until = (float)beat.until - hazard_fraction(source);
    float left = (float)beat.left - hazard_fraction(source);
    float swell = left > 0 ? 1 : linearstep(WARNING_TICKS, 0, until);
    (burns ? add_lava : add_spring)(scene, foot, pool_radius(scene, foot, radius), swell);
    float girth = 0.5F * radius;
    float reach = left > 0 ? 1 : linearstep(3, 0, until);
    if (left <= 0)
        add_jet(scene, foot, radius, mix(0.6F + 3 * swell, height, reach),
                mix(0.1F + 0.35F * swell, girth, reach), burns ? saturate(4 * swell) : 1, burns);
    if (burns && vent_is_steady(vent) && height > 3 * radius)
        add_fire_wall(scene, foot, radius, height);
    else
        add_jet(scene, foot, radius, height, girth, linearstep(-3, 0, left), burns);
    add_drops(scene, foot, radius, height, linearstep(-6, 0, left), burns);
    if (burns)
        add_smoke(scene, top, radius, ASH, 0.85F * greater(swell, linearstep(-30, 0, left)));
}

// Streaks drift with the air. They fill one cell that repeats, of which the part near the ship is
// drawn, so a large wind costs no more than a small one.
static void describe_wind(render_scene *scene, const scene_source *source, const feature *wind) {
    enum { STREAKS = 150, STREAK_TICKS = 16, CELL = 64 };
    solid_block region = wind_region(wind);
    point middle = scene_place(scene, region.middle);
    point half = point_from(region.half);
    if (point_length(middle) > in_tiles(region.reach) + CELL)
        return;
    point ahead = point_unit(point_from(region.ahead));
    point right = {ahead.z, 0, -ahead.x};
    float speed = in_tiles(hazard_length(wind, WIND_SPEED));
    float span = lesser(2 * half.z, CELL);
    float nearest = clamp(-point_dot(middle, ahead), span / 2 - half.z, half.z - span / 2);
    for (int i = 0; i < STREAKS; i++) {
        stream_item streak = stream_item_of(scene, STREAK_TICKS, i, STREAKS);
        point dice = scatter(streak.seed);
        float along = dice.z * span + 2.5F * speed * streak.age - nearest;
        along = nearest + along - span * floorf(along / span + 0.5F);
        point head = point_along(point_along(middle, ahead, along), right, dice.x * half.x);
        head.y = mix(scene_ground(scene, head) - 0.2F, middle.y - half.y, fabsf(dice.y));
        float opacity = sinf(HALF_TURN * streak.age) * smoothstep(3, 7, point_length(head));
        rgb colour = source->status.relief->world == WORLD_PASS && i % 2 ? DEEP_WATER : FOAM;
        scene_add_line(scene, &(scene_line){head, point_along(head, ahead, -1 - 0.35F * speed),
                                            0.1F, colour, 0.9F * opacity, false});
    }
}

void describe_hazards(render_scene *scene, const scene_source *source) {
    const place_layout *layout = &source->status.course->layout;
    for (const feature *each = layout->features; each < layout->features + layout->feature_count;
         each++) {
        if (each->kind == FEATURE_VENT)
            describe_vent(scene, source, each);
        else if (each->kind == FEATURE_WIND)
            describe_wind(scene, source, each);
    }
}

// Balls of fire boil up, and cool into a cloud of ash that spreads far overhead.
static void add_plume(render_scene *scene, point middle, float radius, float age) {
    enum { TICKS = 50, BALLS = 24 };
    for (uint32_t i = 0; i < BALLS; i++) {
        float spent = (age - 0.6F * (float)i) / TICKS;
        if (spent <= 0 || spent >= 1)
            continue;
        float risen = 1 - (1 - spent) * (1 - spent) * (1 - spent);
        point place =
            point_along(middle, on_disc(scramble(i + 7)), radius * (0.3F + risen * risen));
        place.y -= risen * mix(12, 24, chance(scramble(i + 7), 2));
        float size = radius * mix(0.25F, 0.6F, risen);
        scene_add_particle(
            scene, &(scene_particle){place, .radius = size, .mist = 1,
                                     .body = rgb_mix(fire_glow(1 - 3 * spent), ASH,
                                                     smoothstep(0.2F, 0.5F, spent)),
                                     .opacity = smoothstep(1, 0.6F, spent) *
                                                smoothstep(1.5F, 3, point_length(place) / size)});
    }
}

// Its sparks keep within the ring, since they do no harm.
void describe_eruption(render_scene *scene, point middle, float radius, float age) {
    enum { TICKS = 60, SPARKS = 70 };
    add_plume(scene, middle, radius, age);
    for (uint32_t i = 0; i < SPARKS && age < TICKS; i++) {
        float flown = age - (float)i / 2;
        point place = point_along(middle, on_disc(scramble(i + 1)), radius);
        place.y -= flown * (1.6F - 0.02F * flown);
        if (flown > 0)
            scene_add_particle(scene,
                               &(scene_particle){place,
                                                 {0, 0.8F, 0},
                                                 0.4F,
                                                 .core = 0.5F,
                                                 .body = fire_glow(1),
                                                 .glow = fire_glow(0.5F),
                                                 .opacity = smoothstep(TICKS, TICKS / 2.0F, age)});
    }
}
