// What the gauges say, and when.
#include <stdio.h>
#include <stdlib.h>

#include "fixture.h"
#include "modes/original/rules.h"
#include "pilot/hazards.h"
#include "reading.h"

static const control AWAY = KEY_LETTER('W'), FIRE = KEY_LETTER('F'), LAND = KEY_LETTER('L');

static void open_course(const char *lines) {
    char text[2048];
    lander_error error;
    int size = snprintf(text, sizeof text, "lander-challenge 1\n%s", lines);
    if (!app_open(game, "test.challenge", text, (size_t)size, &error))
        fail_msg("line %d: %s", (int)error.line, error.message);
}

static void await(const char *words) {
    for (int tick = 0; !screen_says(game, words); tick++) {
        if (tick > 1500)
            fail_msg("the screen never said \"%s\"", words);
        run_ticks(game, 1);
    }
}

static void hop(uint32_t ticks) {
    app_override(game, "assist", "off");
    app_new_game(game);
    key(game, KEY_SPACE, true);
    run_ticks(game, ticks);
    key(game, KEY_SPACE, false);
}

static void points_show_where_they_were_won_and_go_with_a_rewind(void **state) {
    (void)state;
    app_new_game(game);
    key(game, AWAY, true);
    key(game, FIRE, true);
    await("+20");
    assert_true(status_of(game).score > LANDER_START_SCORE);
    assert_int_equal(simulation_of(game)->visuals.recent.hits[0].clock, status_of(game).clock);
    key(game, FIRE, false);
    hold_rewind(game, 0.25F);
    assert_silent_on(game, "+20");
}

static void the_cause_of_a_crash_outlasts_the_wreck_and_a_snapshot(void **state) {
    (void)state;
    hop(9);
    await("Too fast");
    await("You hit the pad at 3 times the safe speed.");
    run_ticks(game, CRASH_TICKS + 10);
    assert_true(status_of(game).is_parked);
    uint8_t *bytes = malloc(app_snapshot_size());
    app_snapshot_save(game, bytes);
    assert_says(game, "Crashed");
    run_seconds(game, 5);
    assert_silent_on(game, "Crashed");

    lander_error error;
    assert_true(app_snapshot_load(game, bytes, app_snapshot_size(), false, &error));
    assert_says(game, "3 times the safe speed");
    hold_rewind(game, 1.2F);
    assert_silent_on(game, "Crashed");
    free(bytes);
}

static void a_landing_is_graded_once_even_in_the_classic_view(void **state) {
    (void)state;
    app_override(game, "view", "classic");
    hop(1);
    await("landing");
    assert_says(game, landing_judge(simulation_of(game)->visuals.recent.landing_speed).word);
    run_seconds(game, 3);
    assert_silent_on(game, "landing");
}

static void rocks_and_gravity_are_announced_but_not_at_the_start(void **state) {
    (void)state;
    open_course("score 1100\nsurvive 9\n");
    for (int tick = 0; tick < 5; tick++, run_ticks(game, 1))
        assert_false(screen_says(game, "gravity") || screen_says(game, "Rocks"));
    open_course("score 790\ndestroy 99\n");
    key(game, AWAY, true);
    key(game, FIRE, true);
    await("Rocks are coming");
    assert_in_range(status_of(game).score, ROCKS_FROM_SCORE, ROCKS_FROM_SCORE + 2 * OBJECT_SCORE);
    key(game, AWAY, false);
    key(game, FIRE, false);
    open_course("score 0\nsurvive 9\n");
    run_ticks(game, 3);
    tap(game, FIRE);
    await("Heaviest gravity");
    assert_says(game, "below zero");
}

static void a_briefing_is_plain_text_and_goes_at_lift_off(void **state) {
    (void)state;
    open_course("name 100%s {fire} %n\nabout {land} %d\nprompt Use {land}, {nothing} %s {open\n"
                "gate 4 30 3\nmeasure time\nmedals 60 45.5 30.25 1\n");
    assert_says(game, "100%s {fire} %n {land} %d Use L, {nothing} %s {open");
    assert_says(game, "Bronze 60 s Silver 45.5 s Gold 30.25 s Ace 1 s");
    fly_for(game, 0.5F);
    assert_silent_on(game, "Silver");
    assert_says(game, "Bronze ghost");
    assert_says(game, "Bronze 60 s");
    app_override(game, "ghost", "off");
    tap(game, KEY_LETTER('T'));
    fly_for(game, 0.5F);
    assert_says(game, "Ace 1 s");
    fly_for(game, 1);
    assert_says(game, "Gold 30.25 s");
    hold_rewind(game, 0.1F);
    assert_says(game, "No medal");
}

static void a_gate_shows_the_gap_and_points_to_the_next(void **state) {
    (void)state;
    open_course("gate 4 24 3 4\ngate 4 -20 3\nmeasure time\nmedals 60 40 30 20\n");
    assert_silent_on(game, "Ring");
    key(game, AWAY, true);
    await("1/2");
    int32_t gap;
    assert_true(rival_gap(&app_inspect(game).context.activities->play.ghost,
                          status_of(game).progress, 0, 0, &gap));
    char words[40];
    snprintf(words, sizeof words, "%d.%02d s %s", abs(gap) / 100, abs(gap) % 100,
             gap > 0 ? "behind" : "ahead");
    assert_says(game, words);
    assert_says(game, "Ring");
    run_seconds(game, 3);
    assert_silent_on(game, words);
}

