// Every kernel, with any number of threads, gives the scalar reference's pixels and no others.
#include "rig.h"

#include <stdatomic.h>
#include <string.h>

#include "common/threads.h"
#include "modes/original/view.h"
#include "render/describe/describe.h"
#include "world/scenery.h"

enum { GUARD = 256, UNWRITTEN = 0x00C0FFEE, WILD_VERTICES = 24, WILD_FACES = 37 };

static play now;

static vec3 random_vector(fixed reach) {
    vec3 v;
    v.x = random_in(-reach, reach);
    v.y = random_in(-reach, reach);
    v.z = random_in(-reach, reach);
    return v;
}

static void scatter_particles(lander_game *game) {
    game->particle_count = (uint32_t)random_in(0, LANDER_MAX_PARTICLES);
    for (uint32_t i = 0; i < game->particle_count; i++) {
        lander_particle *particle = &game->particles[i];
        particle->position = vec_add(game->ship.position, random_vector(random_in(1, 20) * TILE));
        particle->velocity = random_vector(TILE);
        particle->life = (uint16_t)random_in(1, 30);
        particle->kind = (uint8_t)random_in(0, LANDER_PARTICLE_KINDS - 1);
        particle->colour = (uint8_t)random_bits();
    }
}

// Mostly low, where there is most to see, and now and then by the pad or at the very top.
static lander_moment random_moment(void) {
    static const int HEIGHTS[] = {1, 4, 4, 12, 60, 128};
    vec3 place = random_vector(random_in(0, 3) ? INT32_MAX - 1 : 12 * TILE);
    place.y = random_in((int)((int64_t)-TILE * HEIGHTS[random_in(0, 5)] + 1), 4 * TILE);
    play_at(&now, place);
    lander_game *game = &now.game;
    game->ship.pitch = random_bits();
    game->ship.heading = random_bits();
    game->clock = random_bits();
    game->phase = random_in(0, 3) ? LANDER_PHASE_FLY : LANDER_PHASE_CRASH;
    game->crash_ticks = (uint32_t)random_in(1, 12);
    now.scene.burn = (uint8_t)random_in(0, 7);
    for (size_t cell = 0; cell < sizeof game->map; cell += 5)
        if (scenery_is_standing(game->map[cell]))
            game->map[cell] += SCENERY_RUINED;
    scatter_particles(game);
    return lander_moment_between(game, &now.scene, NULL, (float)random_in(0, 100) / 100);
}

static point random_point(float reach) {
    return point_times(point_from(random_vector(TILE)), reach);
}

static rgb random_colour(void) {
    return rgb_from(random_bits());
}

static void scatter_items(render_scene *scene, point middle) {
    for (int i = 0; i < 6; i++) {
        point place = point_along(middle, random_point(12), 1);
        point other = point_along(place, random_point(i % 2 ? 3 : 30), 1);
        rgb colour = random_colour();
        float opacity = random_between(0, 1.2F);
        float size = random_between(0, 3);
        scene_add_line(scene, &(scene_line){place, other, size / 4, colour, opacity, i % 3 == 0});
        scene_add_ring(scene, &(scene_ring){place, size, size / 4, colour, opacity});
        scene_block solid = {
            place,
            {size, size / 2, 2 * size},
            flat_towards((float)i),
            {(facing_kind)(i / 4 % FACING_KINDS), 0xC08040, 0x806040, 0x40A040, 0x202020, 0xFFFFFF},
            .buried = {size / 2}};
        if (i % 4 == 0)
            scene_add(scene, (scene_item){ITEM_BLOCK, .block = solid});
        scene_add_shard(scene, &(scene_shard){{place, other, middle}, colour, opacity / 4});
        scene_add_patch(
            scene, &(scene_particle){other, .radius = size, .glow = colour, .opacity = opacity});
        pose stance = pose_turned(place, random_bits(), 0);
        scene_add_mesh(
            scene,
            &(scene_mesh){&scene->meshes[i], stance, opacity, random_bits(), {colour, size / 3}});
    }
}

