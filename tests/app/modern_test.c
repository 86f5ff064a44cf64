// The modern ship, under a player's own keys, mouse, pad and thumbs.
#include "fixture.h"

#include <stdio.h>

#include "app/hud/gauges.h"
#include "app/screens/award.h"
#include "app/screens/stack.h"
#include "app/snapshot/snapshot.h"
#include "formats/challenge_text.h"
#include "reading.h"
#include "render/describe/course.h"

static const modern_ship *ship(void) {
    return &status_of(game).modern->own.ship;
}

static void open_text(const char *text) {
    assert_true(app_open(game, "test.challenge", text, strlen(text), &(lander_error){0}));
}

static void take_off(void) {
    static const char TEXT[] = "lander-challenge 2\nship modern\nsurvive 600\n";
    assert_true(app_open(game, "sea.challenge", TEXT, sizeof TEXT - 1, &(lander_error){0}));
    key(game, KEY_LETTER('W'), true);
    run_seconds(game, 3);
    assert_true(level_size(ship()->body.velocity) > SPEED(13));
}

static float degrees_since(angle heading) {
    return (float)(int32_t)(ship()->body.heading - heading) * 90 / QUARTER_TURN;
}

static void keys_skim_and_boost_with_no_assist(void **state) {
    (void)state;
    take_off();
    key(game, KEY_LEFT_SHIFT, true);
    run_seconds(game, 4);
    key(game, KEY_LETTER('E'), true);
    run_seconds(game, 2);
    assert_true(level_size(ship()->body.velocity) > SPEED(19));
    assert_int_equal(
        app_inspect(game).context.activities->play.session.timeline.replay.terms.assist,
        LANDER_ASSIST_OFF);
}

static void the_mouse_turns_the_nose_by_as_much_as_it_moves(void **state) {
    (void)state;
    take_off();
    for (int counts = -400; counts <= 400; counts += 160) {
        angle before = ship()->body.heading;
        app_handle(game, (app_event){APP_MOUSE_MOTION, .x = (float)counts, .y = 300});
        run_seconds(game, 2);
        assert_float_equal(degrees_since(before), 0.15F * (float)counts, 2);
    }
}

static void a_pad_can_be_inverted(void **state) {
    (void)state;
    take_off();
    app_handle(game, (app_event){APP_PAD_AXIS, .code = PAD_LEFT_X, .x = 0});
    app_handle(game, (app_event){APP_PAD_AXIS, .code = PAD_LEFT_X, .x = 1});
    run_seconds(game, 1);
    assert_true(ship()->turn > TURN(100));
    assert_true(app_override(game, "pad_invert", "x"));
    run_seconds(game, 1);
    assert_true(ship()->turn < -TURN(100));
}

static void boost_is_lit_only_with_a_charge(void **state) {
    (void)state;
    take_off();
    assert_string_equal(touch_label(ACTION_AIM, app_inspect(game).context.words.buttons), "BOOST");
    assert_false(app_inspect(game).context.words.buttons.extras & TOUCH_BOOST);
    key(game, KEY_LEFT_SHIFT, true);
    run_seconds(game, 2);
    assert_true(app_inspect(game).context.words.buttons.extras & TOUCH_BOOST);
    assert_null(touch_label(ACTION_BLAST, app_inspect(game).context.words.buttons));
}

static void a_ring_behind_a_cliff_is_tagged_until_it_is_in_view(void **state) {
    (void)state;
    static const char TEXT[] = "lander-challenge 2\nship modern\nmesa 4 30 3 7\ngate 4 70 3\n";
    assert_true(app_open(game, "cliff.challenge", TEXT, sizeof TEXT - 1, &(lander_error){0}));
    assert_says(game, "Behind the cliff");
    key(game, KEY_SPACE, true);
    run_seconds(game, 1.5F);
    assert_silent_on(game, "Behind the cliff");
}

