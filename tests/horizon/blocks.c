// How blocks, and the shadows on them, are drawn.
#include "rig.h"

enum { WIDTH = 480, HEIGHT = 360, MAGENTA = 0xFF00FF, GREY = 0x909090 };

static lander_canvas canvas, other;

static block_look all_of(facing_kind facing, uint32_t colour) {
    return (block_look){facing, colour, colour, colour, colour, colour};
}

static render_scene *scene_of(scene_camera camera, sky_kind sky, scene_block solid) {
    render_scene *scene = bare_scene(camera, NULL);
    scene->sky = sky;
    scene_add(scene, (scene_item){ITEM_BLOCK, .block = solid});
    return scene;
}

static point ahead_of(const scene_camera *camera, float right, float down, float away) {
    flat place = camera_to_world((flat){right, away}, camera->yaw);
    return (point){place.x, down, place.z};
}

static pixel pixel_of(const render_scene *scene, point place) {
    camera_lens lens = lens_for(WIDTH, HEIGHT, &scene->camera);
    lander_spot spot = lens_project(&lens, lens_turn(&lens, place));
    return pixel_at(canvas, (int)spot.x, (int)spot.y);
}

// It is seen corner on, from where its patchwork has faded.
static void walls_that_meet_differ_under_every_sky(void **state) {
    (void)state;
    for (int trial = 0; trial < 24 * ALL_SKIES; trial++) {
        scene_camera camera = random_camera(40);
        camera.pitch = -0.2F;
        point diagonal = point_unit(ahead_of(&camera, 1, 0, 1));
        scene_block solid = {ahead_of(&camera, 0, 0, 60),
                             {4, 4, 4},
                             {diagonal.x, diagonal.z},
                             .look = all_of(FACING_METAL, GREY)};
        render_scene *scene = scene_of(camera, (sky_kind)(trial % ALL_SKIES), solid);
        render(canvas, scene);
        assert_in_range(contrast(pixel_of(scene, ahead_of(&camera, -2, 0, 56)),
                                 pixel_of(scene, ahead_of(&camera, 2, 0, 56))),
                        7, 255);
    }
}

// Pixels that are well inside the block in one picture, and are none of it in the other.
static int count_missing(lander_canvas whole, lander_canvas judged) {
    int count = 0;
    for (int y = 2; y < HEIGHT - 2; y++) {
        for (int x = 2; x < WIDTH - 2; x++) {
            bool is_inside = true;
            for (int i = 0; i < 25; i++)
                is_inside &= is_magenta(pixel_at(whole, x + i % 5 - 2, y + i / 5 - 2));
            count += is_inside && !is_magenta(pixel_at(judged, x, y));
        }
    }
    return count;
}

static void rock_and_masonry_fill_the_outline_of_a_plain_block(void **state) {
    (void)state;
    for (int trial = 0; trial < 60; trial++) {
        scene_camera camera = random_camera(5);
        scene_block solid = {ahead_of(&camera, 0, 4, random_between(12, 40)),
                             {5, 6, 3},
                             flat_towards((float)trial),
                             .look = all_of(FACING_METAL, MAGENTA)};
        render(other, scene_of(camera, SKY_DAY, solid));
        solid.look.facing = trial % 2 ? FACING_ROCK : FACING_MASONRY;
        render(canvas, scene_of(camera, SKY_DAY, solid));
        assert_in_range(count_differences(canvas, other, 4), 100, WIDTH * HEIGHT);
        assert_in_range(count_missing(other, canvas), 0, 2);
        assert_in_range(count_missing(canvas, other), 0, 2);
    }
}

static int count_lamplit(sky_kind sky) {
    scene_camera camera = {.eye = {0, -40 * TILE, 0}, .pitch = -0.2F};
    render(
        canvas,
        scene_of(camera, sky,
                 (scene_block){
                     {0, 0, 12}, {12, 12, 1}, {0, 1}, .look = all_of(FACING_WINDOWS, 0x203040)}));
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += channel(canvas.pixels[i], 2) > 200;
    return count;
}

static void windows_are_lit_at_dusk_and_not_by_day(void **state) {
    (void)state;
    assert_int_equal(count_lamplit(SKY_DAY), 0);
    assert_in_range(count_lamplit(SKY_DUSK), WIDTH * HEIGHT / 50, WIDTH * HEIGHT / 4);
}

static void a_shadow_stops_at_the_edge_of_its_block(void **state) {
    (void)state;
    scene_block solid = {{-2, 4, 10}, {2, 1, 2}, {0, 1}, .look = all_of(FACING_METAL, GREY)};
    render_scene *scene = scene_of((scene_camera){.eye = {0, -40 * TILE, 0}}, SKY_DAY, solid);
    render(other, scene);
    scene_block_shadow shadow = {&scene->meshes[LANDER_SHAPE_SHIP],
                                 pose_turned((point){0, 1, 10}, 0, 0),
                                 {-2, 3, 10},
                                 solid.half,
                                 solid.ahead};
    scene_add(scene, (scene_item){ITEM_BLOCK_SHADOW, .block_shadow = shadow});
    render(canvas, scene);
    assert_in_range(count_differences(canvas, other, 20), 100, WIDTH * HEIGHT);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = WIDTH / 2 + 2; x < WIDTH; x++)
            assert_int_equal(pixel_at(canvas, x, y), pixel_at(other, x, y));
}

static void a_crowd_of_walls_leaves_room_for_the_last(void **state) {
    (void)state;
    render_scene *scene =
        bare_scene((scene_camera){.eye = {0, -40 * TILE, 0}, .pitch = -0.2F}, NULL);
    scene_block solid = {{0, 0, 25}, {6, 6, 1}, {0, 1}, .look = all_of(FACING_MASONRY, GREY)};
    for (int i = 0; i < 100; i++)
        scene_add(scene, (scene_item){ITEM_BLOCK, .block = solid});
    solid.middle.z = 15;
    solid.look = all_of(FACING_MASONRY, MAGENTA);
    scene_add(scene, (scene_item){ITEM_BLOCK, .block = solid});
    render(canvas, scene);
    assert_true(is_magenta(pixel_of(scene, solid.middle)));
}

// Some of its panels are seen edge on, and reach behind the eye.
static void a_block_far_below_the_eye_leaves_no_streak(void **state) {
    (void)state;
    for (int trial = 0; trial < 600; trial++) {
        scene_camera camera = random_camera(40);
        camera.pitch = 0;
        flat way = flat_towards(random_between(0, 2 * HALF_TURN));
        scene_block solid = {ahead_of(&camera, random_between(-4, 4), 25, random_between(-3, 3)),
                             {3, 4, 3},
                             way,
                             .look = all_of(FACING_ROCK, MAGENTA)};
        render(canvas, scene_of(camera, SKY_DAY, solid));
        for (int x = 0; x < WIDTH; x++)
            assert_false(is_magenta(pixel_at(canvas, x, 0)));
    }
}

int main(void) {
    canvas = canvas_of(WIDTH, HEIGHT);
    other = canvas_of(WIDTH, HEIGHT);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_that_meet_differ_under_every_sky),
        cmocka_unit_test(rock_and_masonry_fill_the_outline_of_a_plain_block),
        cmocka_unit_test(windows_are_lit_at_dusk_and_not_by_day),
        cmocka_unit_test(a_shadow_stops_at_the_edge_of_its_block),
        cmocka_unit_test(a_crowd_of_walls_leaves_room_for_the_last),
        cmocka_unit_test(a_block_far_below_the_eye_leaves_no_streak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
