// The modern ship's solids, rings and finishes, judged by the scene that is handed to the renderer.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/challenge_text.h"
#include "pilot/racer.h"
#include "pilot/rig.h"
#include "render/camera.h"
#include "render/describe/modern/impact.h"
#include "render/picture.h"

enum { WIDTH = 320, HEIGHT = 240 };

static challenge course;
static simulation sim;
static render_scene drawn;
static uint32_t pixels[WIDTH * HEIGHT];

static void start(const char *lines) {
    char text[4096];
    snprintf(text, sizeof text, "lander-challenge 2\nship modern\n%s", lines);
    assert_true(challenge_read(&course, text, strlen(text), &(lander_error){0}));
    simulation_start(&sim, setup_challenge(&course));
}

// The pilot flies the whole course, and then the ship is left alone.
static void win(uint32_t ticks_after) {
    static ghost_run run;
    ghost_fly_modern(&run, &course, (modern_pilot){.style = style_of_effort(1)}, &sim);
    assert_int_equal(sim.progress.outcome, OUTCOME_WON);
    simulation_start(&sim, setup_challenge(&course));
    for (uint32_t tick = 0; tick < run.ticks + ticks_after; tick++)
        simulation_tick(&sim, tick < run.ticks ? run.inputs[tick] : HANDS_OFF);
}

static void keep_scene(render_scene *scene, const instant *shown, const void *context) {
    (void)shown;
    (void)context;
    drawn = *scene;
}

static int count_of(item_kind kind) {
    static picture_painter *painter;
    painter = painter ? painter : picture_create((lander_threads){0});
    instant shown = instant_at(&sim);
    picture_draw(painter, (lander_canvas){pixels, WIDTH, HEIGHT, WIDTH},
                 (picture_style){.view = VIEW_CHASE, .extras = {keep_scene, NULL}}, &shown);
    int count = 0;
    for (int i = 0; i < drawn.item_count; i++)
        count += drawn.items[i].kind == kind;
    return count;
}

static const scene_item *first(item_kind kind) {
    assert_true(count_of(kind) > 0);
    const scene_item *item = drawn.items;
    while (item->kind != kind)
        item++;
    return item;
}

static void put_ship(float x, float z, float height) {
    sim.modern.own.ship.body.position =
        (vec3){(fixed)(x * TILE), MODERN_SEA - (fixed)(height * TILE), (fixed)(z * TILE)};
}

static void a_solid_looks_like_what_its_shape_and_place_suggest(void **state) {
    (void)state;
    static const struct {
        const char *text;
        facing_kind facing;
    } CASES[] = {
        {"gate 4 90 3\nstack 4 40 5 9\n", FACING_ROCK},
        {"gate 4 90 3\ntower 4 40 6 9\n", FACING_WINDOWS},
        {"gate 4 90 3\nblock 4 40 20 1.5 0 2\n", FACING_MASONRY},
        {"gate 4 90 3\nblock 4 40 8 18 0 4\n", FACING_HULL},
        {"gate 4 90 3\nblock 4 40 0.5 0.5 0 12\n", FACING_METAL},
        {"world coast\ngate 4 90 3\nvalley 60 -2 4 40 4 60\nblock 4 40 8 18 0 4\n", FACING_RUST},
        {"gate 4 90 3\nblock 4 40 6 0.2 8 12\n", FACING_RAGS},
        {"world harbour\ngate 4 90 3\nblock 4 40 8 18 0 6\n", FACING_WINDOWS},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        start(CASES[i].text);
        assert_int_equal(first(ITEM_BLOCK)->block.look.facing, CASES[i].facing);
    }
}

static void a_wall_is_buried_as_far_as_its_neighbour_reaches(void **state) {
    (void)state;
    start("block 4 30 4 4 0 5\nblock 8 30 4 6 0 3\ngate 4 90 3\n");
    const float *buried = first(ITEM_BLOCK)->block.buried;
    assert_float_equal(buried[1], 3, 0.01F);
    assert_float_equal(buried[0] + buried[2] + buried[3], 0, 0.01F);
}