// Half are seen from the north-facing camera. The rest are seen from any side, even underground.
static render_scene *random_scene(horizon_renderer *horizon, const lander_shapes *shapes) {
    static uint8_t tints[MAP_CELLS];
    lander_moment moment = random_moment();
    render_scene *scene = horizon_new_scene(horizon, shapes);
    scene_camera *camera = &scene->camera;
    *camera = camera_facing_north(moment.ship.position);
    if (random_in(0, 2)) {
        camera->yaw = random_between(-HALF_TURN, HALF_TURN);
        camera->eye.x = wrap_sub(moment.ship.position.x, (fixed)(10 * sinf(camera->yaw) * TILE));
        camera->eye.z = wrap_sub(moment.ship.position.z, (fixed)(10 * cosf(camera->yaw) * TILE));
        camera->eye.y = moment.ship.position.y + random_in(0, 2 * TILE);
        camera->pitch = random_between(-0.5F, 0.8F);
        camera->widen = random_between(0, 0.5F);
        camera->clearing = random_in(0, 1) ? 0 : random_between(0, 28);
    }
    static simulation sim;
    instant shown = instant_of_moment(&moment, &sim);
    scene_source source = scene_source_of(&shown, true);
    describe_game(scene, &source);
    scatter_items(scene, scene_place(scene, moment.ship.position));
    scene->shares_rows = random_in(0, 1);
    scene->sky = (sky_kind)random_in(0, ALL_SKIES - 1);
    scene->flash = rgb_times(random_colour(), random_in(0, 3) ? 0 : 0.3F);
    for (int i = 0; i < 500; i++)
        tints[random_in(0, MAP_CELLS - 1)] = (uint8_t)(i % 3);
    scene->tint_map = tints;
    scene->tints[random_in(1, 2)] = (scene_tint){{255, 0, 80}, 0.7F};
    return scene;
}

// Draws among guard pixels, at a random alignment and pitch.
static void expect_picture(lander_canvas wanted, const render_scene *scene,
                           render_options options) {
    int pitch = random_in(0, 1) ? wanted.width + random_in(0, 9) : (wanted.width + 15) / 16 * 16;
    int start = GUARD + random_in(0, 15);
    int size = start + pitch * wanted.height + GUARD;
    uint32_t *memory = canvas_of(size, 1).pixels;
    for (int i = 0; i < size; i++)
        memory[i] = UNWRITTEN;
    lander_canvas canvas = {memory + start, wanted.width, wanted.height, pitch};
    assert_true(horizon_render(renderer(), canvas, scene, &options));
    for (int i = 0; i < size; i++) {
        int x = (i - start) % pitch;
        int y = (i - start) / pitch;
        bool inside = i >= start && x < wanted.width && y < wanted.height;
        uint32_t expected = inside ? pixel_at(wanted, x, y) | OPAQUE : UNWRITTEN;
        if (memory[i] != expected)
            fail_msg("kernel %d, %d x %d: pixel (%d, %d) is %08x, not %08x", options.kernel,
                     wanted.width, wanted.height, x, y, memory[i], expected);
    }
    free(memory);
}

static void compare_kernels(int width, int height, const lander_shapes *shapes) {
    const render_scene *scene = random_scene(renderer(), shapes);
    render_options options = {.kernel = LANDER_KERNEL_SCALAR, .red_first = random_in(0, 1)};
    options.distance = random_in(0, 1) ? 0 : random_in(LANDER_MIN_DISTANCE, LANDER_MAX_DISTANCE);
    lander_canvas wanted = canvas_of(width, height);
    assert_true(horizon_render(renderer(), wanted, scene, &options));
    for (options.kernel = LANDER_KERNEL_SCALAR; options.kernel < LANDER_KERNEL_COUNT;
         options.kernel++) {
        if (!lander_kernel_available(options.kernel))
            continue;
        options.threads = threads_start(random_in(1, LANDER_MAX_THREADS));
        expect_picture(wanted, scene, options);
        threads_stop(options.threads);
    }
    free(wanted.pixels);
}

static void random_cameras_and_sizes(void **state) {
    (void)state;
    for (int i = 0; i < (getenv("LANDER_LONG") ? 1000 : 12); i++) {
        int longer = random_in(320, 700);
        int shorter = random_in(200, 400);
        compare_kernels(i % 4 ? longer : shorter, i % 4 ? shorter : longer, NULL);
    }
}

