// What the player sees: where things stand, and what must never be hidden or shown.
#include "rig.h"

#include <lander/classic.h>
#include <string.h>

#include "maths/projection.h"
#include "modes/original/view.h"
#include "render/describe/describe.h"
#include "world/scenery.h"

enum { ZOOM = 4 }; // pixels to a classic one

static play now;
static lander_canvas large, small;
static int checks;

static vec3 random_place(int highest, int lowest) {
    vec3 place = {(fixed)random_bits(), 0, 0};
    place.y = random_in(highest * TILE, lowest * TILE);
    place.z = (fixed)random_bits();
    return place;
}

static bool classic_corner(int row, int column, point *at) {
    screen_point seen = {0};
    project_vertex(view_position(now.game.camera, window_corner(now.game.camera, row, column)),
                   &seen);
    *at = (point){(float)seen.x, (float)seen.y, 0};
    return within(seen.x, PLAY_COLUMNS) && within(seen.y, PLAY_ROWS);
}

static void corners_are_located_as_in_the_classic_view(void **state) {
    (void)state;
    for (int trial = 0; trial < 200; trial++) {
        play_at(&now, random_place(-6, 4));
        lander_moment moment = lander_moment_between(&now.game, &now.scene, NULL, 0);
        for (int i = 0; i < (WINDOW_ROWS - 1) * WINDOW_COLUMNS; i++) {
            int row = i / WINDOW_COLUMNS;
            point classic;
            if (!classic_corner(row, i % WINDOW_COLUMNS, &classic))
                continue;
            lander_spot ours = lander_horizon_locate(
                1920, 1080, &moment, window_corner(now.game.camera, row, i % WINDOW_COLUMNS));
            assert_float_equal((ours.x - 240) / 4.5F, classic.x, 1.001F);
            assert_float_equal(ours.y / 4.5F, classic.y, 1.001F);
        }
    }
}

static pixel under(point classic) {
    return pixel_at(large, (int)(classic.x * ZOOM), (int)(classic.y * ZOOM));
}

// The point that lies `inset` inside both of the sides that meet at a corner.
static point inside_corner(point corner, point one, point other, float inset) {
    point a = point_along(one, corner, -1);
    point b = point_along(other, corner, -1);
    float area = fabsf(a.x * b.y - a.y * b.x);
    return point_along(point_along(corner, a, inset * hypotf(b.x, b.y) / area), b,
                       inset * hypotf(a.x, a.y) / area);
}

// A pixel's error along both axes is up to 1.42 across a slanting side.
static void expect_tile_between_its_classic_corners(int row, int column) {
    point corners[4];
    point middle = {0};
    for (int i = 0; i < 4; i++) {
        int its_row = row + i / 2;
        int its_column = column + (i == 1 || i == 2);
        if (!classic_corner(its_row, its_column, &corners[i]) ||
            window_corner(now.game.camera, its_row, its_column).y > SEA_LEVEL - TILE / 16 ||
            terrain_is_pad(&ORIGINAL_TERRAIN, window_corner(now.game.camera, its_row, its_column).x,
                           window_corner(now.game.camera, its_row, its_column).z))
            return;
        middle = point_along(middle, corners[i], 0.25F);
    }
    if (corners[3].y - corners[0].y < 8 || corners[2].y - corners[1].y < 8)
        return;
    for (int i = 0; i < 4; i++, checks++)
        assert_true(contrast(under(inside_corner(corners[i], corners[(i + 1) % 4],
                                                 corners[(i + 3) % 4], 1.5F)),
                             under(middle)) <= 3);
}

static void tiles_are_drawn_between_their_classic_corners(void **state) {
    (void)state;
    checks = 0;
    for (int trial = 0; trial < 30; trial++) {
        play_at(&now, random_place(-5, -2));
        render(large, bare_scene(camera_facing_north(now.game.ship.position), NULL));
        for (int row = 0; row < WINDOW_ROWS - 2; row++)
            for (int column = 0; column < WINDOW_COLUMNS - 1; column++)
                expect_tile_between_its_classic_corners(row, column);
    }
    assert_true(checks > 1000);
}

static pixel_area magenta_area(lander_canvas canvas) {
    pixel_area area = {canvas.width, canvas.height, 0, 0};
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++)
            if (is_magenta(pixel_at(canvas, x, y)))
                area = (pixel_area){min32(area.left, x), min32(area.top, y),
                                    max32(area.right, x + 1), max32(area.bottom, y + 1)};
    return area;
}

