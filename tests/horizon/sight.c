// What the player sees: where things stand, and what must never be hidden or shown.
#include "rig.h"

#include <lander/classic.h>
#include <string.h>

#include "maths/projection.h"
#include "modes/original/view.h"
#include "render/describe/describe.h"
#include "render/horizon/kernel.h"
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
            window_corner(now.game.camera, its_row, its_column).y > SEA_LEVEL - TILE / 16)
            return;
        middle = point_along(middle, corners[i], 0.25F);
    }
    if (corners[3].y - corners[0].y < 8 || corners[2].y - corners[1].y < 8)
        return;
    for (int i = 0; i < 4; i++, checks++)
        assert_true(contrast(under(inside_corner(corners[i], corners[(i + 1) % 4],
                                                 corners[(i + 3) % 4], 1.5F)),
                             under(middle)) <= 2);
}

static void tiles_are_drawn_between_their_classic_corners(void **state) {
    (void)state;
    static const lander_shapes NONE;
    checks = 0;
    for (int trial = 0; trial < 30; trial++) {
        play_at(&now, random_place(-5, -2));
        draw(large, &now, &NONE);
        for (int row = 0; row < WINDOW_ROWS - 2; row++)
            for (int column = 0; column < WINDOW_COLUMNS - 1; column++)
                expect_tile_between_its_classic_corners(row, column);
    }
    assert_true(checks > 1000);
}

static box magenta_area(lander_canvas canvas) {
    box area = {canvas.width, canvas.height, 0, 0};
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++)
            if (is_magenta(pixel_at(canvas, x, y)))
                area = (box){min32(area.left, x), min32(area.top, y), max32(area.right, x + 1),
                             max32(area.bottom, y + 1)};
    return area;
}

// The box round the corners of the faces that the classic view would show.
static box classic_ship_area(void) {
    const lander_shape *ship = &magenta_ship()->shape[LANDER_SHAPE_SHIP];
    lander_orientation turn = orientation_from(now.game.ship.pitch, now.game.ship.heading);
    box area = {PLAY_COLUMNS, PLAY_ROWS, 0, 0};
    for (uint32_t i = 0; i < 3 * ship->face_count; i++) {
        vec3 vertex = ship->vertices[ship->faces[i / 3].corners[i % 3]];
        screen_point at = {0};
        project_vertex(vec_add(now.scene.items[0].view, orientation_turn(&turn, vertex)), &at);
        area = (box){min32(area.left, at.x), min32(area.top, at.y), max32(area.right, at.x),
                     max32(area.bottom, at.y)};
    }
    return area;
}