static void mirrored_the_right_thumb_steers(void **state) {
    (void)state;
    take_off();
    assert_true(app_override(game, "touch_mirror", "on"));
    lander_canvas canvas = app_inspect(game).context.layout.canvas;
    float x = 0.8F * (float)canvas.width;
    float y = 0.8F * (float)canvas.height;
    app_handle(game, (app_event){APP_TOUCH, .down = true, .x = x, .y = y});
    app_handle(game, (app_event){APP_TOUCH, .down = true, .x = 0.6F * (float)canvas.width, .y = y});
    run_seconds(game, 1);
    assert_true(ship()->turn < -TURN(60));
}

enum { WIDTH = 320, HEIGHT = 200 };

// Draws the game as it stands, and gives the pixels. `shapes` may be NULL for the game's own.
static const uint32_t *draw_with(picture_extras extras, const lander_shapes *shapes) {
    static uint32_t pixels[WIDTH * HEIGHT];
    game_view seen = app_inspect(game).hud;
    picture_painter *painter = picture_create((lander_threads){0});
    seen.style.extras = extras;
    seen.style.shapes = shapes ? shapes : seen.style.shapes;
    picture_draw(painter, (lander_canvas){pixels, WIDTH, HEIGHT, WIDTH}, seen.style, &seen.shown);
    picture_destroy(painter);
    return pixels;
}

// A magenta triangle as large as a ship, under this name, and how many pixels of it then show.
static int magenta_pixels_with(const char *name) {
    static lander_shape_pack pack;
    char obj[128];
    int size = snprintf(obj, sizeof obj,
                        "o %s\nv 1 1 0 1 0 1\nv -1 0 -1 1 0 1\nv -1 0 1 1 0 1\nf 1 2 3", name);
    lander_pack_clear(&pack);
    assert_true(lander_pack_read_obj(&pack, obj, (size_t)size, &(lander_error){0}));
    const uint32_t *pixels = draw_with((picture_extras){0}, &pack.shapes);
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count +=
            min32(pixels[i] >> 16 & 255, pixels[i] & 255) > 2 * (int)(pixels[i] >> 8 & 255) + 60;
    return count;
}

static void a_players_ship_takes_its_place(void **state) {
    (void)state;
    take_off();
    assert_int_equal(magenta_pixels_with("gazebo_ruin"), 0);
    assert_true(magenta_pixels_with("ship") > 50);
}

static void the_first_rival_is_silver_and_a_new_medal_is_named(void **state) {
    (void)state;
    static const char TEXT[] = "lander-challenge 2\nship modern\ngate 4 90 3 5\nmedals 60 9 5 4\n";
    static const struct {
        float wait;
        const char *body, *news, *aim;
    } RUNS[] = {{8, "Bronze is yours!", "NEW MEDAL", "s to silver"},
                {4, "That is your best yet, by 4.00 s!", "NEW BEST", "s to silver"},
                {6, "That is 2.00 s slower than your best.", NULL, "s to silver"},
                {0, "Silver is yours!", "NEW MEDAL", "s to gold"}};
    for (size_t run = 0; run < sizeof RUNS / sizeof *RUNS; run++) {
        open_text(TEXT);
        assert_int_equal(app_inspect(game).context.activities->play.ghost.prize, MEDAL_SILVER);
        key(game, KEY_SPACE, true);
        run_ticks(game, 2);
        key(game, KEY_SPACE, false);
        run_seconds(game, RUNS[run].wait);
        fly_for(game, 12);
        assert_string_equal(menu_of(game)->body, RUNS[run].body);
        assert_holds(item_of(game, "Try again")->value, RUNS[run].aim);
        assert_int_equal(screen_says(game, RUNS[run].news ? RUNS[run].news : "NEW"),
                         RUNS[run].news != NULL);
    }
}

static void one_who_is_below_a_person_is_told_to_climb(void **state) {
    (void)state;
    static const char TEXT[] = "lander-challenge 2\nship modern\nblock 4 16 2 2 0 9\nrescue 4 16\n";
    assert_true(app_open(game, "ledge.challenge", TEXT, sizeof TEXT - 1, &(lander_error){0}));
    fly_for(game, 0.7F);
    run_seconds(game, 1);
    assert_says(game, "too low to reach. Hold");
    key(game, KEY_LEFT_SHIFT, true);
    run_ticks(game, 2);
    assert_says(game, "too low to reach. Let go");
}