static void a_ship_just_past_an_edge_still_shades_the_block(void **state) {
    (void)state;
    start("block 4 30 4 4 0 2\ngate 4 90 3\n");
    put_ship(6.3F, 30, 4);
    assert_int_equal(count_of(ITEM_BLOCK_SHADOW), 1);
    put_ship(6.3F, 30, 1);
    assert_int_equal(count_of(ITEM_BLOCK_SHADOW), 0);
}

static void a_far_ring_is_one_halo_and_a_near_one_stops_at_the_water(void **state) {
    (void)state;
    start("gate 4 90 1 4\n");
    assert_int_equal(count_of(ITEM_HALO), 1);
    assert_int_equal(count_of(ITEM_MESH), 1);
    put_ship(4, 84, 1);
    assert_int_equal(count_of(ITEM_HALO), 0);
    assert_in_range(count_of(ITEM_MESH), 10, 16);
    for (const scene_item *item = drawn.items; item < drawn.items + drawn.item_count; item++)
        if (item->kind == ITEM_MESH)
            assert_true(item->mesh.stance.origin.y <
                        scene_ground(&drawn, item->mesh.stance.origin));
}

static void chevrons_lead_to_a_ring_that_the_ship_would_pass_over(void **state) {
    (void)state;
    start("gate 4 90 3 2\n");
    put_ship(4, 70, 3);
    int level = count_of(ITEM_LINE);
    put_ship(4, 70, 7);
    assert_int_equal(count_of(ITEM_LINE), level + 6);
}

static void a_win_throws_confetti_which_then_clears(void **state) {
    (void)state;
    start("gate 4 40 3 4\n");
    win(LANDER_TICKS_PER_SECOND - 2);
    assert_in_range(count_of(ITEM_PARTICLE), 140, 200);
    win(3 * LANDER_TICKS_PER_SECOND);
    assert_in_range(count_of(ITEM_PARTICLE), 0, 50);
}

static void a_rescued_person_stays_on_the_ship(void **state) {
    (void)state;
    start("mesa 4 30 5 2\nrescue 4 30\n");
    win(3 * LANDER_TICKS_PER_SECOND);
    point ship = first(ITEM_MESH)->mesh.stance.origin;
    int parts_above = 0;
    for (const scene_item *item = drawn.items; item < drawn.items + drawn.item_count; item++)
        parts_above += item->kind == ITEM_PARTICLE && item->particle.middle.y < ship.y &&
                       point_length(point_sub(item->particle.middle, ship)) < 1.5F;
    assert_true(parts_above >= 10);
}

static void the_second_seats_wreck_is_as_green_as_its_ship(void **state) {
    (void)state;
    start("gate 4 90 3\n");
    game_setup setup = setup_challenge(&course);
    setup.seats = 2;
    simulation_start(&sim, setup);
    simulation_turn_seats(&sim);
    put_ship(4, 30, 5);
    sim.visuals.damage.last_wreck = (wreck){true, sim.modern.clock, sim.modern.own.ship.body};
    assert_true(count_of(ITEM_SHARD) > 0);
    for (const scene_item *item = drawn.items; item < drawn.items + drawn.item_count; item++)
        if (item->kind == ITEM_SHARD)
            assert_true(item->shard.colour.green > item->shard.colour.red);
}

static int glowing_pixels(const char *lines) {
    start(lines);
    put_ship(4, 30, 12);
    count_of(ITEM_MESH);
    int glowing = 0;
    for (int i = WIDTH * HEIGHT / 2; i < WIDTH * HEIGHT; i++)
        glowing += (pixels[i] >> 16 & 255) > 225 && (pixels[i] & 255) < 60;
    return glowing;
}

static void only_the_lava_that_burns_glows(void **state) {
    (void)state;
    assert_in_range(glowing_pixels("world volcano\ngate 4 90 3\n"), 0, WIDTH * HEIGHT / 400);
    assert_in_range(glowing_pixels("world volcano\nvent 4 50 9 10 20 10\ngate 4 90 3\n"),
                    WIDTH * HEIGHT / 100, WIDTH * HEIGHT / 5);
}

