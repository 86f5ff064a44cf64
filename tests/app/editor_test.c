// Making and sharing a course, with each device.
#include "editing.h"

#include <stdio.h>
#include <stdlib.h>

#include "formats/challenge_text.h"
#include "formats/file_label.h"
#include "maths/random.h"
#include "pilot/review.h"

#define BUTTON(name) (CONTROL_PAD + PAD_##name)

static void a_friend_races_the_author(const buffer *link, int32_t time) {
    static disk elsewhere;
    app *friend = rig_open(&elsewhere, 2);
    assert_true(app_open(friend, "Shared flight", link->bytes, link->size, &(lander_error){0}));
    assert_null(strstr(menu_of(friend)->body, "assist"));
    choose(friend, "Race this");
    const rival *ghost = &app_inspect(friend).context.activities->play.ghost;
    assert_int_equal(ghost->kind, RIVAL_FRIEND);
    assert_int_equal(ghost->result.time, time);
    assert_int_equal(challenge_threshold(status_of(friend).course, MEDAL_ACE), time);

    rig_close(friend);
    friend = rig_open(&elsewhere, 3);
    choose(friend, "Challenges");
    choose(friend, "Your courses");
    assert_non_null(item_of(friend, "From friends"));
    choose(friend, "Łódź 湾");
    assert_null(item_of(friend, "Edit it"));
    choose(friend, "Race it");
    assert_int_equal(app_inspect(friend).context.activities->play.ghost.result.time, time);
    rig_close(friend);
    disk_free(&elsewhere);
}

static void make_win_and_share(bool by_touch) {
    begin_course(by_touch);
    look();
    fly_ahead(2.5F);
    press("GATE", KEY_1);
    fly_ahead(1.5F);
    press("Crate", KEY_1 + 1);
    fly_ahead(1.5F);
    press("Set down", KEY_1 + 1);
    fly_ahead(1);
    press("Land", KEY_1 + 2);
    let_go();
    look();
    press("Edit", KEY_TAB);
    assert_int_equal(draft()->step_count, 4);
    wait_for(1);
    look();
    think_and_press("More", KEY_LETTER('I'));
    while (editor()->chosen != 0)
        pick("Next thing");
    look();
    pick("Done");
    think_and_press("Add", KEY_ENTER);
    look();
    pick("Arch");
    think_and_press("Grow", KEY_LETTER('G'));
    assert_status("editing: Arch, span 15");
    look();
    think_and_press("Test", KEY_TAB);
    wait_for(THINKING);
    look();
    win();
    look();
    pick("Name it");
    assert_non_null(app_poll(game).typed);
    assert_int_equal(screen_says(game, "Erase"), !by_touch); // a phone has its own keyboard
    type("Łódź 湾");
    look();
    wait_for(THINKING);
    tap(game, KEY_ENTER); // a phone's keyboard has it too, and the rows must stay a finger's size
    assert_int_equal(app_inspect(game).context.input->controls.last_device == DEVICE_TOUCH,
                     by_touch);
    assert_null(app_poll(game).typed);
    pick("Share a link");
    buffer link = offered(APP_ASK_LINK);
    print_message("made, won and shared in %.0f s, as %zu bytes\n", (double)seconds_spent,
                  link.size);
    assert_true(seconds_spent < 300);
    assert_true(replay_run(&link).is_finished);
    a_friend_races_the_author(&link, editor()->proof.time);
    buffer_free(&link);
    buffer label = {0};
    app_file_label(game, &label);
    assert_string_equal(label.bytes, "Łódź-湾-");
    buffer_free(&label);
    pick("Close");
    assert_int_equal(item_of(game, "Łódź 湾")->pips, MEDAL_ACE);
    look();
}

static void a_new_course_has_a_landscape_that_is_open_ahead(void **state) {
    (void)state;
    static const char *const WORLDS[] = {"Harbour", "Volcano", "Pass", "Gorge", "Coast"};
    for (size_t i = 0; i < sizeof WORLDS / sizeof *WORLDS; i++) {
        reopen();
        choose(game, "Challenges");
        choose(game, "Your courses");
        choose(game, "New course");
        choose(game, WORLDS[i]);
        assert_true(thing_exists(draft(), FIRST_FEATURE));
        key(game, KEY_UP, true);
        run_seconds(game, 4);
        assert_true(status_of(game).ship.position.z > 40 * TILE);
        assert_true(status_of(game).ship.position.y > -6 * TILE);
    }
}

static void a_course_is_made_won_and_shared_by_keys(void **state) {
    (void)state;
    make_win_and_share(false);
}

