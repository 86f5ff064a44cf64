#include "rig.h"

#include <glob.h>
#include <string.h>

#include "common/game_files.h"
#include "modes/original/view.h"
#include "world/scenery.h"

#define FLIGHTS SOURCE_DIR "/tests/data/flights"

enum { FLIGHT_COUNT = 16, MOST_SHIP_FACES = 256 };

uint32_t random_bits(void) {
    static uint32_t draws;
    return scramble(++draws);
}

int random_in(int low, int high) {
    return wrap_add(low, (int)(random_bits() % ((uint32_t)high - (uint32_t)low + 1)));
}

float random_between(float low, float high) {
    return mix(low, high, (float)(random_bits() >> 8) * 0x1p-24F);
}

void play_at(play *made, vec3 place) {
    lander_game_start(&made->game, &made->scene, lander_original_start());
    made->game.ship.position = place;
    made->game.camera = camera_following(place);
    made->scene.items[0].view.y = max32(place.y, 0);
}

void clear_scenery(lander_game *game) {
    memset(game->map, SCENERY_EMPTY, sizeof game->map);
}

static void fly(const char *path, uint32_t stride, void (*visit)(const play *now)) {
    game_replay flight = {0};
    lander_error error;
    assert_true(replay_file_load(path, &flight, &error));
    static play now;
    lander_game_start(&now.game, &now.scene, setup_start(flight.setup));
    for (uint32_t tick = 0; tick < flight.ticks; tick++) {
        lander_game_tick(&now.game, &now.scene, replay_input(&flight, tick));
        if (tick % stride == 0)
            visit(&now);
    }
    replay_free(&flight);
}

void each_reference_tick(uint32_t stride, void (*visit)(const play *now)) {
    glob_t flights;
    assert_int_equal(glob(FLIGHTS "/*.replay", 0, NULL, &flights), 0);
    assert_true(flights.gl_pathc >= FLIGHT_COUNT);
    for (size_t i = 0; i < flights.gl_pathc; i++)
        fly(flights.gl_pathv[i], stride, visit);
    globfree(&flights);
}

lander_canvas canvas_of(int width, int height) {
    uint32_t *pixels = calloc((size_t)width * (size_t)height, sizeof *pixels);
    assert_non_null(pixels);
    return (lander_canvas){pixels, width, height, width};
}

// Renderers are promised to work in memory of any alignment and any content.
static char *dirty_memory(char **kept, size_t size) {
    *kept = malloc(size + 1);
    assert_non_null(*kept);
    return (char *)memset(*kept, 0xA5, size + 1) + 1;
}

horizon_renderer *renderer(void) {
    static char *memory;
    static horizon_renderer *made;
    if (!made)
        made = horizon_init(dirty_memory(&memory, horizon_size(LANDER_MAX_THREADS)),
                            LANDER_MAX_THREADS);
    return made;
}

lander_horizon *public_renderer(void) {
    static char *memory;
    static lander_horizon *made;
    if (!made)
        made = lander_horizon_init(dirty_memory(&memory, lander_horizon_size(1)), 1);
    return made;
}

void draw(lander_canvas canvas, const play *now, const lander_shapes *shapes) {
    lander_moment moment = lander_moment_between(&now->game, &now->scene, NULL, 0);
    assert_true(lander_horizon_draw(public_renderer(), canvas, &moment,
                                    &(lander_horizon_options){.shapes = shapes}));
}

render_scene *bare_scene(scene_camera camera, const lander_shapes *shapes) {
    render_scene *scene = horizon_new_scene(renderer(), shapes);
    scene->camera = camera;
    scene->land = &ORIGINAL_TERRAIN;
    scene->sky = SKY_DAY;
    return scene;
}

scene_camera random_camera(float height) {
    scene_camera camera = {.yaw = random_between(-HALF_TURN, HALF_TURN)};
    camera.eye.x = (fixed)random_bits();
    camera.eye.z = (fixed)random_bits();
    camera.eye.y = original_altitude(camera.eye.x, camera.eye.z) - (fixed)(height * TILE);
    return camera;
}

void render(lander_canvas canvas, const render_scene *scene) {
    assert_true(horizon_render(renderer(), canvas, scene, &(render_options){0}));
}

int contrast(pixel a, pixel b) {
    int most = 0;
    for (int i = 0; i < 3; i++)
        most = max32(most, abs(channel(a, i) - channel(b, i)));
    return most;
}

int count_differences(lander_canvas a, lander_canvas b, int tolerance) {
    int count = 0;
    for (int i = 0; i < a.width * a.height; i++)
        count += contrast(a.pixels[i], b.pixels[i]) > tolerance;
    return count;
}

const lander_shapes *magenta_ship(void) {
    static lander_face faces[MOST_SHIP_FACES];
    static lander_shapes shapes;
    lander_shape ship = lander_builtin_shapes()->shape[LANDER_SHAPE_SHIP];
    assert_true(ship.face_count <= MOST_SHIP_FACES);
    for (uint32_t i = 0; i < ship.face_count; i++) {
        faces[i] = ship.faces[i];
        faces[i].red = faces[i].blue = 15;
        faces[i].green = 0;
    }
    ship.faces = faces;
    shapes.shape[LANDER_SHAPE_SHIP] = ship;
    return &shapes;
}