// The very tip of a sharp corner is too thin to show its colour, hence the one pixel more.
static void expect_ship_in_place(lander_canvas canvas, int zoom) {
    box ours = magenta_area(canvas);
    box classic = classic_ship_area();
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

// Leaves only the scenery and the particles that are nearer than the classic window.
static void keep_what_is_near(lander_game *game) {
    for (int z = 0; z < LANDER_WORLD_TILES; z++) {
        fixed depth = view_position(game->camera, (vec3){.z = wrap_shift_left(z, TILE_BITS)}).z;
        if (!within(depth, VIEW_NEAR))
            memset(&game->map[z * LANDER_WORLD_TILES], SCENERY_EMPTY, LANDER_WORLD_TILES);
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < game->particle_count; i++)
        if (within(view_position(game->camera, game->particles[i].position).z, VIEW_NEAR))
            game->particles[kept++] = game->particles[i];
    game->particle_count = kept;
}

static void expect_whole_ship(const play *flown) {
    if (flown->game.phase != LANDER_PHASE_FLY)
        return;
    now = *flown;
    now.scene.burn = 0;
    keep_what_is_near(&now.game);
    lander_shapes shapes = *lander_builtin_shapes();
    shapes.shape[LANDER_SHAPE_SHIP] = magenta_ship()->shape[LANDER_SHAPE_SHIP];
    lander_canvas bare = small;
    bare.pixels = large.pixels;
    draw(small, &now, &shapes);
    draw(bare, &(play){.game = {.ship = now.game.ship}}, magenta_ship());
    expect_ship_in_place(bare, 2);
    for (int i = 0; i < small.width * small.height; i++)
        if (is_magenta(bare.pixels[i]))
            assert_int_equal(small.pixels[i], bare.pixels[i]);
}

static void nothing_near_hides_the_ship_in_any_flight(void **state) {
    (void)state;
    each_reference_tick(23, expect_whole_ship);
}

static void not_even_a_forest_hides_the_ship(void **state) {
    (void)state;
    static play wooded;
    for (int trial = 0; trial < 20; trial++) {
        vec3 place = random_place(0, 0);
        place.y = original_altitude(place.x, place.z) - TILE;
        play_at(&wooded, place);
        memset(wooded.game.map, 2, sizeof wooded.game.map);
        expect_whole_ship(&wooded);
    }
}

// The first row lies below the canvas however high its hills, and the last is the colour of the
// haze behind it.
static void expect_no_edge(const lander_moment *moment, int width, int height, int distance) {
    static world_tables tables;
    static ground land;
    static pixel backdrop[LANDER_HORIZON_MAX_LONG];
    scene_camera camera = camera_facing_north(moment->ship.position);
    camera_lens seen = lens_for(width, height, &camera);
    lens through = {seen.width,   seen.height, seen.focal,         seen.centre_x,
                    seen.horizon, camera.eye,  in_tiles(SEA_LEVEL)};
    air dusk = air_for(&through, distance);
    ground_lay(&land, &tables, &through, &dusk);
    air_backdrop(&dusk, &through, backdrop);
    float relief = in_tiles(SEA_LEVEL);
    assert_true(land.rows[0].sea_y - relief * land.rows[0].scale >= (float)height - 0.01F);
    const ground_row *last = &land.rows[land.row_count - 1];
    assert_int_equal(last->clarity, 0);
    for (int y = round_up(last->sea_y - relief * last->scale); y < min32((int)last->sea_y, height);
         y++)
        assert_true(contrast(backdrop[y], last->haze) <= 1);
}

static void expect_no_edge_at_any_size(const play *flown) {
    lander_moment moment = lander_moment_between(&flown->game, &flown->scene, NULL, 0);
    expect_no_edge(&moment, 640, 360, LANDER_MAX_DISTANCE);
    expect_no_edge(&moment, 360, 640, LANDER_MIN_DISTANCE);
    expect_no_edge(&moment, 1280, 360, random_in(LANDER_MIN_DISTANCE, LANDER_MAX_DISTANCE));
}

static void edge_of_the_world_shows_in_no_flight(void **state) {
    (void)state;
    each_reference_tick(5, expect_no_edge_at_any_size);
}

// The pad is one flat grey or another, so any crack in it would show the sky or black.
static void ground_has_no_cracks(void **state) {
    (void)state;
    static const lander_shapes NONE;
    for (int trial = 0; trial < 10; trial++) {
        play_at(&now, vec_add((vec3){4 * TILE, 0, 4 * TILE}, vec_shrink(random_place(-60, 0), 7)));
        draw(large, &now, &NONE);
        lander_moment moment = lander_moment_between(&now.game, &now.scene, NULL, 0);
        lander_spot from = lander_horizon_locate(large.width, large.height, &moment,
                                                 (vec3){2 * TILE, PAD_LEVEL, 6 * TILE});
        lander_spot to = lander_horizon_locate(large.width, large.height, &moment,
                                               (vec3){6 * TILE, PAD_LEVEL, TILE});
        for (int y = (int)from.y; y < (int)to.y; y++)
            for (int x = (int)from.x; x < (int)to.x - 100; x++)
                assert_true(contrast(pixel_at(large, x, y), pixel_at(large, x, y + 1)) < LEVEL);
    }
}

// A square wall, cut into a fan of slivers round a point inside it.
static void faces_meet_without_seams(void **state) {
    (void)state;
    enum { SLICES = 16, HALF = 2 * TILE };
    vec3 vertices[SLICES + 1] = {[SLICES] = {TILE / 3, TILE / 7, 0}};
    lander_face faces[SLICES];
    for (int i = 0; i < SLICES; i++) {
        fixed along = (i % 4 - 2) * (HALF / 2);
        vertices[i] = (vec3[]){
            {along, -HALF, 0}, {HALF, along, 0}, {-along, HALF, 0}, {-HALF, -along, 0}}[i / 4];
        faces[i] = (lander_face){{0, 0, -TILE}, {i, (i + 1) % SLICES, SLICES}, 15, 0, 15};
    }
    lander_shapes wall = {.shape[LANDER_SHAPE_SHIP] = {vertices, faces, SLICES}};
    play_at(&now, (vec3){0, -9 * TILE, 0});
    draw(large, &now, &wall);
    box area = magenta_area(large);
    assert_true(area.right - area.left > 260);
    pixel colour = pixel_at(large, area.left + 9, area.top + 20);
    for (int y = area.top + 2; y < area.bottom - 2; y++)
        for (int x = area.left + 2; x < area.right - 2; x++)
            assert_in_range(contrast(pixel_at(large, x, y), colour), 0, 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(corners_are_located_as_in_the_classic_view),
        cmocka_unit_test(tiles_are_drawn_between_their_classic_corners),
        cmocka_unit_test(ship_is_drawn_where_the_classic_view_puts_it),
        cmocka_unit_test(nothing_near_hides_the_ship_in_any_flight),
        cmocka_unit_test(not_even_a_forest_hides_the_ship),
        cmocka_unit_test(edge_of_the_world_shows_in_no_flight),
        cmocka_unit_test(ground_has_no_cracks),
        cmocka_unit_test(faces_meet_without_seams),
    };
    large = canvas_of(PLAY_COLUMNS * ZOOM, LANDER_PLAY_HEIGHT * ZOOM);
    small = canvas_of(PLAY_COLUMNS * 2, LANDER_PLAY_HEIGHT * 2);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