static void a_course_is_made_won_and_shared_by_touch(void **state) {
    (void)state;
    make_win_and_share(true);
}

static void a_finger_drags_a_thing_in_one_undo_and_slides_the_land(void **state) {
    (void)state;
    vec2 spot;
    edit_one_gate(true);
    challenge_step before = draft()->steps[0];
    ui_canvas ui = app_inspect(game).context.layout;
    assert_true(stage_locate(&editor()->stage, &ui, step_position(&before), &spot));
    for (int i = 0; i < 8; i++, wait_for(0.1F))
        touch(game, 1, i < 7, (vec2){spot.x + 10 * (float)i, spot.y});
    assert_true(draft()->steps[0].x > before.x + 3 * TILE);
    think_and_press("Undo", 0);
    assert_int_equal(draft()->steps[0].x, before.x);

    fixed cursor = editor()->stage.cursor.x;
    for (int i = 0; i < 8; i++, wait_for(0.1F))
        touch(game, 1, i < 7, (vec2){40 + 10 * (float)i, 330});
    assert_true(editor()->stage.cursor.x < cursor - 3 * TILE);
    assert_int_equal(draft()->steps[0].x, before.x);
    assert_true(stage_locate(&editor()->stage, &ui, step_position(&before), &spot));
    tap_at(spot);
    assert_int_equal(editor()->stage.cursor.x, before.x);
}

static void a_pinch_zooms_and_moves_nothing(void **state) {
    (void)state;
    edit_one_gate(true);
    vec3 cursor = editor()->stage.cursor;
    float distance = editor()->stage.distance;
    for (int i = 0; i <= 5; i++, wait_for(0.05F))
        for (int finger = 1; finger <= 2; finger++)
            touch(game, finger, true,
                  (vec2){150 + (finger == 1 ? -1.0F : 1.0F) * (30 + 6 * (float)i), 200});
    touch(game, 1, false, (vec2){90, 200});
    touch(game, 2, true, (vec2){240, 200});
    touch(game, 2, false, (vec2){240, 200});
    assert_float_equal(editor()->stage.distance, distance / 2, 0.01);
    assert_memory_equal(&editor()->stage.cursor, &cursor, sizeof cursor);
    think_and_press("Fly on", 0);
    assert_true(editor_is_scouting(editor()) && app_is_flying(game));
}

static void a_drop_at_speed_is_seen_ahead_and_named(void **state) {
    (void)state;
    begin_course(false);
    fly_ahead(3);
    tap(game, KEY_1);
    wait_for(0.3F);
    look();
    assert_true(draft()->steps[0].z > status_of(game).ship.position.z + 2 * TILE);
    assert_says(game, "Step 1: Gate");
}

static void assert_a_step_is_in_view(void) {
    ui_canvas ui = app_inspect(game).context.layout;
    bool is_seen = false;
    for (course_thing step = 0; step < course_steps_made(draft()); step++) {
        vec3 place;
        vec2 spot;
        is_seen |= editor_mark_of(editor(), step, &place) &&
                   stage_locate(&editor()->stage, &ui, place, &spot) &&
                   box_holds((box){0, 0, ui.width, ui.height}, spot);
    }
    assert_true(is_seen);
}

static void the_editor_opens_with_a_step_in_view(void **state) {
    (void)state;
    begin_course(false);
    fly_ahead(1);
    tap(game, KEY_1);
    fly_ahead(5);
    let_go();
    tap(game, KEY_TAB);
    look();
    assert_a_step_is_in_view();

    static const char BEHIND[] = "lander-challenge 2\nship modern\ngate -30 -30 4\n";
    assert_true(app_open(game, "a.challenge", BEHIND, sizeof BEHIND - 1, &(lander_error){0}));
    tap(game, KEY_ESCAPE);
    pick("Edit a copy");
    look();
    assert_a_step_is_in_view();
}

static void upright_the_drops_and_the_advice_are_over_the_horizon(void **state) {
    (void)state;
    begin_course(true);
    look();
    float sky = app_inspect(game).context.layout.height / 3;
    assert_true(place_of_words(game, "Land", PHONE_WIDTH, PHONE_HEIGHT).y < sky);
    assert_true(place_of_words(game, "to lift off", PHONE_WIDTH, PHONE_HEIGHT).y < sky);
}