// The box round the corners of the faces that the classic view would show.
static pixel_area classic_ship_area(void) {
    const lander_shape *ship = &magenta_ship()->shape[LANDER_SHAPE_SHIP];
    lander_orientation turn = orientation_from(now.game.ship.pitch, now.game.ship.heading);
    pixel_area area = {PLAY_COLUMNS, PLAY_ROWS, 0, 0};
    for (uint32_t i = 0; i < 3 * ship->face_count; i++) {
        vec3 vertex = ship->vertices[ship->faces[i / 3].corners[i % 3]];
        screen_point at = {0};
        project_vertex(vec_add(now.scene.items[0].view, orientation_turn(&turn, vertex)), &at);
        area = (pixel_area){min32(area.left, at.x), min32(area.top, at.y), max32(area.right, at.x),
                            max32(area.bottom, at.y)};
    }
    return area;
}

// The very tip of a sharp corner is too thin to show its colour, hence the one pixel more.
static void expect_ship_in_place(lander_canvas canvas, int zoom) {
    pixel_area ours = magenta_area(canvas);
    pixel_area classic = classic_ship_area();
    assert_in_range(abs(ours.left - classic.left * zoom), 0, zoom + 1);
    assert_in_range(abs(ours.right - classic.right * zoom), 0, zoom + 1);
    assert_in_range(abs(ours.top - classic.top * zoom), 0, zoom + 1);
    assert_in_range(abs(ours.bottom - classic.bottom * zoom), 0, zoom + 1);
}

static void ship_is_drawn_where_the_classic_view_puts_it(void **state) {
    (void)state;
    for (int trial = 0; trial < 30; trial++) {
        play_at(&now, random_place(-3, 1));
        now.game.ship.pitch = random_bits();
        now.game.ship.heading = random_bits();
        draw(large, &now, magenta_ship());
        expect_ship_in_place(large, ZOOM);
    }
}

// The ship alone, or with the game's scenery, seen by a camera ten tiles from it.
static render_scene *ship_scene(const play *flown, float yaw, bool has_scenery) {
    static lander_shapes shapes;
    shapes = *lander_builtin_shapes();
    shapes.shape[LANDER_SHAPE_SHIP] = magenta_ship()->shape[LANDER_SHAPE_SHIP];
    vec3 ship = flown->game.ship.position;
    vec3 back = {(fixed)(-10 * sinf(yaw) * TILE), -TILE, (fixed)(-10 * cosf(yaw) * TILE)};
    render_scene *scene = bare_scene((scene_camera){vec_add(ship, back), .yaw = yaw}, &shapes);
    scene_add_mesh(scene, &(scene_mesh){scene->meshes, pose_turned(scene_place(scene, ship), 0, 0),
                                        1, .flags = MESH_KEPT_IN_SIGHT | MESH_SHOWS_THROUGH});
    scene->scenery_map = has_scenery ? flown->game.map : NULL;
    scene->scenery[1].model = &scene->meshes[LANDER_SHAPE_TALL_TREE];
    return scene;
}

static int count_magenta(lander_canvas canvas) {
    int count = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++)
        count += is_magenta(canvas.pixels[i]);
    return count;
}

static void play_low_over_land(void) {
    vec3 place;
    do {
        place = random_place(0, 0);
        place.y = original_altitude(place.x, place.z) - TILE;
    } while (place.y > TILE);
    play_at(&now, place);
}

static void not_even_a_forest_hides_the_ship(void **state) {
    (void)state;
    for (int trial = 0; trial < 20; trial++) {
        play_low_over_land();
        vec3 ship = now.game.ship.position;
        for (int cell = 0; cell < MAP_CELLS; cell++) {
            vec3 foot = {wrap_shift_left(cell, TILE_BITS), 0,
                         wrap_shift_left(cell >> 8, TILE_BITS)};
            bool is_planted = flat_length(flat_between(ship, foot)) > 2 && random_in(0, 2) == 0;
            now.game.map[cell] = is_planted ? 1 : SCENERY_EMPTY;
        }
        float yaw = random_between(-HALF_TURN, HALF_TURN);
        render(small, ship_scene(&now, yaw, false));
        int whole = count_magenta(small);
        render(small, ship_scene(&now, yaw, true));
        assert_true(whole > 300);
        assert_in_range(count_magenta(small), whole * 9 / 10, whole * 11 / 10);
    }
}