static void one_whose_load_would_strike_a_deck_is_told_to_climb(void **state) {
    (void)state;
    open_text("lander-challenge 2\nship modern\nmesa 4 20 4 1\nblock 4 44 8 8 0 6\nload crate 4 "
              "20\nset 4 44 3\n");
    meet_first_step(game);
    assert_says(game, "higher than the load");
}

static void one_who_is_below_a_roof_to_land_on_is_told_to_climb(void **state) {
    (void)state;
    open_text("lander-challenge 2\nship modern\ntower 4 24 6 9\nland 4 24 3\n");
    fly_for(game, 0.7F);
    assert_says(game, "The green ring is above you");
}

static void skim_into(const char *lines) {
    char text[200];
    int size =
        snprintf(text, sizeof text, "lander-challenge 2\nship modern\n%ssurvive 600\n", lines);
    key(game, KEY_LETTER('W'), false);
    key(game, KEY_LEFT_SHIFT, false);
    assert_true(app_open(game, "wall.challenge", text, (size_t)size, &(lander_error){0}));
    key(game, KEY_LETTER('W'), true);
    run_seconds(game, 2);
    key(game, KEY_LEFT_SHIFT, true);
    for (int tick = 0; tick < 200 && status_of(game).phase != LANDER_PHASE_CRASH; tick++)
        run_ticks(game, 1);
    run_ticks(game, 4);
}

static void a_wreck_is_put_down_to_a_skim_only_at_a_low_wall(void **state) {
    (void)state;
    skim_into("block 4 60 60 2 0 1.4\n");
    assert_says(game, "Stop skimming");
    skim_into("block 4 60 60 2 0 9\n");
    assert_says(game, "Too hard a blow. The clock");
    skim_into("block 4 60 60 2 0 9\ngate 4 70 12 3\n");
    assert_says(game, "blow. The ring is above you");
    skim_into("world volcano\nvalley 20 -1 4 14 4 90\nvent 4 60 4 9 60 0\n");
    assert_says(game, "Wait for a lull");
    skim_into("shutter 4 60 20 5 60 0\n");
    assert_says(game, "The gate was up");
    skim_into("world volcano\nvalley 20 -1 4 14 4 90\nvent 4 60 4 9 0 0\n");
    assert_says(game, "never stops");
    for (int tick = 0; tick < 2 * COMEBACK_TICKS; tick++) {
        run_ticks(game, 1);
        assert_silent_on(game, "in the way");
    }
}

static void a_second_wreck_on_a_leg_is_told_to_bring_a_shield(void **state) {
    (void)state;
    skim_into("block 4 60 60 2 0 9\n");
    run_ticks(game, COMEBACK_TICKS);
    assert_says(game, "1 s added to your time");
    assert_silent_on(game, "Shielded");
    for (int tick = 0; tick < 200 && status_of(game).phase != LANDER_PHASE_CRASH; tick++)
        run_ticks(game, 1);
    run_ticks(game, COMEBACK_TICKS + 5);
    assert_says(game, "Shielded");
}

static void a_person_under_a_breaker_is_not_put_down_to_height(void **state) {
    (void)state;
    open_text("lander-challenge 2\nship modern\nmesa 4 30 2 1\nvent 4 30 5 9 10 0\nrescue 4 30\n");
    key(game, KEY_LETTER('W'), true);
    run_seconds(game, 2.5F);
    assert_says(game, "Wait for the jet");
}

static int small_particles;

static void count_small_particles(render_scene *scene, const instant *shown, const void *context) {
    (void)shown, (void)context;
    small_particles = 0;
    for (const scene_item *item = scene->items; item < scene->items + scene->item_count; item++)
        small_particles += item->kind == ITEM_PARTICLE && item->particle.core > 0;
}

// How many sharp specks a course with these lines shows from its start.
static int details_of(const char *lines) {
    char text[200];
    snprintf(text, sizeof text, "lander-challenge 2\nship modern\n%ssurvive 600\n", lines);
    open_text(text);
    draw_with((picture_extras){.add = count_small_particles}, NULL);
    return small_particles;
}