static void a_drop_zone_is_explained_where_a_course_has_no_prompts(void **state) {
    (void)state;
    static const char HAUL[] =
        "lander-challenge 2\nship modern\nworld harbour\nload crate 4 20\nset 4 50 4\n";
    modern_pilot pilot = {.style = {.pace = 0.7F, .is_on_keys = true}};
    is_by_touch = false;
    assert_true(app_open(game, "haul.challenge", HAUL, sizeof HAUL - 1, &(lander_error){0}));
    assert_says(game, "Unnamed course");
    for (int tick = 0; status_of(game).ship.position.z < 47 * TILE; tick++) {
        simulation_status now = status_of(game);
        assert_true(tick < 60 * LANDER_TICKS_PER_SECOND);
        steer(modern_pilot_fly(&pilot, &now));
        run_ticks(game, 1);
        if (now.ship.position.z / TILE == 35)
            assert_says(game, "Carry the load over the green ring");
    }
    look();
    assert_says(game, "to set the load down");
}

static void a_name_is_safe_in_the_name_of_a_file(void **state) {
    (void)state;
    buffer label = {0};
    file_add_label(&label, "../My: \\*run\xE2\x80\x8F?2.exe \xFF");
    assert_string_equal(label.bytes, "My-run-2-exe-");
    buffer_free(&label);
}

static void a_pad_makes_and_names_a_course(void **state) {
    (void)state;
    begin_course(false);
    tap(game, BUTTON(SOUTH));
    pad_axis_to(game, PAD_LEFT_Y, -1);
    wait_for(2);
    pad_axis_to(game, PAD_LEFT_Y, 0);
    tap(game, BUTTON(NORTH));
    tap(game, BUTTON(BACK));
    challenge_step before = draft()->steps[0];
    tap(game, BUTTON(RIGHT));
    tap(game, BUTTON(UP));
    tap(game, BUTTON(SOUTH));
    pad_axis_to(game, PAD_LEFT_X, 1);
    wait_for(0.5F);
    pad_axis_to(game, PAD_LEFT_X, 0);
    tap(game, BUTTON(SOUTH));
    look();
    const challenge_step *after = &draft()->steps[0];
    assert_true(after->radius > before.radius && after->height > before.height);
    assert_true(after->x > before.x + 5 * TILE);

    tap(game, BUTTON(LEFT_STICK)); // flies on from there
    wait_for(1);
    assert_true(level_size(vec_sub(status_of(game).ship.position, step_position(after))) < TILE);
    tap(game, BUTTON(BACK));
    tap(game, BUTTON(START));
    static const control PRESSES[] = {BUTTON(DOWN),  BUTTON(DOWN),  BUTTON(DOWN),  BUTTON(SOUTH),
                                      BUTTON(DOWN),  BUTTON(SOUTH), BUTTON(SOUTH), BUTTON(WEST),
                                      BUTTON(RIGHT), BUTTON(SOUTH), BUTTON(START)};
    for (size_t i = 0; i < sizeof PRESSES / sizeof *PRESSES; i++)
        tap(game, PRESSES[i]);
    assert_string_equal(draft()->name, "Ij");
}

static void a_course_written_by_hand_keeps_its_meaning(void **state) {
    (void)state;
    static challenge original;
    static challenge saved;
    flaw_list flaws;
    edit_by_hand();
    tap(game, KEY_LETTER('N'));
    tap(game, KEY_LETTER('G'));
    tap(game, KEY_LETTER('H'));
    tap(game, KEY_ESCAPE);
    choose(game, "Save as text");
    buffer text = offered(APP_ASK_SAVE);
    assert_true(review_challenge(&saved, slice_of(text.bytes), &flaws, &(lander_error){0}));
    assert_true(challenge_read(&original, BY_HAND, sizeof BY_HAND - 1, &(lander_error){0}));
    assert_string_equal(saved.name, "Mine (copy)");
    memcpy(saved.name, original.name, sizeof saved.name);
    assert_memory_equal(&saved, &original, sizeof saved);
    buffer_free(&text);
}

static void every_built_in_course_can_be_copied(void **state) {
    (void)state;
    static challenge course;
    static course_draft copy;
    for (int i = BUILTIN_LESSONS; i < BUILTIN_1987; i++) {
        builtin_load(&BUILTINS[i], &course);
        assert_true(draft_change(&copy, &course, &(lander_error){0}));
        assert_memory_equal(&copy.course, &course, sizeof course);
    }
    draft_free(&copy);
    choose(game, "Challenges");
    choose(game, "Your courses");
    choose(game, "Copy a course");
    choose(game, course.name);
    assert_int_equal(challenge_identity(draft()), challenge_identity(&course));
    wait_for(1);
    look();
}