// A tree that stands near the eye, but well to one side, looks the same with the ship or without.
static void scenery_that_hides_nothing_does_not_fade(void **state) {
    (void)state;
    lander_canvas other = small;
    other.pixels = large.pixels;
    play_low_over_land();
    clear_scenery(&now.game);
    vec3 ship = now.game.ship.position;
    now.game.map[scenery_cell(wrap_add(ship.x, 3 * TILE), wrap_sub(ship.z, 3 * TILE))] = 1;
    render_scene *scene = ship_scene(&now, 0, true);
    render(small, scene);
    scene->items[0].mesh.flags = MESH_SHOWS_THROUGH;
    render(other, scene);
    assert_int_equal(count_differences(small, other, 0), 0);
    render(other, ship_scene(&now, 0, false));
    assert_true(count_differences(small, other, LEVEL) > 1000);
}

// From high up, the sky must run smoothly down into the haze, and that into the last of the ground.
static void edge_of_the_world_never_shows(void **state) {
    (void)state;
    static const float HEIGHTS[] = {12, 20, 40, 110};
    for (int trial = 0; trial < 16; trial++) {
        render_scene *scene = bare_scene(random_camera(HEIGHTS[trial % 4]), NULL);
        int distance = random_in(LANDER_MIN_DISTANCE, LANDER_MAX_DISTANCE);
        assert_true(
            horizon_render(renderer(), small, scene, &(render_options){.distance = distance}));
        viewpoint view = view_for(small.width, small.height, scene, NULL, distance);
        int last =
            (int)(view.lens.horizon + view.lens.focal * (view.sea_level - 5) / (view.far - 1));
        for (int y = (int)view.lens.horizon - 2; y < last; y++)
            for (int x = 0; x < small.width; x++)
                assert_in_range(contrast(pixel_at(small, x, y), pixel_at(small, x, y + 1)), 0, 4);
    }
}

// Land of one colour under a sky of another: any crack would show as a dim or a blue pixel.
static void ground_has_no_cracks(void **state) {
    (void)state;
    static uint8_t all_tinted[MAP_CELLS];
    memset(all_tinted, 1, sizeof all_tinted);
    terrain dry = ORIGINAL_TERRAIN;
    dry.sea_level += 5 * TILE;
    dry.pad_size = 0;
    for (int trial = 0; trial < 10; trial++) {
        render_scene *scene = bare_scene(random_camera(10), NULL);
        scene->camera.pitch = 0.6F;
        scene->land = &dry;
        scene->tint_map = all_tinted;
        scene->tints[1] = (scene_tint){{200, 0, 0}, 1};
        render(small, scene);
        for (int i = 0; i < small.width * small.height; i++)
            assert_true(channel(small.pixels[i], 2) > 100 && channel(small.pixels[i], 0) < 40);
    }
}

// It has a yellow ring, seen from any side.
static void pad_is_marked(void **state) {
    (void)state;
    for (int quarter = 0; quarter < 8; quarter++) {
        float yaw = (float)quarter * HALF_TURN / 4;
        vec3 eye = {(fixed)((4 - 9 * sinf(yaw)) * TILE), -3 * TILE,
                    (fixed)((3.5F - 9 * cosf(yaw)) * TILE)};
        scene_camera camera = {eye, yaw, .pitch = 0.4F};
        render_scene *with_pad = bare_scene(camera, NULL);
        describe_pad(with_pad);
        render(small, with_pad);
        for (int side = -1; side <= 1; side += 2) {
            vec3 place = {4 * TILE + side * (fixed)(2.17F * TILE), PAD_LEVEL, 7 * TILE / 2};
            lander_spot spot = camera_locate(small.width, small.height, &camera, place);
            pixel colour = pixel_at(small, (int)spot.x, (int)spot.y);
            assert_true(channel(colour, 2) > channel(colour, 0) + 120);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(corners_are_located_as_in_the_classic_view),
        cmocka_unit_test(tiles_are_drawn_between_their_classic_corners),
        cmocka_unit_test(ship_is_drawn_where_the_classic_view_puts_it),
        cmocka_unit_test(scenery_that_hides_nothing_does_not_fade),
        cmocka_unit_test(not_even_a_forest_hides_the_ship),
        cmocka_unit_test(edge_of_the_world_never_shows),
        cmocka_unit_test(ground_has_no_cracks),
        cmocka_unit_test(pad_is_marked),
    };
    large = canvas_of(PLAY_COLUMNS * ZOOM, LANDER_PLAY_HEIGHT * ZOOM);
    small = canvas_of(PLAY_COLUMNS * 2, LANDER_PLAY_HEIGHT * 2);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