static void a_near_jet_throws_drops_and_only_a_roof_has_lamps(void **state) {
    (void)state;
    int bare = details_of("");
    assert_true(details_of("vent 4 25 3 9 0 0\n") > bare + 50);
    assert_int_equal(details_of("vent 4 70 3 9 0 0\n"), bare);
    assert_int_equal(details_of("tunnel 4 30 8 20 9\n"), bare + 10);
    assert_int_equal(details_of("block 4 30 8 20 0 9\nblock 4 30 8 20 9 11\n"), bare);
}

static void a_brush_of_rewind_costs_nothing(void **state) {
    (void)state;
    take_off();
    for (int brush = 0; brush < 3; brush++) {
        uint32_t before = app_tick(game);
        key(game, KEY_LETTER('R'), true);
        run_seconds(game, 0.3F);
        assert_says(game, "Hold on to rewind, for no medal");
        key(game, KEY_LETTER('R'), false);
        app_advance(game, FRAME);
        assert_true(app_tick(game) > before && !session_of(game)->timeline.replay.terms.rewound);
    }
    hold_rewind(game, 0.1F);
    uint32_t before = app_tick(game);
    key(game, KEY_LETTER('R'), true); // now there is nothing to lose
    run_seconds(game, 0.1F);
    assert_true(app_tick(game) < before);
}

static void a_hold_of_rewind_outlasts_run_ahead(void **state) {
    (void)state;
    static uint8_t saved[SNAPSHOT_SIZE];
    take_off();
    key(game, KEY_LETTER('R'), true);
    for (int frame = 0; frame < 40; frame++) {
        app_advance(game, FRAME);
        app_snapshot_save(game, saved);
        assert_true(app_snapshot_load(game, saved, sizeof saved, true, &(lander_error){0}));
    }
    assert_true(session_of(game)->timeline.replay.terms.rewound);
}

static void a_prompt_goes_while_it_is_obeyed(void **state) {
    (void)state;
    open_text("lander-challenge 2\nship modern\nprompt Head for the ring.\ngate 4 110 3 5\n");
    fly_for(game, 1);
    assert_says(game, "Head for the ring");
    fly_for(game, 2);
    assert_silent_on(game, "Head for the ring");
    key(game, KEY_LETTER('D'), true);
    fly_for(game, 0.8F);
    assert_says(game, "Head for the ring");
}

static void a_prompt_to_climb_ends_once_the_ring_is_below(void **state) {
    (void)state;
    open_text("lander-challenge 2\nship modern\nprompt Hold {thrust} to rise.\ngate 4 36 8 3\n");
    key(game, KEY_SPACE, true);
    run_seconds(game, 0.4F);
    assert_says(game, "to rise");
    run_seconds(game, 2);
    assert_silent_on(game, "to rise");
    assert_says(game, "The ring is below you");
}

static void a_prompt_to_boost_waits_for_a_boost(void **state) {
    (void)state;
    open_text("lander-challenge 2\nship modern\nprompt Spend it with {boost}.\ngate 4 120 2 5\n");
    key(game, KEY_LEFT_SHIFT, true);
    fly_for(game, 5);
    assert_says(game, "Spend it");
    key(game, KEY_LETTER('E'), true);
    fly_for(game, 0.3F);
    assert_silent_on(game, "Spend it");
}

static void one_who_overshoots_is_told_the_way_back(void **state) {
    (void)state;
    open_text("lander-challenge 2\nship modern\nmesa 4 40 6 1\nrescue 4 40\n");
    while (status_of(game).ship.position.z < 40 * TILE) {
        assert_silent_on(game, "behind you");
        fly_for(game, 0.1F);
    }
    fly_for(game, 0.3F);
    assert_says(game, "brake and back up");
    fly_for(game, 1);
    assert_says(game, "turn round");
}

static void a_miss_is_told_only_until_the_ship_has_turned_back(void **state) {
    (void)state;
    play_builtin(game, BUILTIN_LESSONS);
    run_ticks(game, 1);
    modern_seat *own = (modern_seat *)&status_of(game).modern->own;
    own->has_missed = true;
    assert_silent_on(game, "Ring missed");
    own->ship.body.heading += 1U << 31;
    assert_says(game, "Ring missed");
}