// The last tenth of the picture is under the prompt.
static void a_person_stays_in_view_from_well_above_the_reach_of_the_line(void **state) {
    (void)state;
    static const int SIZES[][2] = {{1280, 720}, {667, 331}, {375, 553}};
    for (int height = 4; height <= 10; height += 2) {
        start("mesa 4 40 4 1\nrescue 4 40\n");
        float last[3] = {0};
        for (int tick = 0; tick < 240; tick++) {
            put_ship(4, 16 + 0.1F * (float)tick, 1.5F + (float)height);
            simulation_tick(&sim, HANDS_OFF);
            instant shown = instant_at(&sim);
            for (int i = 0; i < 3; i++) {
                int wide = SIZES[i][0], tall = SIZES[i][1];
                scene_camera camera = camera_chasing(&shown, (camera_orbit){0}, wide, tall);
                float person = camera_locate(wide, tall, &camera, sim.modern.load.position).y;
                float ship = camera_locate(wide, tall, &camera, shown.ship.position).y / tall;
                assert_in_range(100 * person / tall, 10, 90);
                assert_in_range(100 * ship, 20, 65);
                if (tick > 45)
                    assert_float_equal(ship, last[i], 0.02F);
                last[i] = ship;
            }
        }
    }
}

static void hover(float x, float z, float height) {
    for (int tick = 0; tick < 3 * LANDER_TICKS_PER_SECOND; tick++) {
        put_ship(x, z, height);
        sim.modern.own.ship.body.velocity = (vec3){0, 0, 0};
        simulation_tick(&sim, HANDS_OFF);
    }
}

static void a_slow_ship_sees_a_person_on_any_side(void **state) {
    (void)state;
    static const int SIZES[][2] = {{1280, 720}, {667, 331}, {375, 553}, {390, 844}};
    for (int height = -2; height <= 7; height += 3) {
        for (int side = 0; side < 8; side++) {
            start("block 4 40 1 1 0 6\nrescue 4 40\n");
            flat way = flat_scale(flat_towards(HALF_TURN * ((float)side + 0.5F) / 4), 6);
            hover(4 + way.x, 40 + way.z, 6.5F + (float)height);
            instant shown = instant_at(&sim);
            for (int i = 0; i < 4; i++) {
                int wide = SIZES[i][0], tall = SIZES[i][1];
                scene_camera camera = camera_chasing(&shown, (camera_orbit){0}, wide, tall);
                lander_spot spot = camera_locate(wide, tall, &camera, sim.modern.load.position);
                assert_in_range(100 * spot.x / wide, 5, 95);
                assert_in_range(100 * spot.y / tall, 15, 85);
            }
        }
    }
}

// The share of the picture, near the ship, that is as it would be in the open.
static float likeness_to_the_open(const char *lines) {
    static uint32_t open[WIDTH * HEIGHT];
    start("gate 4 90 3\n");
    hover(4, 44, 6);
    chase_camera camera = sim.visuals.camera;
    count_of(ITEM_MESH);
    memcpy(open, pixels, sizeof open);

    start(lines);
    hover(4, 44, 6);
    assert_int_equal(sim.visuals.camera.boom_length, camera.boom_length);
    assert_int_equal(sim.visuals.camera.yaw, camera.yaw);
    sim.visuals.camera = camera;
    count_of(ITEM_MESH);
    int alike = 0;
    for (int y = HEIGHT / 4; y < 3 * HEIGHT / 4; y++)
        for (int x = WIDTH / 4; x < 3 * WIDTH / 4; x++)
            alike +=
                abs((int)(pixels[y * WIDTH + x] & 255) - (int)(open[y * WIDTH + x] & 255)) < 45;
    return 4.0F * (float)alike / (WIDTH * HEIGHT);
}

