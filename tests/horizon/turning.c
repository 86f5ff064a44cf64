// The camera turns with no seam and no pop, and things stay where the lens says that they are.
#include "rig.h"

#include <stdio.h>
#include <string.h>

#include "modes/original/land.h"
#include "world/scenery.h"

enum { WIDTH = 960, HEIGHT = 540 };

static lander_canvas before, after;

// The middle of a tile, as it is drawn.
static vec3 tile_middle(const render_scene *scene, int x, int z) {
    vec3 place = {wrap_shift_left(x + 1, TILE_BITS), 0, wrap_shift_left(z, TILE_BITS) + TILE / 2};
    place.y = scene->camera.eye.y + (fixed)(scene_ground(scene, scene_place(scene, place)) * TILE);
    return place;
}

static void a_tinted_tile_is_drawn_in_its_place_at_any_heading(void **state) {
    (void)state;
    static uint8_t tints[MAP_CELLS];
    for (int checked = 0; checked < 40;) {
        render_scene *scene = bare_scene(random_camera(14), NULL);
        scene_camera *camera = &scene->camera;
        camera->pitch = 0.5F;
        float bearing = camera->yaw + random_between(-0.55F, 0.55F);
        int x = (int)tile_index(camera->eye.x) + (int)(18 * sinf(bearing));
        int z = (int)tile_index(camera->eye.z) + (int)(18 * cosf(bearing));
        vec3 middle = tile_middle(scene, x, z);
        if (middle.y > SEA_LEVEL - TILE / 2)
            continue;
        memset(tints, 0, sizeof tints);
        tints[(z & WORLD_MASK) * WORLD_TILES + (x & WORLD_MASK)] = 1;
        scene->tint_map = tints;
        scene->tints[1] = (scene_tint){{255, 0, 255}, 1};
        render(before, scene);
        for (int i = 0; i < 9; i++) {
            lander_spot spot = camera_locate(WIDTH, HEIGHT, camera,
                                             tile_middle(scene, x + i % 3 - 1, z + i / 3 - 1));
            assert_int_equal(is_magenta(pixel_at(before, (int)spot.x, (int)spot.y)), i == 4);
        }
        checked++;
    }
}

// The facing changes at a diagonal. A column that the least turn takes across it must look the same
// on both sides, or there would be a seam that swept over the picture.
static void a_column_looks_the_same_whichever_way_it_faces(void **state) {
    (void)state;
    enum { TRIALS = 100 };
    int visible = 0;
    int faint = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        render_scene *scene = bare_scene(random_camera(random_between(3, 12)), NULL);
        camera_lens lens = lens_for(WIDTH, HEIGHT, &scene->camera);
        int x = random_in(0, WIDTH - 1);
        float aside = atanf(((float)x + 0.5F - lens.centre_x) / lens.focal);
        scene->camera.yaw = HALF_TURN / 4 + (float)(trial % 4) * HALF_TURN / 2 - aside - 2e-6F;
        render(before, scene);
        scene->camera.yaw += 4e-6F;
        render(after, scene);
        assert_in_range(count_differences(before, after, LEVEL), 0, HEIGHT / 40);
        for (int y = 0; y < HEIGHT; y++) {
            int change = contrast(pixel_at(before, x, y), pixel_at(after, x, y));
            visible += change > LEVEL;
            faint += change > 1;
        }
    }
    printf("Of %d pixels on a diagonal, %d change visibly.\n", TRIALS * HEIGHT, visible);
    assert_true(faint > TRIALS); // or the facing did not change
    assert_in_range(visible, 0, TRIALS * HEIGHT / 300);
}

// North, south, and the ends of the clouds' panorama are nothing special.
static void the_smallest_turn_makes_no_jump(void **state) {
    (void)state;
    for (int eighth = -4; eighth <= 4; eighth++) {
        render_scene *scene = bare_scene(random_camera(6), NULL);
        scene->camera.yaw = (float)eighth * HALF_TURN / 4 - 1e-6F;
        render(before, scene);
        scene->camera.yaw = turn_between(0, scene->camera.yaw + 2e-6F);
        render(after, scene);
        assert_in_range(count_differences(before, after, LEVEL), 0, 3);
    }
}

static void the_sea_and_the_sky_come_round_with_the_clock(void **state) {
    (void)state;
    render_scene *scene = bare_scene((scene_camera){.eye = {-20 * TILE, -4 * TILE, 0}}, NULL);
    render(before, scene);
    scene->time = TIME_LOOP - 0.001F;
    render(after, scene);
    assert_int_equal(count_differences(before, after, 8), 0);
    scene->time = 10;
    render(after, scene);
    assert_true(count_differences(before, after, 8) > 5000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tinted_tile_is_drawn_in_its_place_at_any_heading),
        cmocka_unit_test(a_column_looks_the_same_whichever_way_it_faces),
        cmocka_unit_test(the_smallest_turn_makes_no_jump),
        cmocka_unit_test(the_sea_and_the_sky_come_round_with_the_clock),
    };
    before = canvas_of(WIDTH, HEIGHT);
    after = canvas_of(WIDTH, HEIGHT);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
