// What the chase camera promises, at every tick of every reference flight and on every shape of
// canvas.
#include <glob.h>
#include <string.h>

#include "app/film.h"
#include "common/game_files.h"
#include "modes/simulation.h"
#include "pilot/rig.h"
#include "render/picture.h"

enum { FLIGHTS = 16, TRAVEL_TICKS = 3 * SECOND };

static const picture_style CHASE = {.view = VIEW_CHASE};

// One picture, unpainted.
typedef struct {
    const instant *shown;
    simulation_status status;
    int width, height;
    scene_camera camera;
} shot;

static simulation sim, scratch;
static int judged; // how many cases a test found to judge

static void each_flight(void (*fly)(const game_replay *flight)) {
    glob_t paths;
    assert_int_equal(glob(SOURCE_DIR "/tests/data/flights/*.replay", 0, NULL, &paths), 0);
    assert_true(paths.gl_pathc >= FLIGHTS);
    judged = 0;
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        game_replay flight = {0};
        lander_error error;
        assert_true(replay_file_load(paths.gl_pathv[i], &flight, &error));
        simulation_start(&sim, flight.setup);
        fly(&flight);
        replay_free(&flight);
    }
    globfree(&paths);
}

static void (*judge)(const shot *taken);
static flat velocities[TRAVEL_TICKS]; // of the latest ticks

static void shoot(const instant *shown, picture_style style) {
    static const int SIZES[][2] = {{1920, 1080}, {844, 390}, {1024, 768}, {768, 1024}, {390, 844}};
    for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
        int width = SIZES[i][0];
        int height = SIZES[i][1];
        judge(&(shot){shown, simulation_status_of(shown->now), width, height,
                      picture_camera(width, height, style, shown)});
    }
}

static void shoot_flight(const game_replay *flight) {
    memset(velocities, 0, sizeof velocities);
    for (uint32_t tick = 0; tick < flight->ticks; tick++) {
        instant shown =
            instant_ahead(&sim, replay_inputs(flight, tick), (float)(tick % 4) / 4, &scratch);
        bool is_flying = simulation_status_of(&sim).phase == LANDER_PHASE_FLY;
        velocities[tick % TRAVEL_TICKS] =
            is_flying ? flat_between((vec3){0}, shown.ship.velocity) : (flat){0, 0};
        shoot(&shown, CHASE);
        simulation_tick(&sim, replay_input(flight, tick));
    }
}

static void judge_flights(void (*each)(const shot *taken), int least) {
    judge = each;
    each_flight(shoot_flight);
    assert_in_range(judged, least, INT32_MAX);
}

static lander_spot assert_in_picture(const shot *taken, vec3 place, float margin) {
    lander_spot spot = camera_locate(taken->width, taken->height, &taken->camera, place);
    assert_true(spot.scale > 0);
    assert_between(spot.x, margin * spot.scale, taken->width - margin * spot.scale);
    assert_between(spot.y, margin * spot.scale, taken->height - margin * spot.scale);
    return spot;
}

static float ship_height(const shot *taken) {
    return depth_of_ground(taken->status.terrain, taken->shown->ship.position, (flat){0, 0});
}

static vec3 ground_from_ship(const shot *taken, flat offset) {
    vec3 ship = taken->shown->ship.position;
    float drop = depth_of_ground(taken->status.terrain, ship, offset);
    return vec_add(
        ship, (vec3){(fixed)(offset.x * TILE), (fixed)(drop * TILE), (fixed)(offset.z * TILE)});
}

// The ship is 2.4 tiles across.
static void judge_framing(const shot *taken) {
    lander_spot spot = assert_in_picture(taken, taken->shown->ship.position, 1.3F);
    float share = 2.4F * spot.scale / (float)min32(taken->width, taken->height);
    bool is_low = in_tiles(taken->shown->camera.height) < 5;
    assert_between(share, is_low ? 0.13 : 0.04, 0.33);
    judged++;
}

static void the_ship_is_whole_in_the_picture_and_large_enough(void **state) {
    (void)state;
    judge_flights(judge_framing, 50000);
}

static void judge_sight(const shot *taken) {
    const terrain *land = taken->status.terrain;
    assert_between(depth_of_ground(land, taken->camera.eye, (flat){0, 0}), 2, 256);
    point ship = camera_offset(&taken->camera, taken->shown->ship.position);
    for (int step = 1; step < 40 && taken->status.phase == LANDER_PHASE_FLY; step++) {
        point along = point_times(ship, (float)step / 40);
        assert_between(depth_of_ground(land, taken->camera.eye, (flat){along.x, along.z}) - along.y,
                       0, 256);
    }
    judged++;
}

static void the_eye_is_over_the_ground_and_no_hill_hides_the_ship(void **state) {
    (void)state;
    judge_flights(judge_sight, 50000);
}