static void nothing_behind_the_ship_presses_the_eye_or_hides_the_view(void **state) {
    (void)state;
    static const char *const BEHIND[] = {
        "gate 4 90 3\nblock 4 40 0.3 0.3 0 12\n", "gate 4 90 3\nblock 4 42 40 0.3 0 20\n",
        "gate 4 90 3\nblock 4 36 40 12 0 20\n", "gate 4 90 3\nmesa 4 32 8 12\n"};
    for (size_t i = 0; i < sizeof BEHIND / sizeof *BEHIND; i++)
        assert_in_range(100 * likeness_to_the_open(BEHIND[i]), 70, 100);
    assert_in_range(100 * likeness_to_the_open("gate 4 90 3\nblock 4 47 40 0.3 0 20\n"), 0, 35);
}

static void a_cable_car_has_glass_between_its_body_and_its_roof(void **state) {
    (void)state;
    start("block 0 40 5 3 6.6 7\nblock 0 40 5 3 4.2 5.5\nblock 0 40 4.2 2.2 5.5 6.6\n"
          "gate 4 90 3\n");
    const scene_item *roof = first(ITEM_BLOCK);
    assert_int_not_equal(roof->block.look.top, roof[1].block.look.top);
    assert_int_equal(roof[2].block.look.facing, FACING_CABIN);
}

// Of the highest block, over the ground.
static float tallest_block(void) {
    float tallest = 0;
    assert_true(count_of(ITEM_BLOCK) > 4);
    for (const scene_item *item = drawn.items; item < drawn.items + drawn.item_count; item++)
        if (item->kind == ITEM_BLOCK)
            tallest = greater(tallest, scene_ground(&drawn, item->block.middle) -
                                           item->block.middle.y + item->block.half.y);
    return tallest;
}

static void a_tower_falls_slowly_and_leaves_low_rubble(void **state) {
    (void)state;
    start("world harbour\nvalley 30 0.4 4 20 4 120\nload ball 4 30\nsmash 4 62 4 6\n");
    win(LANDER_TICKS_PER_SECOND);
    assert_true(tallest_block() > 2);
    assert_true(sim.visuals.camera.boom_length > 14 * TILE);
    win(10 * LANDER_TICKS_PER_SECOND);
    assert_in_range(100 * tallest_block(), 10, 45);
}

static void a_fleet_of_wrecks_leaves_room_for_every_block(void **state) {
    (void)state;
    enum { WRECKS = 100 };
    char lines[3000] = "world coast\ngate 4 90 3\nvalley 60 -2 4 50 4 60\n";
    for (int i = 0; i < WRECKS; i++)
        strcat(lines, "block 4 50 18 8 0 4\n");
    start(lines);
    assert_int_equal(count_of(ITEM_BLOCK), WRECKS);
    assert_true(count_of(ITEM_PATCH) > 0);
}

// Every side has a flame that reaches the edge, and nothing that burns is far beyond it.
static void a_tall_fire_and_its_eruption_are_drawn_to_its_edge(void **state) {
    (void)state;
    start("world volcano\nvalley 60 1 4 20 4 90\nvent 4 70 6 30 0 0\nload boulder 4 18\n"
          "sling 4 70 3 4\n");
    win(12);
    count_of(ITEM_PARTICLE);
    point middle = scene_place(&drawn, (vec3){4 * TILE, 0, 70 * TILE});
    int at_edge[4] = {0};
    for (const scene_item *item = drawn.items; item < drawn.items + drawn.item_count; item++) {
        const scene_particle *flame = &item->particle;
        if (item->kind != ITEM_PARTICLE || flame->radius < 0.3F || flame->stretch.y < 0.5F)
            continue;
        flat way = {flame->middle.x - middle.x, flame->middle.z - middle.z};
        float reach = flat_length(way) + flame->radius;
        assert_true(reach < 7);
        at_edge[2 * (way.x > 0) + (way.z > 0)] += reach >= 6 && flame->radius >= 1;
    }
    for (int i = 0; i < 4; i++)
        assert_true(at_edge[i] >= 10);
}

static float widest_pool(const char *lines) {
    start(lines);
    float widest = 0;
    count_of(ITEM_RING);
    for (const scene_item *item = drawn.items; item < drawn.items + drawn.item_count; item++)
        if (item->kind == ITEM_RING)
            widest = greater(widest, item->ring.width);
    return widest;
}