static void an_upright_phones_briefing_is_over_the_first_ring(void **state) {
    (void)state;
    app_override(game, "view", "chase");
    for (int i = BUILTIN_LESSONS; i < BUILTIN_1987; i++) {
        play_builtin(game, i);
        touch(game, 1, true, (vec2){60, 200});
        touch(game, 1, false, (vec2){60, 200});
        game_view seen = app_inspect(game).hud;
        const challenge_step *ring = step_due(&seen.status);
        lander_spot spot = picture_locate(375, 553, seen.style, &seen.shown, step_position(ring));
        assert_says(game, "Bronze");
        assert_false(screen_covers(game, 375, 553, (vec2){spot.x, spot.y}));
    }
}

static void a_ghost_that_eases_off_is_raced_as_if_it_lost_that_time_evenly(void **state) {
    (void)state;
    play_builtin(game, (int)(builtin_named(slice_of("fissure")) - BUILTINS));
    const challenge_progress *ghost = &app_inspect(game).context.activities->play.ghost.result;
    assert_in_range(ghost->time - ghost->splits[ghost->step - 2], 1, 4 * HUNDREDTHS);
}

static void the_results_wait_for_the_confetti_to_fall(void **state) {
    (void)state;
    enum { CONFETTI_TICKS = 27 };
    play_builtin(game, BUILTIN_LESSONS);
    fly_course_by_keys(game);
    assert_int_equal(screen_of(game)->id, SCREEN_RESULT);
    assert_true(app_inspect(game).hud.status.clock >= status_of(game).clock + CONFETTI_TICKS);
}

static void no_mark_covers_a_briefing(void **state) {
    (void)state;
    for (int i = 0; i < BUILTIN_COUNT; i++) {
        play_builtin(game, i);
        touch(game, 1, true, (vec2){60, 200});
        touch(game, 1, false, (vec2){60, 200});
        if (!status_of(game).craft)
            continue;
        assert_words_are_uncovered(game, 375, 553);
        assert_words_are_uncovered(game, 667, 331);
    }
}

static struct {
    int beads, green;
    float length; // in tiles, from the ship to the last
} plumb;

static void measure_plumb(render_scene *scene, const instant *shown, const void *context) {
    (void)context;
    point ship = scene_place(scene, shown->ship.position);
    memset(&plumb, 0, sizeof plumb);
    for (const scene_item *item = scene->items; item < scene->items + scene->item_count; item++) {
        const scene_particle *dot = &item->particle;
        if (item->kind != ITEM_PARTICLE || dot->middle.x != ship.x || dot->middle.z != ship.z ||
            dot->radius > 0.1F)
            continue;
        plumb.beads++;
        plumb.green += dot->body.red == rgb_from(DONE_COLOUR).red;
        plumb.length = dot->middle.y - ship.y;
    }
}

static void hold_over_the_load(fixed height) {
    modern_game *modern = (modern_game *)status_of(game).modern;
    modern->load.position = vec_raise(app_inspect(game).hud.shown.ship.position, -height);
    draw_with((picture_extras){.add = measure_plumb}, NULL);
}

static void the_plumb_is_as_long_as_the_line_and_green_only_in_reach(void **state) {
    (void)state;
    open_text("lander-challenge 2\nship modern\nmesa 4 40 6 1\nrescue 4 40\n");
    key(game, KEY_SPACE, true);
    run_seconds(game, 2);
    hold_over_the_load(LINE_LENGTH + TILE);
    assert_true(plumb.beads > 3 && plumb.green == 0);
    assert_float_equal(plumb.length, in_tiles(LINE_LENGTH), 0.1);
    hold_over_the_load(LINE_LENGTH - TILE);
    assert_int_equal(plumb.green, plumb.beads);
}

static void the_map_shows_solids(void **state) {
    (void)state;
    open_text("lander-challenge 2\nship modern\nblock 4 40 20 1 0 5\nsurvive 600\n");
    draw_at(game, 640, 360);
    const uint32_t *ground = app_inspect(game).hud.map->ground;
    for (int x = -5; x < 13; x++)
        assert_int_not_equal(ground[scenery_cell(x * TILE, 40 * TILE)],
                             ground[scenery_cell(x * TILE, 43 * TILE)]);
}

