// The on-screen controls, and the system's own Back.
#include <stdio.h>

#include "app/hud/chart.h"
#include "app/hud/gauges.h"
#include "fixture.h"
#include "pilot/modern/pilot.h"
#include "reading.h"

enum {
    FINGER_POINTS = 44,
    SMALLEST_BUTTON_POINTS = 40,
    THUMB = 1,
    OTHER_THUMB = 2,
    FOREFINGER = 3
};

static float gap_between(touch_button a, touch_button b) {
    return hypotf(a.middle.x - b.middle.x, a.middle.y - b.middle.y) - a.radius - b.radius;
}

static void assert_apart(int width, int height, touch_set set) {
    ui_canvas ui = ui_canvas_over((lander_canvas){NULL, width, height, width}, FINGER_POINTS, NULL);
    touch_layout layout = touch_lay_out(&ui, set);
    assert_true(layout.count >= 4);
    for (int i = 0; i < layout.count; i++) {
        touch_button one = layout.buttons[i];
        float to_edge = fminf(fminf(one.middle.x, ui.width - one.middle.x),
                              fminf(one.middle.y, ui.height - one.middle.y));
        if (to_edge < one.radius || gap_between(one, layout.resting_stick) < 0 ||
            2 * one.radius * ui.unit < SMALLEST_BUTTON_POINTS)
            fail_msg("%s has no room at %d x %d, in set %u", one.label, width, height, set.extras);
        for (int j = 0; j < i; j++)
            if (gap_between(one, layout.buttons[j]) < 0.5F || one.does == layout.buttons[j].does)
                fail_msg("%s meets %s at %d x %d, in set %u", one.label, layout.buttons[j].label,
                         width, height, set.extras);
        for (int j = 0; j < i && one.does == ACTION_RETRY; j++)
            if (layout.buttons[j].does == ACTION_REWIND)
                assert_true(gap_between(one, layout.buttons[j]) > ui.finger);
    }
}

static void every_set_of_buttons_is_apart_at_every_size(void **state) {
    (void)state;
    static const int SMALLEST[][2] = {{568, 262}, {375, 553}, {320, 454}};
    for (int i = 0; i < 3; i++)
        for (int width = SMALLEST[i][0]; width < 2600; width += width / 12)
            for (int height = SMALLEST[i][1]; height < 2600; height += height / 24)
                for (unsigned extras = 0; extras < 2 * TOUCH_MIRRORED; extras++) {
                    if (extras & TOUCH_GATE && (!(extras & TOUCH_MODERN) || extras & TOUCH_WEAPONS))
                        continue;
                    for (int size = SETTINGS[SETTING_TOUCH_SIZE].low;
                         size <= SETTINGS[SETTING_TOUCH_SIZE].high; size += 20) {
                        assert_apart(width, height,
                                     (touch_set){LANDER_ASSIST_OFF, extras, size, 100});
                        assert_apart(width, height,
                                     (touch_set){LANDER_ASSIST_FULL, extras, size, 100});
                    }
                }
}

static void pause_and_rewind_are_in_one_place_in_every_set(void **state) {
    (void)state;
    static const int SIZES[][2] = {{390, 844}, {844, 390}, {320, 454}};
    for (int i = 0; i < 3; i++) {
        lander_canvas canvas = {NULL, SIZES[i][0], SIZES[i][1], SIZES[i][0]};
        ui_canvas ui = ui_canvas_over(canvas, FINGER_POINTS, NULL);
        vec2 places[ACTION_COUNT];
        for (unsigned extras = 0; extras < 2 * TOUCH_MIRRORED; extras++) {
            touch_layout layout =
                touch_lay_out(&ui, (touch_set){LANDER_ASSIST_OFF, extras, 100, 100});
            for (touch_button *one = layout.buttons; one < layout.buttons + layout.count; one++) {
                if (extras == 0)
                    places[one->does] = one->middle;
                if (one->does == ACTION_PAUSE || one->does == ACTION_REWIND)
                    assert_memory_equal(&one->middle, &places[one->does], sizeof(vec2));
            }
        }
    }
}