static void extreme_sizes(void **state) {
    (void)state;
    compare_kernels(320, 200, NULL);
    compare_kernels(1281, 721, NULL);
    compare_kernels(LANDER_HORIZON_MAX_LONG, LANDER_HORIZON_MIN_SHORT, NULL);
    compare_kernels(LANDER_HORIZON_MIN_SHORT, LANDER_HORIZON_MAX_LONG, NULL);
}

// They fill the canvas, pass behind the eye, and have faces with no area.
static void huge_and_near_shapes(void **state) {
    (void)state;
    vec3 vertices[WILD_VERTICES];
    lander_face faces[WILD_FACES];
    lander_shapes shapes = *lander_builtin_shapes();
    for (int id = LANDER_SHAPE_SHIP; id <= LANDER_SHAPE_GAZEBO; id += LANDER_SHAPE_GAZEBO)
        shapes.shape[id] = (lander_shape){vertices, faces, WILD_FACES};
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < WILD_VERTICES; i++)
            vertices[i] = random_vector((LANDER_MAX_SHAPE_RADIUS * TILE) >> i % 4 * 4);
        for (int i = 0; i < WILD_FACES; i++) {
            faces[i] = (lander_face){random_vector(INT32_MAX - 1), .red = i % 16, .blue = 15};
            for (int corner = 0; corner < 3; corner++)
                faces[i].corners[corner] = (uint16_t)random_in(0, WILD_VERTICES - 1);
        }
        compare_kernels(333, 201, &shapes);
    }
}

static void largest_canvas_is_filled(void **state) {
    (void)state;
#ifdef __SANITIZE_THREAD__
    skip(); // it has one thread, and would take as long as all the rest
#endif
    lander_canvas canvas = canvas_of(LANDER_HORIZON_MAX_LONG, LANDER_HORIZON_MAX_SHORT);
    play_at(&now, (vec3){0, 0, 0});
    draw(canvas, &now, NULL);
    uint32_t shared_bits = OPAQUE;
    for (int i = 0; i < canvas.width * canvas.height; i++)
        shared_bits &= canvas.pixels[i];
    assert_int_equal(shared_bits, OPAQUE);
    free(canvas.pixels);
}

static void bad_requests_write_nothing(void **state) {
    (void)state;
    lander_moment moment = random_moment();
    const lander_canvas bad[] = {
        {NULL, 319, 200, 319},    {NULL, 320, 199, 320},  {NULL, 7681, 200, 7681},
        {NULL, 4321, 4321, 4321}, {NULL, 200, 7681, 200}, {NULL, -640, -480, 0},
        {NULL, 640, 480, 639},
    };
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_false(lander_horizon_draw(public_renderer(), bad[i], &moment, NULL));
    lander_horizon_options unknown = {.kernel = LANDER_KERNEL_COUNT};
    assert_false(lander_horizon_draw(public_renderer(), (lander_canvas){NULL, 640, 480, 640},
                                     &moment, &unknown));
}

static lander_canvas watched;
static atomic_int most_reported, unfinished_reports;

// Every pixel that is drawn is opaque.
static void check_progress(int columns) {
    for (int x = 0; x < columns; x++)
        unfinished_reports += watched.pixels[(watched.height - 1) * watched.pitch + x] == 0;
    if (columns == watched.width)
        most_reported = columns;
}

static void columns_that_are_reported_are_finished(void **state) {
    (void)state;
    void *memory = malloc(horizon_size(3));
    horizon_renderer *fresh = horizon_init(memory, 3);
    render_options options = {.threads = threads_start(3), .progress = check_progress};
    watched = canvas_of(1000, 300);
    for (int picture = 0; picture < 5; picture++) {
        memset(watched.pixels, 0, sizeof(uint32_t) * (size_t)(watched.pitch * watched.height));
        most_reported = 0;
        assert_true(horizon_render(fresh, watched, random_scene(fresh, NULL), &options));
        assert_int_equal(most_reported, watched.width);
    }
    assert_int_equal(unfinished_reports, 0);
    threads_stop(options.threads);
    free(watched.pixels);
    free(memory);
}