static void assert_line_of_flight_is_clear(int width, int height) {
    for (int y = 0; y < height / 2; y += 6)
        assert_false(screen_covers(game, width, height, (vec2){(float)width / 2, (float)y}));
}

static void no_gauge_or_prompt_stands_in_the_line_of_flight(void **state) {
    (void)state;
    open_text("lander-challenge 2\nship modern\nprompt Climb with {thrust}.\nsurvive 600\n");
    fly_for(game, 1);
    assert_says(game, "Climb with Space.");
    assert_line_of_flight_is_clear(1280, 720);
    assert_line_of_flight_is_clear(400, 450); // half of a split screen
    app_new_invasion(game);
    run_seconds(game, 5);
    assert_says(game, "lift off");
    assert_line_of_flight_is_clear(1280, 720);
    touch(game, 1, true, (vec2){60, 200});
    assert_line_of_flight_is_clear(844, 390);
}

static void a_person_who_is_behind_is_not_called_a_ring(void **state) {
    (void)state;
    open_text("lander-challenge 2\nship modern\nmesa 4 -20 4 1\nrescue 4 -20\n");
    key(game, KEY_SPACE, true);
    run_seconds(game, 1);
    assert_says(game, "The person is behind you.");
}

static flight_goal goal_now(void) {
    simulation_status status = status_of(game);
    return MODERN_GAUGES.goal(&status);
}

static void a_ring_overhead_is_not_pointed_at_as_if_it_were_behind(void **state) {
    (void)state;
    open_text("lander-challenge 2\nship modern\ngate 4 -2 14 3\n");
    assert_int_equal(goal_now().kind, AIM_NONE);
    open_text("lander-challenge 2\nship modern\ngate 4 -30 14 3\n");
    assert_int_equal(goal_now().kind, AIM_RING);
}

static void a_person_on_the_line_has_no_pointer(void **state) {
    (void)state;
    open_text("lander-challenge 2\nship modern\nmesa 4 40 6 1\nrescue 4 40\n");
    fly_for(game, 0.5F);
    hold_over_the_load(LINE_LENGTH - TILE);
    run_ticks(game, 3);
    assert_int_equal(status_of(game).modern->load.state, LOAD_HANGS);
    assert_int_equal(goal_now().kind, AIM_NONE);
}

static void the_best_run_stands_in_for_a_medal_that_no_pilot_can_earn(void **state) {
    (void)state;
    static const char TEXT[] = "lander-challenge 2\nship modern\ngate 4 90 3 5\nmedals 60 9 2 1\n";
    open_text(TEXT);
    fly_for(game, 10);
    open_text(TEXT);
    assert_int_equal(app_inspect(game).context.activities->play.ghost.kind, RIVAL_BEST);
}

static void the_ghost_moves_up_by_a_penalty(void **state) {
    (void)state;
    open_text("lander-challenge 2\nship modern\ngate 8 40 2.4 3\ngate 4 120 3\nmedals 60 10 9 8\n");
    const rival *ghost = &app_inspect(game).context.activities->play.ghost;
    lander_ship shown;
    lander_ship later;
    fly_for(game, 5);
    assert_int_equal(status_of(game).penalty, HUNDREDTHS);
    assert_true(rival_on_show(ghost, simulation_of(game), 0, &shown));
    assert_true(
        rival_ship(ghost, status_of(game).progress->ticks + LANDER_TICKS_PER_SECOND, 0, &later));
    assert_int_equal(shown.position.z, later.position.z);
}

static void a_wide_ring_says_what_it_cost(void **state) {
    (void)state;
    open_text("lander-challenge 2\nship modern\ngate 10 40 2.4 3\ngate 4 140 3\n");
    fly_for(game, 4);
    assert_says(game, "Wide of the ring: 2 s added");
    assert_says(game, "+2");
    assert_silent_on(game, "turn back");
    fly_for(game, 12);
    assert_says(game, "Wide rings");
    assert_says(game, "2 s added");
}