static void an_edit_that_the_reader_refuses_changes_nothing(void **state) {
    (void)state;
    edit_by_hand();
    uint32_t before = challenge_identity(draft());
    while (editor()->chosen != 2)
        tap(game, KEY_LETTER('N'));
    tap(game, KEY_BACKSPACE);
    assert_string_equal(notice_of(game), "This step needs a \"load\" line before it.");
    assert_int_equal(challenge_identity(draft()), before);
}

static int count_courses(disk *where) {
    app *other = rig_open(where, 9);
    choose(other, "Challenges");
    choose(other, "Your courses");
    int count = course_store_count(&store_of(other)->courses);
    rig_close(other);
    return count;
}

static void two_copies_that_edit_one_course_both_keep_their_work(void **state) {
    (void)state;
    edit_one_gate(false);
    app *other = rig_open(&on, 2);
    static const char *const WAY[] = {"Challenges", "Your courses", "Unnamed", "Edit it"};
    for (size_t i = 0; i < sizeof WAY / sizeof *WAY; i++)
        choose(other, WAY[i]);
    tap(other, KEY_LETTER('N'));
    tap(other, KEY_LETTER('G'));
    tap(game, KEY_LETTER('R'));
    assert_holds(notice_of(game), "yours is now a copy");
    rig_close(other);
    assert_int_equal(count_courses(&on), 2);
}

static void a_backup_holds_courses_and_proofs_even_on_a_full_disk(void **state) {
    (void)state;
    static disk elsewhere;
    const char *outcome;
    on.is_full = true;
    edit_one_gate(false);
    tap(game, KEY_TAB);
    win();
    assert_true(app_poll(game).is_unsaved);
    assert_true(app_back_up_now(game, &outcome));
    buffer backup = app_take_backup(game);
    app *other = rig_open(&elsewhere, 2);
    for (int i = 0; i < 2; i++) {
        assert_true(app_restore(other, backup.bytes, backup.size, &(lander_error){0}));
        assert_true(app_finish_backup(other, &outcome));
    }
    rig_close(other);
    on.is_full = false;
    wait_for(3);
    assert_int_equal(count_courses(&on), 1);
    assert_int_equal(count_courses(&elsewhere), 1);
    assert_int_equal(disk_count(&elsewhere, STORAGE_COURSES), 2);
    buffer_free(&backup);
    disk_free(&elsewhere);
}

// The property test.

static uint32_t roll(lander_random *dice, uint32_t sides) {
    return (random_draw(dice) >> 8) % sides;
}

static void assert_stored_as_shown(void) {
    static challenge stored;
    char name[64];
    snprintf(name, sizeof name, STORAGE_COURSES "%08x.challenge", (unsigned)editor()->id);
    const buffer *text = disk_file(&on, name);
    assert_non_null(text);
    assert_true(challenge_read(&stored, text->bytes, text->size, &(lander_error){0}));
    assert_memory_equal(&stored, draft(), sizeof stored);
}

static void edit_at_random(lander_random *dice) {
    static const char TOOLS[] = "RFTGHNNQ";
    static const control WAYS[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT};
    uint32_t kind = roll(dice, 10);
    if (kind < 3) {
        tap(game, KEY_ENTER);
        choose(game, PATTERNS[roll(dice, PATTERN_COUNT)].name);
    } else if (kind < 6) {
        control way = WAYS[roll(dice, 4)];
        if (kind == 3)
            tap(game, KEY_SPACE);
        key(game, way, true);
        run_seconds(game, 0.1F * (float)(1 + roll(dice, 6)));
        key(game, way, false);
        if (editor()->hand == HAND_CARRIES)
            tap(game, KEY_SPACE);
    } else if (kind == 6) {
        tap(game, KEY_LETTER('I'));
        for (uint32_t i = roll(dice, 7); i > 0; i--)
            tap(game, KEY_DOWN);
        tap(game, roll(dice, 2) ? KEY_LEFT : KEY_RIGHT);
        tap(game, KEY_ESCAPE);
    } else {
        tap(game, roll(dice, 8) ? KEY_LETTER(TOOLS[roll(dice, sizeof TOOLS - 1)]) : KEY_BACKSPACE);
    }
}

