// Meshes: which faces show, and in what colours.
#include "rig.h"

#include "world/scenery.h"

enum { WIDTH = 640, HEIGHT = 480, MOST_FACES = 16 };

static const rgb SCARLET = {200, 0, 0}, AZURE = {0, 0, 200};

static lander_canvas canvas, backdrop;
static point vertices[3 * MOST_FACES];
static mesh_face faces[MOST_FACES];
static mesh model;

static void start_model(void) {
    model = (mesh){{{vertices, faces, 0, 0, 0}}, 1, {{-2, -2, -2}, {2, 2, 2}}, .radius = 3.5F};
}

static void add_face(point a, point b, point c, rgb colour) {
    mesh_level *level = model.levels;
    uint16_t first = (uint16_t)level->vertex_count;
    faces[level->face_count++] =
        (mesh_face){point_unit(point_cross(point_sub(b, a), point_sub(c, a))),
                    {first, first + 1, first + 2},
                    (uint8_t)colour.red,
                    (uint8_t)colour.green,
                    (uint8_t)colour.blue};
    vertices[level->vertex_count++] = a;
    vertices[level->vertex_count++] = b;
    vertices[level->vertex_count++] = c;
}

// An upright triangle round (x, 0, z), whose right side is further away by twice `lean`.
static void add_plate(float x, float z, float size, float lean, rgb colour) {
    add_face((point){x - size, size / 2, z - lean}, (point){x + size, size / 2, z + lean},
             (point){x, -size, z}, colour);
}

// High in the air, where nothing else is. The model's own x is to the right, whatever the yaw.
static render_scene *model_scene(float distance, sky_kind sky) {
    render_scene *scene = bare_scene(random_camera(40), NULL);
    flat ahead = lens_for(WIDTH, HEIGHT, &scene->camera).forward;
    scene->camera.pitch = -0.2F;
    scene->sky = sky;
    render(backdrop, scene);
    pose stance = {{ahead.x * distance, 0, ahead.z * distance},
                   {ahead.z, 0, -ahead.x},
                   {0, 1, 0},
                   {ahead.x, 0, ahead.z}};
    scene_add_mesh(scene, &(scene_mesh){&model, stance, .opacity = 1});
    render(canvas, scene);
    return scene;
}

static int index_at(const render_scene *scene, float x) {
    camera_lens lens = lens_for(WIDTH, HEIGHT, &scene->camera);
    point middle = lens_turn(&lens, scene->items[0].mesh.stance.origin);
    lander_spot spot = lens_project(&lens, point_along(middle, (point){x, 0, 0}, 1));
    return (int)spot.y * WIDTH + (int)spot.x;
}

static bool is_red_at(const render_scene *scene, float x) {
    pixel colour = canvas.pixels[index_at(scene, x)];
    return channel(colour, 2) > channel(colour, 0);
}

static void the_nearer_face_shows_in_either_order_and_at_any_size(void **state) {
    (void)state;
    for (int trial = 0; trial < 4; trial++) {
        start_model();
        for (int i = trial; i < trial + 2; i++)
            add_plate(0, i % 2 ? 0.1F : -0.1F, 2, 0, i % 2 ? AZURE : SCARLET);
        assert_true(is_red_at(model_scene(trial < 2 ? 10 : 140, SKY_DAY), 0));
    }
}

static void faces_that_cut_through_each_other_both_show(void **state) {
    (void)state;
    start_model();
    add_plate(0, 0, 2, 1, SCARLET);
    add_plate(0, 0, 2, -1, AZURE);
    const render_scene *scene = model_scene(10, SKY_DAY);
    assert_true(is_red_at(scene, -0.1F));
    assert_false(is_red_at(scene, 0.1F));
}

// The wall leans, so that a door on one side of it is further away than its middle.
static void a_door_shows_on_its_wall(void **state) {
    (void)state;
    for (int side = -1; side <= 1; side += 2) {
        start_model();
        add_plate(0, 0, 2, 1, AZURE);
        add_plate(0.6F * (float)side, 0.3F * (float)side, 0.4F, 0.2F, SCARLET);
        const render_scene *scene = model_scene(10, SKY_DAY);
        assert_true(is_red_at(scene, 0.6F * (float)side));
        assert_false(is_red_at(scene, -0.6F * (float)side));
    }
}

// It stands a little before the wall, in either order, and is cut along its diagonal.
static void a_window_has_no_seam(void **state) {
    (void)state;
    for (int trial = 0; trial < 2; trial++) {
        start_model();
        if (trial == 0)
            add_plate(0, 0, 2, 1, AZURE);
        point left[2] = {{0.3F, -0.3F, 0.13F}, {0.3F, 0.3F, 0.13F}};
        point right[2] = {{0.9F, -0.3F, 0.43F}, {0.9F, 0.3F, 0.43F}};
        add_face(left[0], left[1], right[1], SCARLET);
        add_face(left[0], right[1], right[0], SCARLET);
        if (trial == 1)
            add_plate(0, 0, 2, 1, AZURE);
        int middle = index_at(model_scene(10, SKY_DAY), 0.58F);
        for (int i = 0; i < 20 * 20; i++)
            assert_in_range(channel(canvas.pixels[middle + (i / 20 - 10) * WIDTH + i % 20 - 10], 0),
                            0, 8);
    }
}