static void a_ship_that_will_settle_within_reach_is_not_called_too_high(void **state) {
    (void)state;
    play_builtin(game, (int)(builtin_named(slice_of("offerings")) - BUILTINS));
    key(game, KEY_LETTER('W'), true);
    for (int tick = 0; tick < 25; tick++) {
        run_ticks(game, 1);
        assert_silent_on(game, "too high");
    }
}

static void a_delivery_has_its_usual_prompt_beside_a_courses_own(void **state) {
    (void)state;
    open_text("lander-challenge 2\nship modern\nmesa 4 40 30 1\nprompt Fetch it.\nload crate 4 20\n"
              "set 4 60 3\n");
    fly_for(game, 0.5F);
    hold_over_the_load(LINE_LENGTH - TILE);
    run_ticks(game, 3);
    assert_says(game, "Carry the load");
}

static void a_landing_in_mid_race_is_not_graded(void **state) {
    (void)state;
    open_text("lander-challenge 2\nship modern\ngate 4 70 3\n");
    key(game, KEY_SPACE, true);
    run_seconds(game, 0.5F);
    key(game, KEY_SPACE, false);
    key(game, KEY_LEFT_SHIFT, true);
    for (int tick = 0; !status_of(game).is_parked; tick++) {
        assert_true(tick < 10 * LANDER_TICKS_PER_SECOND);
        run_ticks(game, 1);
    }
    run_ticks(game, 3);
    assert_silent_on(game, "landing");
}

static void a_medal_is_not_awarded_again_after_a_submenu(void **state) {
    (void)state;
    play_builtin(game, BUILTIN_LESSONS);
    fly_course_by_keys(game);
    run_seconds(game, 2);
    screen_stack stack = {.trail = {2, {*screen_of(game), {.id = SCREEN_SETTINGS}}}};
    stack_pop(&stack);
    assert_true(stack_top(&stack)->age > AWARD_TIME);
}

static void a_ship_that_is_too_low_for_a_tower_is_told_before_it_hits(void **state) {
    (void)state;
    for (int is_tall = 0; is_tall <= 1; is_tall++) {
        char text[200];
        snprintf(
            text, sizeof text,
            "lander-challenge 2\nship modern\nmesa 4 30 40 1\nload ball 4 5\nsmash 4 50 3 %d\n",
            is_tall ? 9 : 3);
        open_text(text);
        fly_for(game, 2.6F);
        assert_int_equal(screen_says(game, "too low for the tower"), is_tall);
    }
    assert_silent_on(game, "Holding");
    open_text("lander-challenge 2\nship modern\nmesa 4 30 40 1\nload ball 4 5\nsmash 4 30 3 3\n");
    key(game, KEY_SPACE, true);
    run_seconds(game, 2);
    key(game, KEY_SPACE, false);
    run_seconds(game, 1);
    assert_says(game, "too high for the tower");
    assert_says(game, "Holding");
}

static void a_cliff_is_not_called_a_low_wall(void **state) {
    (void)state;
    skim_into("ridge 60 12 4 76 4 140\nvalley 8 0.5 4 14 4 62 -36 92\n");
    assert_says(game, "Too hard a blow. The clock");
}

static int green_lamps;

static void count_green_lamps(render_scene *scene, const instant *shown, const void *context) {
    (void)shown, (void)context;
    green_lamps = 0;
    for (const scene_item *item = scene->items; item < scene->items + scene->item_count; item++)
        green_lamps += item->kind == ITEM_PARTICLE && item->particle.radius == 0.6F &&
                       item->particle.body.red == rgb_from(DONE_COLOUR).red;
}

static void a_shutter_is_green_only_while_it_is_down(void **state) {
    (void)state;
    open_text("lander-challenge 2\nship modern\nshutter 4 40 10 5 8 0\nsurvive 600\n");
    fly_for(game, 0.3F);
    int green_moments = 0;
    for (int moment = 0; moment < 40; moment++) {
        run_ticks(game, 3);
        draw_with((picture_extras){.add = count_green_lamps}, NULL);
        green_moments += green_lamps > 0;
        assert_true(green_lamps == 0 || status_of(game).modern->blocks.all[0].half.y < TILE / 2);
    }
    assert_true(green_moments > 3);
}