static void the_modern_ship_has_a_missile_beside_its_own_buttons(void **state) {
    (void)state;
    touch_set set = {LANDER_ASSIST_OFF, TOUCH_MODERN | TOUCH_WEAPONS | TOUCH_BOOST | TOUCH_WINCH,
                     100, 100};
    assert_string_equal(touch_label(ACTION_THRUST, set), "CLIMB");
    assert_string_equal(touch_label(ACTION_HOVER, set), "SINK");
    assert_string_equal(touch_label(ACTION_AIM, set), "BOOST");
    assert_string_equal(touch_label(ACTION_BLAST, set), "LET GO");
    assert_string_equal(touch_label(ACTION_MISSILE, set), "MISSILE");
}

static void tap_with_forefinger(vec2 place) {
    touch(game, FOREFINGER, true, place);
    touch(game, FOREFINGER, false, place);
}

// One thumb pushes the stick to the right, and the other holds thrust.
static void fly_a_challenge_by_thumbs(void) {
    play_builtin(game, 0);
    touch(game, THUMB, false, (vec2){0, 0});
    draw_at(game, 568, 262);
    run_seconds(game, 1);
    touch(game, THUMB, true, (vec2){60, 200});
    touch(game, THUMB, true, (vec2){100, 200});
    touch(game, OTHER_THUMB, true, button_of(game, ACTION_THRUST));
    run_ticks(game, 3);
}

static void assert_thumbs_fly(void) {
    assert_int_equal(screen_of(game)->id, SCREEN_FLYING);
    assert_true(intent_of(game).x > 100 && intent_of(game).buttons == INTENT_THRUST);
    touch(game, THUMB, true, (vec2){20, 200});
    assert_true(intent_of(game).x < -100);
}

static void thumbs_that_stay_down_fly_on_after_retry(void **state) {
    (void)state;
    fly_a_challenge_by_thumbs();
    tap_with_forefinger(button_of(game, ACTION_RETRY));
    assert_int_equal(app_tick(game), 0);
    assert_thumbs_fly();
}

static void thumbs_that_stay_down_choose_nothing_and_fly_on_after_a_pause(void **state) {
    (void)state;
    fly_a_challenge_by_thumbs();
    vec2 thrust = button_of(game, ACTION_THRUST);
    tap_with_forefinger(button_of(game, ACTION_PAUSE));
    run_seconds(game, 1);
    touch(game, OTHER_THUMB, true, (vec2){thrust.x + 1, thrust.y});
    assert_string_equal(app_status(game), "Paused: Resume");
    tap_with_forefinger(box_middle(row_of(game, "Resume")));
    assert_thumbs_fly();
}

static void thumbs_that_lift_in_a_menu_let_go(void **state) {
    (void)state;
    fly_a_challenge_by_thumbs();
    tap_with_forefinger(button_of(game, ACTION_PAUSE));
    run_seconds(game, 1);
    touch(game, THUMB, false, box_middle(row_of(game, "Title")));
    touch(game, OTHER_THUMB, false, box_middle(row_of(game, "Title")));
    choose(game, "Resume");
    assert_in_range(intent_of(game).x + 1, 0, 1); // the mouse rests a unit short of the middle
    assert_int_equal(intent_of(game).buttons, 0);
}

static void hold_phone(int width, int height) {
    touch(game, THUMB, false, (vec2){0, 0});
    draw_at(game, width, height);
    run_seconds(game, 1);
}

static void open_modern_course(const char *steps) {
    char text[512];
    int size =
        snprintf(text, sizeof text, "lander-challenge 2\nship modern\nworld harbour\n%s", steps);
    assert_true(app_open(game, "test.challenge", text, (size_t)size, &(lander_error){0}));
}

static void push_forward(void) {
    touch(game, THUMB, true, (vec2){60, 230});
    touch(game, THUMB, true, (vec2){60, 190});
}

static bool is_held(action what) {
    return app_inspect(game).context.input->controls.level[CONTROL_TOUCH + what] > 0;
}

static void assert_thumb_holds(vec2 place, bool sinks, bool boosts) {
    touch(game, OTHER_THUMB, true, place);
    assert_int_equal(is_held(ACTION_HOVER), sinks);
    assert_int_equal(is_held(ACTION_AIM), boosts);
}