static void spare_threads_stay_out_of_memory_not_lent(void **state) {
    (void)state;
    void *memory = malloc(horizon_size(2));
    horizon_renderer *fresh = horizon_init(memory, 2);
    const render_scene *scene = random_scene(fresh, NULL);
    lander_canvas canvas = canvas_of(640, 360);
    render_options options = {.threads = threads_start(5)};
    assert_true(horizon_render(fresh, canvas, scene, &options));
    expect_picture(canvas, scene, options);
    threads_stop(options.threads);
    free(canvas.pixels);
    free(memory);
}

// The tables are mended tile by tile as the tints change, and must end as if made afresh.
static void a_picture_owes_nothing_to_those_before(void **state) {
    (void)state;
    lander_canvas canvas = canvas_of(400, 240);
    render_scene *scene = NULL;
    for (int i = 0; i < 5; i++) {
        scene = random_scene(renderer(), NULL);
        scene->sky = SKY_DAWN;
        scene->camera = random_camera(20);
        render(canvas, scene);
    }
    terrain other = *scene->land;
    other.mean_level -= TILE;
    lander_canvas elsewhere = canvas_of(400, 240);
    const terrain *land = scene->land;
    scene->land = &other;
    render(elsewhere, scene);
    assert_true(count_differences(canvas, elsewhere, LEVEL) > 10000);
    scene->land = land;
    expect_picture(canvas, scene, (render_options){0});
    free(elsewhere.pixels);
    free(canvas.pixels);
}

static void red_can_come_first_and_a_flash_is_added(void **state) {
    (void)state;
    lander_canvas usual = canvas_of(400, 240);
    render_scene *scene = bare_scene(random_camera(5), NULL);
    render(usual, scene);
    for (pixel *one = usual.pixels; one < usual.pixels + 400 * 240; one++)
        *one = (pixel)(channel(*one, 0) << 16 | channel(*one, 1) << 8 |
                       min32(channel(*one, 2) + 90, 255));
    scene->flash.red = 90;
    expect_picture(usual, scene, (render_options){.red_first = true});
    free(usual.pixels);
}

static void rows_that_share_a_particle_look_much_the_same(void **state) {
    (void)state;
    lander_canvas exact = canvas_of(1280, 720), shared = canvas_of(1280, 720);
    int changed = 0;
    for (int i = 0; i < 24; i++) {
        render_scene *scene = bare_scene(camera_facing_north((vec3){0, -20 * TILE, 0}), NULL);
        scene_add_particle(scene, &(scene_particle){{0, 1, 15},
                                                    .radius = 0.25F * (float)(i + 1),
                                                    .core = i % 4 == 3 ? 0.7F : 0,
                                                    .mist = (float)(i % 4),
                                                    .glow = rgb_times(WHITE, i % 4 == 0),
                                                    .opacity = i % 3 ? 1 : 0.3F});
        render(exact, scene);
        scene->shares_rows = true;
        render(shared, scene);
        changed += count_differences(exact, shared, 0);
        assert_int_equal(count_differences(exact, shared, 6), 0);
        expect_picture(shared, scene, (render_options){.kernel = LANDER_KERNEL_SCALAR});
    }
    assert_true(changed > 0);
    free(exact.pixels);
    free(shared.pixels);
}

static void memory_is_under_24_megabytes_and_5_for_the_modes(void **state) {
    (void)state;
    size_t for_modes = workspace_offset(MODE_COUNT) + sizeof(simulation);
    assert_true(lander_horizon_size(LANDER_MAX_THREADS) - for_modes <= 24000000);
    assert_true(for_modes <= 5000000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_cameras_and_sizes),
        cmocka_unit_test(extreme_sizes),
        cmocka_unit_test(huge_and_near_shapes),
        cmocka_unit_test(largest_canvas_is_filled),
        cmocka_unit_test(bad_requests_write_nothing),
        cmocka_unit_test(columns_that_are_reported_are_finished),
        cmocka_unit_test(spare_threads_stay_out_of_memory_not_lent),
        cmocka_unit_test(a_picture_owes_nothing_to_those_before),
        cmocka_unit_test(red_can_come_first_and_a_flash_is_added),
        cmocka_unit_test(rows_that_share_a_particle_look_much_the_same),
        cmocka_unit_test(memory_is_under_24_megabytes_and_5_for_the_modes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
