// Proving a course, and what becomes of the proof and its medals.
#include "editing.h"

#include "modes/challenge/site.h"

static void an_edit_takes_the_proof_away_and_an_undo_brings_it_back(void **state) {
    (void)state;
    edit_one_gate(false);
    tap(game, KEY_ESCAPE);
    assert_null(item_of(game, "Share"));
    pick("Test flight");
    win();
    int32_t time = editor()->proof.time;
    tap(game, KEY_TAB);
    tap(game, KEY_LETTER('R'));
    tap(game, KEY_ESCAPE);
    assert_null(item_of(game, "Share"));
    tap(game, KEY_ESCAPE);
    tap(game, KEY_LETTER('Z'));
    rig_kill(game);
    game = rig_open(&on, 5);
    pick("Challenges");
    pick("Your courses");
    pick("Unnamed");
    assert_non_null(item_of(game, "Share a file"));
    assert_int_equal(challenge_threshold(draft(), MEDAL_ACE), time);
    pick("Delete it");
    pick("Delete it");
    assert_null(item_of(game, "Unnamed"));
    assert_int_equal(disk_count(&on, STORAGE_COURSES), 0);
}

static void a_rewound_run_proves_nothing(void **state) {
    (void)state;
    edit_one_gate(false);
    tap(game, KEY_TAB);
    fly_ahead(1);
    hold_rewind(game, 0.2F);
    win();
    assert_null(item_of(game, "Share"));
}

static void prove_one_gate(void) {
    edit_one_gate(false);
    tap(game, KEY_TAB);
    win();
    tap(game, KEY_TAB);
}

static void kill_and_list(void) {
    rig_kill(game);
    game = rig_open(&on, 5);
    look();
    pick("Challenges");
    pick("Your courses");
}

static void undo_reaches_the_proven_version_after_a_kill(void **state) {
    (void)state;
    static challenge proven;
    prove_one_gate();
    proven = *draft();
    tap(game, KEY_LETTER('R'));
    tap(game, KEY_LETTER('G'));
    uint32_t changed = challenge_identity(draft());
    kill_and_list();
    pick("Unnamed");
    assert_says(game, "Changed since you proved it");
    look();
    pick("Edit it");
    assert_int_equal(challenge_identity(draft()), changed);
    tap(game, KEY_LETTER('Z'));
    look();
    assert_memory_equal(draft(), &proven, sizeof proven);
    tap(game, KEY_LETTER('Y'));
    assert_int_equal(challenge_identity(draft()), changed);
    tap(game, KEY_LETTER('Z'));
    kill_and_list();
    look();
    char time[VALUE_SIZE];
    challenge_write_value(time, MEASURE_TIME, challenge_threshold(&proven, MEDAL_ACE));
    assert_says(game, time);
    pick("Unnamed");
    assert_non_null(item_of(game, "Share a file"));
}

static void name_it(const char *name) {
    tap(game, KEY_ESCAPE);
    pick(draft()->name[0] ? "Rename it" : "Name it");
    app_handle(game, (app_event){APP_TEXT, .code = TEXT_CLEAR});
    type(name);
    tap(game, KEY_ENTER);
}

static void kill_and_list_games(void) {
    rig_kill(game);
    game = rig_open(&on, 5);
    wait_for(1);
    go_to(game, "Games and scores");
    pick("Games");
    wait_for(2);
}

static void a_run_is_listed_under_its_courses_present_name(void **state) {
    (void)state;
    prove_one_gate();
    name_it("Quay");
    kill_and_list_games();
    assert_null(item_of(game, "Unnamed"));
    pick("Quay");
    assert_says(game, "Quay");

    kill_and_list();
    pick("Quay");
    pick("Race");
    fly_ahead(1);
    let_go();
    leave_for_title(game);
    kill_and_list();
    pick("Quay");
    pick("Edit it");
    name_it("Wharf");
    rig_kill(game);
    game = rig_open(&on, 5);
    wait_for(1);
    assert_string_equal(item_of(game, "Continue")->value, "Wharf");
}

static void a_copy_does_not_rename_the_runs_of_its_original(void **state) {
    (void)state;
    play_builtin(game, BUILTIN_LESSONS);
    fly_course_by_keys(game);
    play_builtin(game, BUILTIN_LESSONS);
    tap(game, KEY_ESCAPE);
    pick("Edit a copy");
    kill_and_list_games();
    assert_non_null(item_of(game, "First flight"));
    assert_null(item_of(game, "First flight (copy)"));
}