static void that_holds_from_any_orbit_of_any_place(void **state) {
    (void)state;
    judge = judge_sight;
    rig *r = rig_start(LANDER_ASSIST_OFF, 1);
    for (int i = 0; i < 2000; i++) {
        int reach = i % 2 ? 1270 : 120; // half are round the pad's cliffs
        rig_move(r, (float)rig_roll(r, -reach, reach) / 10, (float)rig_roll(r, -reach, reach) / 10,
                 0.5F);
        instant shown = instant_at(&r->sim);
        camera_orbit orbit = {(float)rig_roll(r, -700, 700) / 100, (float)rig_roll(r, -10, 10) / 10,
                              (float)rig_roll(r, -20, 20) / 10};
        if (depth_of_ground(r->status.terrain, shown.ship.position, (flat){0, 0}) > 0.3F)
            shoot(&shown, (picture_style){VIEW_CHASE, .orbit = orbit});
    }
}

static void judge_shadow(const shot *taken) {
    if (taken->status.phase != LANDER_PHASE_FLY || ship_height(taken) > 16)
        return;
    assert_in_picture(taken, ground_from_ship(taken, (flat){0, 0}), 0);
    judged++;
}

static void the_shadow_is_in_the_picture_up_to_16_tiles(void **state) {
    (void)state;
    judge_flights(judge_shadow, 30000);
}

// Travel is at least 2 tiles a second, always within 30 degrees of the way that it now goes.
static void judge_view_ahead(const shot *taken) {
    flat way = flat_towards(flat_bearing(flat_between((vec3){0}, taken->shown->ship.velocity)));
    for (int i = 0; i < TRAVEL_TICKS; i++) {
        float speed = flat_length(velocities[i]);
        if (speed < 2.0F / SECOND || flat_dot(velocities[i], way) < speed * cosf(30 * DEGREE))
            return;
    }
    if (taken->shown->ship.position.y < SHIP_CEILING)
        return;
    assert_in_picture(taken, ground_from_ship(taken, flat_scale(way, 20)), 0);
    judged++;
}

static void three_seconds_of_travel_show_the_ground_20_tiles_ahead(void **state) {
    (void)state;
    judge_flights(judge_view_ahead, 3000);
}

static void that_holds_after_setting_off_any_way(void **state) {
    (void)state;
    judge = judge_view_ahead;
    judged = 0;
    for (int i = 0; i < 72 * 3; i++) {
        flat velocity =
            flat_scale(flat_towards((float)i * 5 * DEGREE), (float[]){0.14F, 0.4F, 1.2F}[i / 72]);
        rig *r = rig_start(LANDER_ASSIST_OFF, i);
        rig_move(r, 50, 50, 9);
        for (int tick = 0; tick < TRAVEL_TICKS; tick++) {
            r->game->ship.velocity =
                (vec3){(fixed)(velocity.x * TILE), 0, (fixed)(velocity.z * TILE)};
            velocities[tick] = velocity;
            rig_tick(r, (intent){.x = 16});
        }
        instant shown = instant_at(&r->sim);
        shoot(&shown, CHASE);
    }
    assert_int_equal(judged, 72 * 3 * 5);
}

static scene_camera calm_camera(instant shown) {
    return picture_camera(1280, 720, (picture_style){VIEW_CHASE, .is_calm = true}, &shown);
}

static void watch_motion(const game_replay *flight) {
    for (uint32_t tick = 0; tick < flight->ticks; tick++) {
        scene_camera start = calm_camera(instant_at(&sim));
        scene_camera end =
            calm_camera(instant_ahead(&sim, replay_inputs(flight, tick), 1, &scratch));
        simulation_tick(&sim, replay_input(flight, tick));
        scene_camera next = calm_camera(instant_at(&sim));
        assert_between(turn_between(start.yaw, next.yaw) / DEGREE * SECOND, -120, 120);
        simulation_status status = simulation_status_of(&sim);
        if (status.phase == LANDER_PHASE_OVER ||
            status_count_events(&status, LANDER_EVENT_NEW_LIFE) > 0)
            continue;
        assert_between(point_length(camera_offset(&end, next.eye)), 0, 0.001);
        assert_between(turn_between(end.yaw, next.yaw), -0.0001, 0.0001);
        assert_between(next.pitch - start.pitch, -0.06, 0.06);
    }
}

static void it_turns_at_most_120_degrees_a_second_and_never_jumps(void **state) {
    (void)state;
    each_flight(watch_motion);
}

enum { WIDTH = 320, HEIGHT = 240, PIXELS = WIDTH * HEIGHT };

static void draw_with(uint32_t *pixels, instant shown, picture_extras extras) {
    static picture_painter *painter;
    painter = painter ? painter : picture_create((lander_threads){0});
    picture_draw(painter, (lander_canvas){pixels, WIDTH, HEIGHT, WIDTH},
                 (picture_style){VIEW_CHASE, .distance = 32, .extras = extras}, &shown);
}

static void draw(uint32_t *pixels, const simulation *game, lander_input next) {
    draw_with(pixels, instant_ahead(game, first_seat_alone(next), 0.5F, &scratch),
              (picture_extras){0});
}