static void lava_is_not_painted_up_a_cliff(void **state) {
    (void)state;
    assert_float_equal(widest_pool("world volcano\nridge 30 12 4 50 4 90\nvalley 20 1 4 14 4 90\n"
                                   "vent 4 60 8 9 4 0\nsurvive 9\n"),
                       8, 0.01);
    assert_float_equal(widest_pool("world volcano\nridge 30 12 4 50 4 90\nvalley 8 1 4 14 4 90\n"
                                   "vent 4 60 8 9 4 0\nsurvive 9\n"),
                       4.4, 0.6);
}

static bool is_warned_at(float z, float height, fixed speed) {
    put_ship(4, z, height);
    sim.modern.own.ship.body.velocity = (vec3){0, 0, speed};
    count_of(ITEM_LINE);
    rgb warning = rgb_from(IMPACT_COLOUR);
    for (const scene_item *item = drawn.items; item < drawn.items + drawn.item_count; item++)
        if (item->kind == ITEM_LINE && item->line.colour.red == warning.red &&
            item->line.colour.green == warning.green && item->line.colour.blue == warning.blue)
            return true;
    return false;
}

static void a_cross_shows_only_where_a_fast_ship_would_strike_a_solid(void **state) {
    (void)state;
    start("block 4 40 30 1 3 8\ngate 4 80 3 4\n");
    assert_true(is_warned_at(28, 5, SPEED(13)));
    assert_true(is_warned_at(28, 2.8F, SPEED(13))); // its back would scrape
    assert_false(is_warned_at(28, 2, SPEED(13)));
    assert_false(is_warned_at(28, 9, SPEED(13)));
    assert_false(is_warned_at(15, 5, SPEED(13)));
    assert_false(is_warned_at(36, 5, SPEED(3)));
}

static void a_cross_shows_on_a_vent_that_will_have_lit_when_the_ship_comes(void **state) {
    (void)state;
    start("world volcano\nvalley 20 -1 4 14 4 90\nvent 4 44 4 9 10 1\ngate 4 80 3 4\n");
    assert_true(is_warned_at(24, 3, SPEED(13)));
    assert_false(is_warned_at(40, 3, SPEED(13))); // it is through by then
    assert_false(is_warned_at(24, 10, SPEED(13)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_solid_looks_like_what_its_shape_and_place_suggest),
        cmocka_unit_test(a_wall_is_buried_as_far_as_its_neighbour_reaches),
        cmocka_unit_test(a_ship_just_past_an_edge_still_shades_the_block),
        cmocka_unit_test(a_far_ring_is_one_halo_and_a_near_one_stops_at_the_water),
        cmocka_unit_test(chevrons_lead_to_a_ring_that_the_ship_would_pass_over),
        cmocka_unit_test(a_win_throws_confetti_which_then_clears),
        cmocka_unit_test(a_rescued_person_stays_on_the_ship),
        cmocka_unit_test(the_second_seats_wreck_is_as_green_as_its_ship),
        cmocka_unit_test(a_slow_ship_sees_a_person_on_any_side),
        cmocka_unit_test(nothing_behind_the_ship_presses_the_eye_or_hides_the_view),
        cmocka_unit_test(a_cable_car_has_glass_between_its_body_and_its_roof),
        cmocka_unit_test(a_tower_falls_slowly_and_leaves_low_rubble),
        cmocka_unit_test(a_fleet_of_wrecks_leaves_room_for_every_block),
        cmocka_unit_test(a_cross_shows_on_a_vent_that_will_have_lit_when_the_ship_comes),
        cmocka_unit_test(a_cross_shows_only_where_a_fast_ship_would_strike_a_solid),
        cmocka_unit_test(a_tall_fire_and_its_eruption_are_drawn_to_its_edge),
        cmocka_unit_test(a_person_stays_in_view_from_well_above_the_reach_of_the_line),
        cmocka_unit_test(only_the_lava_that_burns_glows),
        cmocka_unit_test(lava_is_not_painted_up_a_cliff),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