// Whatever was built a patch at a time must be what a new painter makes of a new relief.
static void assert_stage_is_true(void) {
    enum { WIDTH = 320, HEIGHT = 200 };
    static relief whole;
    static uint32_t pixels[2][WIDTH * HEIGHT];
    while (editor()->stage.repairs.count > 0)
        run_seconds(game, 0.05F);
    relief_build(&whole, &draft()->layout);
    game_view view = app_inspect(game).hud;
    assert_memory_equal(simulation_status_of(view.shown.now).relief->levels, whole.levels,
                        sizeof whole.levels);
    picture_painter *painter = picture_create((lander_threads){0});
    view.style.camera = stage_camera(&editor()->stage, WIDTH, HEIGHT);
    picture_draw(painter, (lander_canvas){pixels[0], WIDTH, HEIGHT, WIDTH}, view.style,
                 &view.shown);
    picture_destroy(painter);
    app_draw_world(game, (lander_canvas){pixels[1], WIDTH, HEIGHT, WIDTH}, false, NULL);
    assert_true(memcmp(pixels[0], pixels[1], sizeof pixels[0]) == 0);
}

static void kill_and_reopen(uint64_t entropy) {
    rig_kill(game);
    game = rig_open(&on, entropy);
    choose(game, "Challenges");
    choose(game, "Your courses");
    assert_int_equal(course_store_count(&store_of(game)->courses), 2); // it, and its original
    choose(game, "Mine (copy)");
    choose(game, "Edit it");
}

// The reader clears a course first, so even its padding is alike.
static bool is_draft(const challenge *course) {
    return memcmp((const char *)draft(), (const char *)course, sizeof *course) == 0;
}

// The model is a plain list of every version since the last kill.
static void edits_undos_and_kills_never_lose_a_draft(void **state) {
    (void)state;
    enum { MOVES = 1500 };
    static challenge versions[MOST_VERSIONS];
    const char *given = getenv("LANDER_SEED");
    lander_random dice = {given ? (uint32_t)strtoul(given, NULL, 10) * 2 + 1 : 0x9E3779B9, 24};
    int current = 0;
    int last = 0;
    int changes = 0;
    int kills = 0;
    edit_by_hand();
    versions[0] = *draft();
    for (int move = 0; move < MOVES; move++) {
        uint32_t kind = roll(&dice, 100);
        if (kind == 0 || last == MOST_VERSIONS - 1) {
            assert_stage_is_true();
            kill_and_reopen((uint64_t)++kills);
            assert_stage_is_true();
            versions[0] = versions[current];
            current = last = 0;
        } else if (kind < 25) {
            tap(game, KEY_LETTER(kind < 16 ? 'Z' : 'Y'));
            current = clamp32(current + (kind < 16 ? -1 : 1), 0, last);
        } else {
            edit_at_random(&dice);
            if (!is_draft(&versions[current])) {
                versions[last = ++current] = *draft();
                changes++;
            }
        }
        assert_status("editing");
        assert_true(is_draft(&versions[current]));
        assert_stored_as_shown();
    }
    print_message("%d changes and %d kills\n", changes, kills);
    assert_true(changes > MOVES / 5 && kills > 3);
}

static void the_oldest_version_gives_way(void **state) {
    (void)state;
    static course_draft long_one;
    static challenge course;
    course_make_blank(&course, WORLD_SEA);
    for (course.limit = 1; course.limit <= MOST_VERSIONS + 50; course.limit++)
        assert_true(draft_change(&long_one, &course, &(lander_error){0}));
    while (draft_undo(&long_one))
        continue;
    assert_int_equal(long_one.course.limit, 51);
    draft_free(&long_one);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(a_new_course_has_a_landscape_that_is_open_ahead),
        APP_TEST(a_course_is_made_won_and_shared_by_keys),
        APP_TEST(a_course_is_made_won_and_shared_by_touch),
        APP_TEST(a_finger_drags_a_thing_in_one_undo_and_slides_the_land),
        APP_TEST(a_pinch_zooms_and_moves_nothing),
        APP_TEST(a_drop_at_speed_is_seen_ahead_and_named),
        APP_TEST(the_editor_opens_with_a_step_in_view),
        APP_TEST(upright_the_drops_and_the_advice_are_over_the_horizon),
        APP_TEST(a_drop_zone_is_explained_where_a_course_has_no_prompts),
        cmocka_unit_test(a_name_is_safe_in_the_name_of_a_file),
        APP_TEST(a_pad_makes_and_names_a_course),
        APP_TEST(a_course_written_by_hand_keeps_its_meaning),
        APP_TEST(every_built_in_course_can_be_copied),
        APP_TEST(an_edit_that_the_reader_refuses_changes_nothing),
        APP_TEST(two_copies_that_edit_one_course_both_keep_their_work),
        APP_TEST(a_backup_holds_courses_and_proofs_even_on_a_full_disk),
        APP_TEST(edits_undos_and_kills_never_lose_a_draft),
        cmocka_unit_test(the_oldest_version_gives_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