static void one_thumb_skims_and_boosts(void **state) {
    (void)state;
    open_modern_course("gate 4 200 3\n");
    hold_phone(844, 390);
    vec2 sink = button_of(game, ACTION_HOVER);
    vec2 boost = button_of(game, ACTION_AIM);
    assert_thumb_holds(boost, false, true);
    assert_thumb_holds(sink, true, false);
    assert_thumb_holds(boost, true, true);
    assert_thumb_holds(sink, true, false);
    assert_thumb_holds(button_of(game, ACTION_THRUST), false, false);
    assert_thumb_holds((vec2){(sink.x + boost.x) / 2, sink.y}, true, true);
    touch(game, OTHER_THUMB, false, sink);
    assert_false(is_held(ACTION_HOVER) || is_held(ACTION_AIM));
}

static void a_thumb_that_waits_on_an_empty_boost_gets_it(void **state) {
    (void)state;
    open_modern_course("gate 4 200 3\n");
    hold_phone(375, 553);
    assert_false(app_inspect(game).context.words.buttons.extras & TOUCH_BOOST);
    push_forward();
    run_seconds(game, 1);
    touch(game, OTHER_THUMB, true, button_of(game, ACTION_HOVER));
    touch(game, OTHER_THUMB, true, button_of(game, ACTION_AIM));
    for (int tick = 0; !status_of(game).craft->is_boosting; tick++, run_ticks(game, 1))
        assert_true(tick < 20 * LANDER_TICKS_PER_SECOND);
}

static bool is_covered(int width, int height, vec3 place) {
    game_view seen = app_inspect(game).hud;
    lander_spot spot = picture_locate(width, height, seen.style, &seen.shown, place);
    return screen_covers(game, width, height, (vec2){spot.x, spot.y});
}

static void no_card_or_prompt_covers_the_ship_or_its_load(void **state) {
    (void)state;
    static const int SIZES[][2] = {{375, 553}, {390, 750}, {844, 390}};
    for (int i = 0; i < 3; i++) {
        open_modern_course("about Carry the crate across the harbour, and set it down gently.\n"
                           "load crate 4 20\nset 4 50 4\nmedals 60 50 40 30\n");
        hold_phone(SIZES[i][0], SIZES[i][1]);
        modern_pilot pilot = {.style = {.pace = 0.7F}};
        while (status_of(game).outcome == LANDER_UNFINISHED) {
            simulation_status now = status_of(game);
            assert_false(is_covered(SIZES[i][0], SIZES[i][1], now.ship.position));
            if (now.modern->load.state == LOAD_HANGS)
                assert_false(is_covered(SIZES[i][0], SIZES[i][1], now.modern->load.position));
            simulation_tick((simulation *)simulation_of(game), modern_pilot_fly(&pilot, &now));
        }
    }
}

static void the_clock_lets_the_next_ring_show_through(void **state) {
    (void)state;
    int behind_clock = 0;
    open_modern_course("gate 4 60 14 3\n");
    hold_phone(844, 390);
    push_forward();
    for (int tick = 0; tick < 100; tick++, run_ticks(game, 1)) {
        game_view seen = app_inspect(game).hud;
        vec3 ring = step_position(seen.status.course->steps);
        lander_spot spot = picture_locate(844, 390, seen.style, &seen.shown, ring);
        if (spot.y > 15 && spot.y < 30) {
            behind_clock++;
            assert_false(screen_covers(game, 844, 390, (vec2){spot.x + 70, spot.y})); // no digits
        }
    }
    assert_true(behind_clock > 0);
}

static void the_first_tap_shows_a_course_and_the_second_starts_it(void **state) {
    (void)state;
    choose(game, "Challenges");
    hold_phone(375, 553);
    box row = row_of(game, "First flight");
    row_of(game, "Your courses"); // which takes the cursor
    tap_with_forefinger(box_middle(row));
    assert_string_equal(app_status(game), "Challenges: First flight");
    tap_with_forefinger(box_middle(row));
    assert_int_equal(screen_of(game)->id, SCREEN_FLYING);
}

static void help_and_settings_speak_to_a_thumb(void **state) {
    (void)state;
    go_to(game, "Help");
    hold_phone(375, 553);
    assert_string_equal(item_of(game, "Sink")->value, "Hold to skim");
    assert_holds(item_of(game, "Boost")->value, "slide from SINK");
    app_handle(game, (app_event){APP_BACK, .down = true});
    hold_phone(375, 553);
    row_of(game, "Difficulty");
    assert_null(item_of(game, "Controls"));
    assert_true(item_of(game, "Mirror touch") < item_of(game, "The 1987 ship"));
    assert_true(item_of(game, "The 1987 ship") < item_of(game, "Keys and buttons"));
}