static void dark_leaves_stay_dark_green_under_every_sky(void **state) {
    (void)state;
    start_model();
    add_face((point){-2, 1, -1}, (point){2, 1, -1}, (point){0, -1, 1}, (rgb){36, 68, 36});
    for (int trial = 0; trial < 3 * SKY_KINDS; trial++) {
        pixel colour = canvas.pixels[index_at(model_scene(10, (sky_kind)(trial / 3)), 0)];
        assert_true(channel(colour, 1) * 10 > 13 * max32(channel(colour, 0), channel(colour, 2)));
        assert_in_range(channel(colour, 1), 20, 110);
    }
}

static void a_translucent_mesh_hides_its_own_far_side(void **state) {
    (void)state;
    start_model();
    add_plate(0, -0.5F, 2, 0, SCARLET);
    add_plate(0, 0.5F, 2, 0, AZURE);
    render_scene *scene = model_scene(10, SKY_DAY);
    int middle = index_at(scene, 0);
    pixel solid = canvas.pixels[middle];
    scene->items[0].mesh.opacity = 0.5F;
    render(canvas, scene);
    for (int c = 0; c < CHANNELS; c++)
        assert_float_equal(channel(canvas.pixels[middle], c),
                           (channel(solid, c) + channel(backdrop.pixels[middle], c)) / 2.0F, 2);
}

// A square wall, cut into a fan of slivers round a point inside it.
static void faces_meet_without_seams(void **state) {
    (void)state;
    point rim[MOST_FACES];
    for (int i = 0; i < MOST_FACES; i++) {
        float along = (float)(i % 4 - 2);
        rim[i] = (point[]){{along, -2, 0}, {2, along, 0}, {-along, 2, 0}, {-2, -along, 0}}[i / 4];
    }
    start_model();
    for (int i = 0; i < MOST_FACES; i++)
        add_face(rim[i], rim[(i + 1) % MOST_FACES], (point){0.33F, 0.14F, 0}, SCARLET);
    int middle = index_at(model_scene(10, SKY_DAY), 0);
    for (int y = -95; y <= 95; y++)
        for (int x = -95; x <= 95; x++)
            assert_in_range(
                contrast(canvas.pixels[middle + y * WIDTH + x], canvas.pixels[middle - 50]), 0, 6);
}

// Two wide plates on neighbouring tiles, seen from any side.
static void one_sided_scenery_faces_the_camera_and_keeps_clear_of_its_neighbour(void **state) {
    (void)state;
    static uint8_t map[MAP_CELLS];
    start_model();
    add_face((point){-0.9F, -1, 0}, (point){0.9F, -1, 0}, (point){0, -2, 0}, (rgb){255, 0, 255});
    model.box = (bounds){{-0.9F, -2, 0}, {0.9F, 0, 0}};
    model.is_one_sided = true;
    for (int facing = 0; facing < FACINGS; facing++) {
        float yaw = (float)facing * HALF_TURN / 2;
        vec3 eye = {(fixed)((4 - 8 * sinf(yaw)) * TILE), -TILE,
                    (fixed)((3.5F - 8 * cosf(yaw)) * TILE)};
        render_scene *scene = bare_scene((scene_camera){eye, .yaw = yaw}, NULL);
        map[scenery_cell(3 * TILE, 3 * TILE)] = map[scenery_cell(4 * TILE, 4 * TILE)] = 1;
        scene->scenery_map = map;
        scene->scenery[1].model = &model;
        render(canvas, scene);
        int stretches = 0;
        bool was_inside = false;
        for (int x = 0; x < WIDTH; x++) {
            bool is_inside = false;
            for (int y = 0; y < HEIGHT; y++)
                is_inside |= is_magenta(pixel_at(canvas, x, y));
            stretches += is_inside && !was_inside;
            was_inside = is_inside;
        }
        assert_int_equal(stretches, 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nearer_face_shows_in_either_order_and_at_any_size),
        cmocka_unit_test(faces_that_cut_through_each_other_both_show),
        cmocka_unit_test(a_door_shows_on_its_wall),
        cmocka_unit_test(a_window_has_no_seam),
        cmocka_unit_test(dark_leaves_stay_dark_green_under_every_sky),
        cmocka_unit_test(a_translucent_mesh_hides_its_own_far_side),
        cmocka_unit_test(faces_meet_without_seams),
        cmocka_unit_test(one_sided_scenery_faces_the_camera_and_keeps_clear_of_its_neighbour),
    };
    canvas = canvas_of(WIDTH, HEIGHT);
    backdrop = canvas_of(WIDTH, HEIGHT);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