// The ship is the scene's first item.
static void paint_ship(render_scene *scene, const instant *shown, const void *is_alone) {
    (void)shown;
    scene->items[0].mesh.tint = (scene_tint){{255, 0, 255}, 1};
    scene->items[0].mesh.flags |= MESH_UNLIT;
    if (*(const bool *)is_alone) {
        scene->item_count = 1;
        scene->scenery_map = NULL;
    }
}

static int ship_pixels(bool is_alone) {
    static uint32_t pixels[PIXELS];
    draw_with(pixels, instant_at(&sim), (picture_extras){paint_ship, &is_alone});
    int count = 0;
    for (int i = 0; i < PIXELS; i++) {
        rgb colour = rgb_from(pixels[i]);
        count += lesser(colour.red, colour.blue) > colour.green + 64;
    }
    return count;
}

static void watch_cover(const game_replay *flight) {
    for (uint32_t tick = 0; tick < flight->ticks; tick++) {
        simulation_tick(&sim, replay_input(flight, tick));
        if (tick % 53 != 0 || simulation_status_of(&sim).phase != LANDER_PHASE_FLY)
            continue;
        assert_between((double)ship_pixels(false) / ship_pixels(true), 0.5, 1.1);
        judged++;
    }
}

static void scenery_rocks_and_fire_leave_the_ship_in_sight(void **state) {
    (void)state;
    each_flight(watch_cover);
    assert_true(judged > 100);
}

// The copy is stored and read back again and again, and has to keep up.
static void store_on_the_way(const game_replay *flight) {
    static simulation copy;
    static uint8_t bytes[SIMULATION_BYTES];
    static uint32_t played[PIXELS], restored[PIXELS];
    copy = sim;
    for (uint32_t tick = 0; tick < flight->ticks; tick++) {
        if (tick % 97 == 90) {
            simulation_write(bytes, &copy);
            assert_true(simulation_read(&copy, bytes));
        }
        if (tick % 291 == 95) {
            draw(played, &sim, replay_input(flight, tick));
            draw(restored, &copy, replay_input(flight, tick));
            assert_memory_equal(played, restored, sizeof played);
            judged++;
        }
        simulation_tick(&sim, replay_input(flight, tick));
        simulation_tick(&copy, replay_input(flight, tick));
    }
}

static void a_stored_game_gives_the_same_picture(void **state) {
    (void)state;
    each_flight(store_on_the_way);
    assert_true(judged > 30);
}

// A film is what `render` draws with. It seeks to the end, and then back through the flight.
static void seek_backwards(const game_replay *flight) {
    enum { MOST = 4, APART = 397 };
    static uint32_t played[MOST][PIXELS], sought[PIXELS];
    static film reel;
    game_replay copy = {.setup = flight->setup, .terms = flight->terms};
    int count = 0;
    for (uint32_t tick = 0; tick < flight->ticks; tick++) {
        if (tick % APART == APART / 2 && count < MOST)
            draw(played[count++], &sim, replay_input(flight, tick));
        simulation_tick(&sim, replay_input(flight, tick));
        assert_true(replay_add(&copy, replay_input(flight, tick)));
    }
    reel = (film){.last_tick = copy.ticks,
                  .fps = 2 * (uint32_t)copy.terms.speed,
                  .painter = picture_create((lander_threads){0}),
                  .style = {VIEW_CHASE, .distance = 32},
                  .canvas = {sought, WIDTH, HEIGHT, WIDTH}};
    timeline_begin(&reel.timeline, copy);
    timeline_seek(&reel.timeline, reel.last_tick);
    for (; count-- > 0; judged++) {
        film_draw(&reel, 2 * (uint64_t)(count * APART + APART / 2) + 1);
        assert_memory_equal(played[count], sought, sizeof sought);
    }
    timeline_free(&reel.timeline);
    picture_destroy(reel.painter);
}

static void seeking_and_filming_give_the_picture_that_was_played(void **state) {
    (void)state;
    each_flight(seek_backwards);
    assert_true(judged > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ship_is_whole_in_the_picture_and_large_enough),
        cmocka_unit_test(the_eye_is_over_the_ground_and_no_hill_hides_the_ship),
        cmocka_unit_test(that_holds_from_any_orbit_of_any_place),
        cmocka_unit_test(the_shadow_is_in_the_picture_up_to_16_tiles),
        cmocka_unit_test(three_seconds_of_travel_show_the_ground_20_tiles_ahead),
        cmocka_unit_test(that_holds_after_setting_off_any_way),
        cmocka_unit_test(it_turns_at_most_120_degrees_a_second_and_never_jumps),
        cmocka_unit_test(scenery_rocks_and_fire_leave_the_ship_in_sight),
        cmocka_unit_test(a_stored_game_gives_the_same_picture),
        cmocka_unit_test(seeking_and_filming_give_the_picture_that_was_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