static void a_phone_on_its_side_shows_ten_settings(void **state) {
    (void)state;
    go_to(game, "Settings");
    hold_phone(750, 342);
    screen_context context = app_inspect(game).context;
    menu_layout layout = menu_lay_out(menu_of(game), &context.layout);
    assert_int_equal(layout.rows * layout.columns, 10);
    assert_true(layout.first_row.width > 280);
}

// Returns how far the list has gone on since the finger was lifted.
static int32_t glide_after_swipe(float seconds_still) {
    box row = row_of(game, "Volume");
    vec2 place = {row.x + 20, row.y + 4.5F * row.height};
    for (int i = 0; i < 6; i++) {
        place.y -= i > 0 ? row.height / 2 : 0;
        touch(game, THUMB, true, place);
        run_seconds(game, 0.06F);
    }
    run_seconds(game, seconds_still);
    touch(game, THUMB, false, place);
    int32_t lifted = screen_of(game)->scroll;
    assert_in_range(lifted, 2, 3);
    run_seconds(game, 2);
    return screen_of(game)->scroll - lifted;
}

static void a_swiped_list_glides_on_unless_the_finger_has_stopped(void **state) {
    (void)state;
    go_to(game, "Settings");
    hold_phone(750, 342);
    assert_in_range(glide_after_swipe(0), 2, 6);
    assert_int_equal(glide_after_swipe(0.3F), 0);
}

static void assert_back_leads_to(screen_id id) {
    assert_true(app_can_go_back(game));
    app_handle(game, (app_event){APP_BACK, .down = true});
    assert_int_equal(screen_of(game)->id, id);
    assert_false(app_is_flying(game));
}

static void back_leads_out_a_step_at_a_time_and_keeps_the_game(void **state) {
    (void)state;
    assert_false(app_can_go_back(game));
    go_to(game, "Help");
    assert_back_leads_to(SCREEN_SETTINGS);
    assert_back_leads_to(SCREEN_TITLE);
    go_to(game, "Free flight");
    fly_for(game, 2);
    assert_true(app_is_flying(game));
    uint32_t checksum = checksum_of(game);
    assert_back_leads_to(SCREEN_PAUSE);
    choose(game, "Settings");
    assert_back_leads_to(SCREEN_PAUSE);
    assert_back_leads_to(SCREEN_TITLE);
    assert_false(app_can_go_back(game));
    choose(game, "Continue");
    assert_int_equal(checksum_of(game), checksum);

    static const char HOP[] = "lander-replay 1\n99 512 512 T\n";
    assert_true(app_watch(game, "hop", HOP, strlen(HOP), &(lander_error){0}));
    assert_back_leads_to(SCREEN_REPLAY);
    assert_back_leads_to(SCREEN_TITLE);
}

static void the_buttons_and_the_stick_follow_their_settings(void **state) {
    (void)state;
    open_modern_course("survive 600\n");
    hold_phone(844, 390);
    vec2 usual = button_of(game, ACTION_THRUST);
    app_override(game, "touch_size", "120");
    assert_true(button_of(game, ACTION_THRUST).y < usual.y - 10);
    touch(game, THUMB, true, (vec2){60, 200});
    touch(game, THUMB, true, (vec2){78, 200});
    int turn = intent_of(game).x;
    app_override(game, "touch_sensitivity", "160");
    touch(game, THUMB, true, (vec2){78, 200});
    assert_true(turn > 0 && intent_of(game).x > turn * 3 / 2);
}

static void a_prompt_keeps_off_the_ground_under_a_load(void **state) {
    (void)state;
    open_modern_course("load crate 4 20\nprompt Mind the crate.\ngate 4 90 6 5\nset 4 110 4\n");
    hold_phone(844, 390);
    meet_first_step(game);
    game_view seen = app_inspect(game).hud;
    lander_spot load =
        picture_locate(844, 390, seen.style, &seen.shown, seen.status.modern->load.position);
    assert_says(game, "Mind the crate");
    assert_false(screen_covers(game, 844, 390, (vec2){load.x, load.y + load.scale / 2}));
    assert_false(screen_covers(game, 844, 390, (vec2){422, 372}));
}