static void the_ceiling_and_the_limit_give_warning(void **state) {
    (void)state;
    open_course("limit 12\nceiling 4\ngate 4 90 3\n");
    key(game, KEY_SPACE, true);
    await("s to get down");
    assert_int_equal(status_of(game).progress->outcome, OUTCOME_UNFINISHED);
    await("10 s left");
    await("Too high for too long");
}

static void the_longest_texts_fit_every_screen(void **state) {
    (void)state;
    static const int SIZES[][2] = {{320, 200}, {200, 320}, {390, 844}, {844, 390}, {600, 600}};
    char words[LONGEST_TEXT + 1] = "";
    char lines[1024];
    for (int i = 0; i < LONGEST_TEXT; i++)
        words[i] = "Wander "[i % 7];
    snprintf(lines, sizeof lines,
             "name %.60s\nabout %s\nprompt %s\nland\nmeasure score\n"
             "medals 1000000 2000000 3000000 4000000\n",
             words, words, words);
    open_course(lines);
    for (int fingers = 0; fingers < 2; fingers++, touch(game, 1, true, (vec2){60, 200}))
        for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++)
            assert_lettering_fits(game, SIZES[i][0], SIZES[i][1]);
}

static void a_sprint_is_taught_and_shown(void **state) {
    (void)state;
    app_new_game(game);
    key(game, AWAY, true);
    run_ticks(game, 10);
    assert_silent_on(game, "Sprint");
    await("Sprint");
    await("To sprint, keep pushing");
}

// Returns the frames that the trip took.
static int fly_out_and_home(bool holds_land) {
    reopen();
    app_new_game(game);
    key(game, AWAY, true);
    run_ticks(game, 200);
    key(game, AWAY, false);
    key(game, LAND, true);
    run_ticks(game, 1);
    key(game, LAND, holds_land);
    int frames = 0;
    for (; !simulation_of(game)->visuals.recent.landed; frames++) {
        if (frames == 60)
            assert_true(screen_says(game, holds_land ? "Fast forward" : "Hold L to fast-forward"));
        app_advance(game, FRAME);
    }
    return frames;
}

static void the_trip_home_can_be_hurried_and_is_the_same_trip(void **state) {
    (void)state;
    int slow_frames = fly_out_and_home(false);
    recent_events slow = simulation_of(game)->visuals.recent;
    int fast_frames = fly_out_and_home(true);
    assert_in_range(slow_frames, 4 * fast_frames, 6 * fast_frames);
    assert_int_equal(simulation_of(game)->visuals.recent.landed, slow.landed);
    assert_int_equal(simulation_of(game)->visuals.recent.landing_speed, slow.landing_speed);
    assert_true(run_is_fair(session_of(game)->timeline.replay.terms));
}

static void a_challenge_cannot_be_hurried(void **state) {
    (void)state;
    open_course("gate 4 120 9\n");
    fly_for(game, 8);
    key(game, LAND, true);
    uint32_t before = status_of(game).clock;
    run_seconds(game, 4);
    assert_says(game, "Flying home");
    assert_in_range(status_of(game).clock - before, 59, 61);
}

static void a_forced_landing_says_why_the_ship_waits(void **state) {
    (void)state;
    app_new_game(game);
    fly_for(game, 3);
    ((simulation *)simulation_of(game))->original.game.fuel = 300;
    await("Low fuel: flying home");
    await("Filling up");
}

static void a_clip_runs_between_two_marks_in_either_order(void **state) {
    (void)state;
    static const char HOP[] = "lander-replay 1\n9 512 512 T\n60 512 512 -\n";
    static film reel;
    lander_error error;
    assert_true(app_watch(game, "hop", HOP, strlen(HOP), &error));
    tap(game, KEY_END);
    tap(game, KEY_LETTER('K'));
    assert_says(game, "Unmark");
    tap(game, KEY_LETTER('K'));
    assert_false(app_poll(game).asks & APP_ASK_CLIP);

    tap(game, KEY_LETTER('K'));
    for (int step = 0; step < 30; step++)
        tap(game, KEY_LEFT);
    assert_says(game, "Save clip");
    tap(game, KEY_LETTER('K'));
    assert_true(app_poll(game).asks & APP_ASK_CLIP);
    assert_true(app_clip(game, &reel));
    assert_int_equal(reel.first_tick, 39);
    assert_int_equal(reel.last_tick, 69);
    assert_int_equal(reel.style.view, view_of(game));
    timeline_seek(&reel.timeline, 39);
    assert_int_equal(simulation_checksum(&reel.timeline.now), checksum_of(game));
    film_close(&reel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(points_show_where_they_were_won_and_go_with_a_rewind),
        APP_TEST(the_cause_of_a_crash_outlasts_the_wreck_and_a_snapshot),
        APP_TEST(a_landing_is_graded_once_even_in_the_classic_view),
        APP_TEST(rocks_and_gravity_are_announced_but_not_at_the_start),
        APP_TEST(a_briefing_is_plain_text_and_goes_at_lift_off),
        APP_TEST(a_gate_shows_the_gap_and_points_to_the_next),
        APP_TEST(the_ceiling_and_the_limit_give_warning),
        APP_TEST(the_longest_texts_fit_every_screen),
        APP_TEST(a_sprint_is_taught_and_shown),
        APP_TEST(the_trip_home_can_be_hurried_and_is_the_same_trip),
        APP_TEST(a_challenge_cannot_be_hurried),
        APP_TEST(a_forced_landing_says_why_the_ship_waits),
        APP_TEST(a_clip_runs_between_two_marks_in_either_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