static void one_who_stops_high_and_short_of_a_landing_is_told_to_fly_on(void **state) {
    (void)state;
    for (int ahead = 0; ahead <= 15; ahead += 15) {
        char text[128];
        snprintf(text, sizeof text,
                 "lander-challenge 2\nship modern\nmesa 4 15 12 1\nland 4 %d 3\n", 4 + ahead);
        open_text(text);
        key(game, KEY_SPACE, true);
        run_seconds(game, 2);
        key(game, KEY_SPACE, false);
        assert_int_equal(screen_says(game, "still ahead"), ahead > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(the_first_rival_is_silver_and_a_new_medal_is_named),
        APP_TEST(one_whose_load_would_strike_a_deck_is_told_to_climb),
        APP_TEST(one_who_is_below_a_roof_to_land_on_is_told_to_climb),
        APP_TEST(one_who_is_below_a_person_is_told_to_climb),
        APP_TEST(no_gauge_or_prompt_stands_in_the_line_of_flight),
        APP_TEST(a_person_who_is_behind_is_not_called_a_ring),
        APP_TEST(a_landing_in_mid_race_is_not_graded),
        APP_TEST(a_medal_is_not_awarded_again_after_a_submenu),
        APP_TEST(keys_skim_and_boost_with_no_assist),
        APP_TEST(the_mouse_turns_the_nose_by_as_much_as_it_moves),
        APP_TEST(a_players_ship_takes_its_place),
        APP_TEST(a_pad_can_be_inverted),
        APP_TEST(a_wreck_is_put_down_to_a_skim_only_at_a_low_wall),
        APP_TEST(boost_is_lit_only_with_a_charge),
        APP_TEST(a_ring_behind_a_cliff_is_tagged_until_it_is_in_view),
        APP_TEST(mirrored_the_right_thumb_steers),
        APP_TEST(a_second_wreck_on_a_leg_is_told_to_bring_a_shield),
        APP_TEST(a_person_under_a_breaker_is_not_put_down_to_height),
        APP_TEST(a_near_jet_throws_drops_and_only_a_roof_has_lamps),
        APP_TEST(a_brush_of_rewind_costs_nothing),
        APP_TEST(a_shutter_is_green_only_while_it_is_down),
        APP_TEST(a_ship_that_is_too_low_for_a_tower_is_told_before_it_hits),
        APP_TEST(a_cliff_is_not_called_a_low_wall),
        APP_TEST(one_who_stops_high_and_short_of_a_landing_is_told_to_fly_on),
        APP_TEST(a_hold_of_rewind_outlasts_run_ahead),
        APP_TEST(a_person_on_the_line_has_no_pointer),
        APP_TEST(the_best_run_stands_in_for_a_medal_that_no_pilot_can_earn),
        APP_TEST(the_ghost_moves_up_by_a_penalty),
        APP_TEST(a_wide_ring_says_what_it_cost),
        APP_TEST(a_ship_that_will_settle_within_reach_is_not_called_too_high),
        APP_TEST(a_delivery_has_its_usual_prompt_beside_a_courses_own),
        APP_TEST(a_ring_overhead_is_not_pointed_at_as_if_it_were_behind),
        APP_TEST(a_prompt_goes_while_it_is_obeyed),
        APP_TEST(a_prompt_to_climb_ends_once_the_ring_is_below),
        APP_TEST(a_prompt_to_boost_waits_for_a_boost),
        APP_TEST(one_who_overshoots_is_told_the_way_back),
        APP_TEST(the_map_shows_solids),
        APP_TEST(no_mark_covers_a_briefing),
        APP_TEST(a_miss_is_told_only_until_the_ship_has_turned_back),
        APP_TEST(an_upright_phones_briefing_is_over_the_first_ring),
        APP_TEST(a_ghost_that_eases_off_is_raced_as_if_it_lost_that_time_evenly),
        APP_TEST(the_results_wait_for_the_confetti_to_fall),
        APP_TEST(the_plumb_is_as_long_as_the_line_and_green_only_in_reach),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