static void assert_gauges_keep_off_pause_and_rewind(void) {
    static const int SIZES[][2] = {{390, 844}, {844, 390}, {320, 454}, {1024, 768}};
    for (int i = 0; i < 4; i++) {
        int width = SIZES[i][0], height = SIZES[i][1];
        hold_phone(width, height);
        if (screen_of(game)->id == SCREEN_PAUSE) // as turning the phone does
            tap_with_forefinger(box_middle(row_of(game, "Resume")));
        ui_canvas ui = app_inspect(game).context.layout;
        float across = (button_of(game, ACTION_PAUSE).x + 15) * ui.unit;
        float down = button_of(game, ACTION_REWIND).y * ui.unit;
        const overlay *shapes = screen_shapes(game, width, height);
        int plates = 0;
        for (size_t j = 0; overlay_shape(shapes, j); j++) {
            pixel_area bounds = overlay_shape(shapes, j)->bounds;
            bool is_plate = bounds.right - bounds.left > 1.5F * across; // wider than a button
            if (is_plate && bounds.top < down) {
                plates++;
                assert_true(bounds.left > across);
            }
        }
        assert_true(plates > 0);
    }
}

static void either_ships_gauges_keep_off_pause_and_rewind(void **state) {
    (void)state;
    go_to(game, "Free flight");
    assert_gauges_keep_off_pause_and_rewind();
    app_new_invasion(game);
    assert_gauges_keep_off_pause_and_rewind();
}

static void a_thumb_is_offered_the_school_before_the_original(void **state) {
    (void)state;
    hold_phone(390, 844);
    tap_with_forefinger(box_middle(row_of(game, "The 1987 ship")));
    assert_string_equal(app_status(game), "The 1987 ship: Flight school");
    assert_true(row_of(game, "Free flight").y < row_of(game, "The original").y);
}

static void a_prompt_over_the_goal_stays_dark_enough_to_read(void **state) {
    (void)state;
    enum { WIDTH = 640, HEIGHT = 400, LIGHTEST = 112 }; // which white stands out from by 4.5 to 1
    static uint32_t pixels[WIDTH * HEIGHT];
    memset(pixels, 0xFF, sizeof pixels);
    ui_canvas ui = ui_canvas_over((lander_canvas){pixels, WIDTH, HEIGHT, WIDTH}, 0,
                                  app_inspect(game).context.layout.glyphs);
    ui.goal = (box){0, 0, ui.width, ui.height};
    banner_draw(&ui, &(banner){"", "", BANNER_WIDTH, false}, (box){100, 100, 400, 200});
    assert_between(pixels[HEIGHT / 2 * WIDTH + WIDTH / 2] >> 8 & 0xFF, 64, LIGHTEST);
}

static void no_plate_turns_clear_over_the_pad(void **state) {
    (void)state;
    open_modern_course("land 4 14 3\n");
    hold_phone(844, 390);
    app_inspection seen = app_inspect(game);
    ui_canvas ui = gauges_canvas(&seen.context.layout, &seen.hud);
    assert_between(ui_plate_opacity(&ui, ui.goal), 0.7, 0.9);
}

static void an_empty_rack_dims_the_missile_button(void **state) {
    (void)state;
    app_new_invasion(game);
    hold_phone(844, 390);
    assert_false(app_inspect(game).context.words.buttons.extras & TOUCH_NO_MISSILE);
    ((invasion *)status_of(game).invasion)->players[0].missiles = 0;
    assert_true(app_inspect(game).context.words.buttons.extras & TOUCH_NO_MISSILE);
    assert_says(game, "MISSILE");
}

static void a_finger_is_offered_no_settings_for_the_mouse(void **state) {
    (void)state;
    choose(game, "Settings");
    assert_non_null(item_of(game, "Mouse"));
    hold_phone(844, 390);
    assert_null(item_of(game, "Mouse"));
}