static void medals_go_with_the_proof_unless_written_by_hand(void **state) {
    (void)state;
    prove_one_gate();
    tap(game, KEY_LETTER('R'));
    assert_null(strstr(draft_text(&editor()->draft)->bytes, "medals"));
    assert_false(draft()->has_medals);
    tap(game, KEY_LETTER('F'));
    assert_int_equal(challenge_threshold(draft(), MEDAL_ACE), editor()->proof.time);

    edit_by_hand();
    tap(game, KEY_LETTER('N'));
    tap(game, KEY_LETTER('G'));
    assert_int_equal(challenge_threshold(draft(), MEDAL_ACE), 40 * HUNDREDTHS);
}

static void medals_always_differ(void **state) {
    (void)state;
    static challenge course = {.limit = 15 * HUNDREDTHS};
    for (int32_t time = 1; time <= course.limit; time++) {
        course_set_medals(&course, time);
        for (medal prize = MEDAL_BRONZE; prize <= MEDAL_ACE; prize++)
            assert_int_equal(challenge_medal(&course, challenge_threshold(&course, prize)), prize);
        assert_true(course.medals[0] <= max32(course.limit, time + 3));
    }
}

static void no_first_step_can_be_put_where_it_is_met_at_the_start(void **state) {
    (void)state;
    begin_course(false);
    tap(game, KEY_1);
    tap(game, KEY_1 + 1);
    assert_string_equal(notice_of(game), "The first step must be further from the pad.");
    assert_int_equal(course_steps_made(draft()), 0);
    fly_ahead(1);
    tap(game, KEY_1);
    let_go();
    tap(game, KEY_TAB);
    for (int i = 0; i < 30; i++)
        tap(game, KEY_LETTER('G'));
    assert_true(draft()->steps[0].radius > 3 * TILE);
    assert_true(draft()->steps[0].radius <
                vec_size(vec_sub(step_position(draft()->steps), course_start(draft()))));
}

static void two_players_prove_a_course_with_a_bell(void **state) {
    (void)state;
    static const char BELL[] = "lander-challenge 2\nship modern\nworld harbour\nload bell 4 12\n";
    is_by_touch = false;
    assert_true(app_open(game, "bell.challenge", BELL, sizeof BELL - 1, &(lander_error){0}));
    wait_for(0.1F);
    tap(game, KEY_ESCAPE);
    pick("Edit a copy");
    tap(game, KEY_LETTER('N'));
    assert_status("editing: Bell");
    assert_says(game, "A bell takes two players");
    tap(game, KEY_TAB);
    wait_for(0.1F);
    assert_int_equal(screen_of(game)->id, SCREEN_JOINING);
    tap(game, KEY_SPACE);
    tap(game, KEY_ENTER);
    wait_for(0.1F);
    look();
    for (int tick = 0; screen_of(game)->id == SCREEN_FLYING; tick++) {
        assert_true(tick < 30 * LANDER_TICKS_PER_SECOND);
        lander_ship ship = status_of(game).ship;
        bool goes_on = ship.position.z < 11 * TILE && level_size(ship.velocity) < SPEED(2);
        key(game, KEY_LETTER('W'), goes_on);
        key(game, KEY_UP, goes_on);
        run_ticks(game, 1);
    }
    assert_true(editor()->is_proven);
    wait_for(1);
    tap(game, KEY_TAB);
    look();
    assert_null(status_of(game).friend);
    kill_and_list();
    assert_int_equal(item_of(game, "Unnamed course (copy)")->pips, MEDAL_ACE);
    pick("Unnamed course (copy)");
    pick("Share a file");
    buffer file = offered(APP_ASK_SAVE);
    assert_true(replay_run(&file).is_finished);
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(an_edit_takes_the_proof_away_and_an_undo_brings_it_back),
        APP_TEST(a_rewound_run_proves_nothing),
        APP_TEST(undo_reaches_the_proven_version_after_a_kill),
        APP_TEST(a_run_is_listed_under_its_courses_present_name),
        APP_TEST(a_copy_does_not_rename_the_runs_of_its_original),
        APP_TEST(medals_go_with_the_proof_unless_written_by_hand),
        cmocka_unit_test(medals_always_differ),
        APP_TEST(no_first_step_can_be_put_where_it_is_met_at_the_start),
        APP_TEST(two_players_prove_a_course_with_a_bell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