static void on_its_side_a_phone_has_missile_well_below_the_horizon(void **state) {
    (void)state;
    ui_canvas ui = ui_canvas_over((lander_canvas){NULL, 667, 331, 667}, FINGER_POINTS, NULL);
    touch_layout layout = touch_lay_out(
        &ui, (touch_set){.extras = TOUCH_MODERN | TOUCH_WEAPONS, .size = 100, .sensitivity = 100});
    const touch_button *missile = layout.buttons;
    while (missile->does != ACTION_MISSILE)
        missile++;
    assert_true(missile->middle.y - missile->radius > 0.55F * ui.height);
}

static void buttons_are_dark_over_snow(void **state) {
    (void)state;
    uint32_t cover[2] = {0};
    app_new_invasion(game);
    touch(game, 1, true, (vec2){60, 200});
    touch(game, 1, false, (vec2){60, 200});
    for (int is_snow = 0; is_snow < 2; is_snow++) {
        invasion *war = (invasion *)status_of(game).invasion;
        while ((chart_world(&(simulation_status){.invasion = war}) == WORLD_PASS) != is_snow)
            war->wave += ISLAND_WAVES;
        const overlay *shapes = screen_shapes(game, 844, 390);
        for (size_t i = 0; overlay_shape(shapes, i); i++) // the stick's is the last plate
            if ((overlay_shape(shapes, i)->colour ^ INK_PANEL) << 8 == 0)
                cover[is_snow] = overlay_shape(shapes, i)->colour >> 24;
    }
    assert_true(cover[0] < 128 && cover[1] > 180);
}

static void the_title_slides_the_picture_up_only_over_a_menu_below(void **state) {
    (void)state;
    enum { WIDTH = 375, HEIGHT = 553 };
    static uint32_t shown[WIDTH * HEIGHT], plain[WIDTH * HEIGHT];
    picture_painter *painter = picture_create((lander_threads){0});
    touch(game, 1, true, (vec2){1, 1});
    touch(game, 1, false, (vec2){1, 1});
    for (int is_upright = 0; is_upright < 2; is_upright++) {
        int width = is_upright ? WIDTH : HEIGHT, height = is_upright ? HEIGHT : WIDTH;
        draw_at(game, width, height);
        app_draw_world(game, (lander_canvas){shown, width, height, width}, false, NULL);
        game_view seen = app_inspect(game).hud;
        picture_draw(painter, (lander_canvas){plain, width, height, width}, seen.style,
                     &seen.shown);
        assert_int_equal(memcmp(shown, plain, sizeof shown) != 0, is_upright);
    }
    picture_destroy(painter);
}

static void slide_between(action from, action to) {
    vec2 start = button_of(game, from);
    vec2 end = button_of(game, to);
    for (int i = 0; i <= 10; i++)
        touch(game, OTHER_THUMB, true,
              (vec2){mix(start.x, end.x, (float)i / 10), mix(start.y, end.y, (float)i / 10)});
}

static void one_thumb_climbs_and_boosts(void **state) {
    (void)state;
    open_modern_course("gate 4 200 3\n");
    hold_phone(390, 844);
    slide_between(ACTION_AIM, ACTION_THRUST);
    assert_true(is_held(ACTION_THRUST) && is_held(ACTION_AIM) && !is_held(ACTION_HOVER));
    slide_between(ACTION_THRUST, ACTION_AIM);
    assert_true(!is_held(ACTION_THRUST) && is_held(ACTION_AIM) && !is_held(ACTION_HOVER));
    slide_between(ACTION_AIM, ACTION_THRUST);
    slide_between(ACTION_THRUST, ACTION_HOVER);
    assert_true(!is_held(ACTION_THRUST) && !is_held(ACTION_AIM) && is_held(ACTION_HOVER));
}

static void a_thumb_that_strays_from_climb_keeps_the_load(void **state) {
    (void)state;
    open_modern_course("load crate 4 20\ngate 4 90 6 5\n");
    hold_phone(390, 844);
    meet_first_step(game);
    slide_between(ACTION_THRUST, ACTION_BLAST);
    assert_true(is_held(ACTION_THRUST) && !is_held(ACTION_BLAST));
    touch(game, OTHER_THUMB, false, button_of(game, ACTION_BLAST));
    touch(game, OTHER_THUMB, true, button_of(game, ACTION_BLAST));
    assert_true(is_held(ACTION_BLAST));
}

static void a_thumb_that_hops_from_sink_to_boost_keeps_the_skim(void **state) {
    (void)state;
    for (int ticks = 3; ticks <= 30; ticks += 27) {
        open_modern_course("survive 600\n");
        hold_phone(390, 844);
        key(game, KEY_LETTER('W'), true);
        run_seconds(game, 1);
        hold_phone(390, 844);
        touch(game, OTHER_THUMB, true, button_of(game, ACTION_HOVER));
        run_seconds(game, 2);
        touch(game, OTHER_THUMB, false, button_of(game, ACTION_HOVER));
        run_ticks(game, ticks);
        touch(game, OTHER_THUMB, true, button_of(game, ACTION_AIM));
        assert_true(is_held(ACTION_AIM));
        assert_int_equal(is_held(ACTION_HOVER), ticks == 3);
        touch(game, OTHER_THUMB, false, button_of(game, ACTION_AIM));
        assert_false(is_held(ACTION_HOVER));
        key(game, KEY_LETTER('W'), false);
    }
}

static void a_thumb_that_sweeps_from_side_to_side_keeps_its_lean_and_its_middle(void **state) {
    (void)state;
    open_modern_course("survive 600\n");
    hold_phone(844, 390);
    touch(game, THUMB, true, (vec2){120, 200});
    touch(game, THUMB, true, (vec2){120, 160});
    int lean = intent_of(game).y;
    assert_true(lean > LANDER_STICK_CENTRE * 9 / 10);
    static const float SWEEP[] = {30, 55, 30, 0, -30, -55, -30, 0};
    for (size_t i = 0; i < 3 * sizeof SWEEP / sizeof *SWEEP; i++) {
        float aside = SWEEP[i % (sizeof SWEEP / sizeof *SWEEP)];
        touch(game, THUMB, true, (vec2){120 + aside, 160});
        assert_int_equal(intent_of(game).y, lean);
        assert_int_equal(intent_of(game).x == 0, aside == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_its_side_a_phone_has_missile_well_below_the_horizon),
        cmocka_unit_test(every_set_of_buttons_is_apart_at_every_size),
        cmocka_unit_test(the_modern_ship_has_a_missile_beside_its_own_buttons),
        APP_TEST(thumbs_that_stay_down_fly_on_after_retry),
        APP_TEST(thumbs_that_stay_down_choose_nothing_and_fly_on_after_a_pause),
        APP_TEST(thumbs_that_lift_in_a_menu_let_go),
        cmocka_unit_test(pause_and_rewind_are_in_one_place_in_every_set),
        APP_TEST(either_ships_gauges_keep_off_pause_and_rewind),
        APP_TEST(a_thumb_is_offered_the_school_before_the_original),
        APP_TEST(a_prompt_over_the_goal_stays_dark_enough_to_read),
        APP_TEST(no_plate_turns_clear_over_the_pad),
        APP_TEST(an_empty_rack_dims_the_missile_button),
        APP_TEST(a_finger_is_offered_no_settings_for_the_mouse),
        APP_TEST(one_thumb_skims_and_boosts),
        APP_TEST(one_thumb_climbs_and_boosts),
        APP_TEST(a_thumb_that_strays_from_climb_keeps_the_load),
        APP_TEST(a_thumb_that_hops_from_sink_to_boost_keeps_the_skim),
        APP_TEST(a_thumb_that_waits_on_an_empty_boost_gets_it),
        APP_TEST(no_card_or_prompt_covers_the_ship_or_its_load),
        APP_TEST(the_clock_lets_the_next_ring_show_through),
        APP_TEST(the_first_tap_shows_a_course_and_the_second_starts_it),
        APP_TEST(help_and_settings_speak_to_a_thumb),
        APP_TEST(a_phone_on_its_side_shows_ten_settings),
        APP_TEST(a_swiped_list_glides_on_unless_the_finger_has_stopped),
        APP_TEST(back_leads_out_a_step_at_a_time_and_keeps_the_game),
        APP_TEST(the_buttons_and_the_stick_follow_their_settings),
        APP_TEST(a_thumb_that_sweeps_from_side_to_side_keeps_its_lean_and_its_middle),
        APP_TEST(a_prompt_keeps_off_the_ground_under_a_load),
        APP_TEST(buttons_are_dark_over_snow),
        APP_TEST(the_title_slides_the_picture_up_only_over_a_menu_below),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
