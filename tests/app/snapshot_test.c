// Snapshots, as rewind, run-ahead and save states use them.
#include "app/snapshot/snapshot.h"
#include "base/crc.h"
#include "base/little_endian.h"
#include "fixture.h"

typedef struct {
    uint8_t bytes[SNAPSHOT_SIZE];
    uint32_t checksum;
} slot;

static slot slots[4];
static uint8_t other[SNAPSHOT_SIZE];
static lander_error error;

static void save(slot *saved) {
    app_snapshot_save(game, saved->bytes);
    saved->checksum = checksum_of(game);
}

static void load_into(app *copy, const slot *saved, bool is_rerun) {
    if (!app_snapshot_load(copy, saved->bytes, app_snapshot_size(), is_rerun, &error))
        fail_msg("%s", error.message);
    assert_int_equal(checksum_of(copy), saved->checksum);
}

static void load(const slot *saved) {
    load_into(game, saved, false);
}

static void save_in_mid_flight(void) {
    app_new_game(game);
    key(game, KEY_LETTER('W'), true);
    key(game, KEY_LETTER('F'), true);
    run_seconds(game, 5.3F);
    save(&slots[0]);
}

// A checksum of the next second's states, ships on show and sound.
static uint32_t what_follows(app *copy) {
    uint32_t crc = 0;
    for (int frame = 0; frame < 60; frame++) {
        int16_t samples[2 * 800];
        key(copy, KEY_LETTER('D'), frame > 20);
        app_advance(copy, FRAME);
        app_mix(copy, samples, 800);
        lander_ship ship = app_inspect(copy).hud.shown.ship;
        crc = crc32_add(crc32_add(crc, samples, sizeof samples), &ship, sizeof ship);
    }
    return crc ^ checksum_of(copy);
}

static uint32_t longest_replay(void) {
    uint32_t longest = 0;
    for (int i = 0; i < on.file_count; i++)
        if (strstr(on.files[i].name, STORAGE_REPLAYS) &&
            replay_run(&on.files[i].bytes).ticks > longest)
            longest = replay_run(&on.files[i].bytes).ticks;
    return longest;
}

static void a_state_continues_identically_in_any_run_with_or_without_its_past(void **state) {
    (void)state;
    save_in_mid_flight();
    uint32_t first = what_follows(game);
    for (int run = 0; run < 3; run++) {
        load(&slots[0]);
        assert_int_equal(what_follows(game), first);
        assert_int_equal(session_of(game)->keeping, run < 2 ? KEEP_STORED : KEEP_NOTHING);
        assert_int_equal(on.problems, run == 2);
        rig_close(game);
        if (run == 1)
            disk_free(&on);
        game = rig_open(&on, 2);
    }
    assert_int_equal(disk_count_replays(&on), 0);
}

static void fly_on_from(const slot *saved, control way) {
    load(saved);
    key(game, KEY_LETTER('W'), false);
    key(game, way, true);
    run_ticks(game, 20);
    tap(game, KEY_ESCAPE);
    assert_int_equal(session_of(game)->keeping, KEEP_STORED);
    assert_int_equal(replay_run(stored_replay(game, &on)).checksum, checksum_of(game));
}

static void every_slot_works_in_any_order_and_any_run_and_files_do_not_multiply(void **state) {
    (void)state;
    static const control WAYS[] = {KEY_LETTER('A'), KEY_LETTER('S'), KEY_LETTER('D')};
    app_new_game(game);
    run_ticks(game, 5);
    save(&slots[0]);
    key(game, KEY_LETTER('W'), true);
    run_ticks(game, 45);
    save(&slots[1]);
    run_ticks(game, 250);
    save(&slots[2]);
    load(&slots[1]);
    key(game, KEY_LETTER('D'), true);
    run_ticks(game, 100);
    key(game, KEY_LETTER('D'), false);
    save(&slots[3]);
    uint32_t seed = 1;
    for (int round = 0; round < 30; round++) {
        if (round % 4 == 3)
            reopen();
        load(&slots[next_random(&seed) % 4]);
        run_ticks(game, next_random(&seed) % 10);
        load(&slots[round % 4]);
        key(game, KEY_LETTER('W'), false);
        key(game, WAYS[round % 3], true);
        run_ticks(game, 20 + (uint32_t)round);
        tap(game, KEY_ESCAPE);
        played_replay played = replay_run(stored_replay(game, &on));
        assert_true(played.terms.rewound && played.ticks >= session_of(game)->timeline.tick);
        assert_true(longest_replay() >= 300);
    }
    assert_true(disk_count_replays(&on) == 2 && disk_count(&on, STORAGE_JOURNALS) == 1);
    assert_int_equal(on.problems, 0);
}

static void a_state_outlives_a_kill_and_the_deleting_of_its_replay(void **state) {
    (void)state;
    save_in_mid_flight();
    run_ticks(game, 70);
    save(&slots[1]);
    stored_path name = replay_path(session_of(game)->autosave.name);
    rig_kill(game);
    disk_remove(&on, name.text);
    game = rig_open(&on, 2);
    fly_on_from(&slots[1], KEY_LETTER('A'));
    fly_on_from(&slots[0], KEY_LETTER('A'));
    assert_null(disk_file(&on, name.text));
}

static void going_on_from_where_the_game_was_left_is_no_rewinding(void **state) {
    (void)state;
    save_in_mid_flight();
    reopen();
    fly_on_from(&slots[0], KEY_LETTER('A'));
    assert_false(replay_run(stored_replay(game, &on)).terms.rewound);
    assert_int_equal(disk_count_replays(&on), 1);
}

static void rewinding_frame_by_frame_keeps_one_file(void **state) {
    (void)state;
    static slot frames[40];
    save_in_mid_flight();
    for (int round = 0; round < 3; round++) {
        for (int i = 0; i < 40; i++) {
            save(&frames[i]);
            app_advance(game, 4 * FRAME);
        }
        for (int i = 39; i >= 0; i--)
            load(&frames[i]);
        key(game, KEY_LETTER('D'), round % 2 == 0);
        run_ticks(game, 20);
    }
    tap(game, KEY_ESCAPE);
    played_replay played = replay_run(stored_replay(game, &on));
    assert_true(played.terms.rewound && played.checksum == checksum_of(game));
    assert_int_equal(disk_count_replays(&on), 1);
}

static void run_ahead(int frames) {
    for (int frame = 0; frame < frames; frame++) {
        app_advance(game, 2 * FRAME);
        save(&slots[0]);
        for (int ahead = 0; ahead < 3; ahead++)
            app_advance(game, 2 * FRAME);
        load_into(game, &slots[0], true);
    }
}

static void running_ahead_stores_one_unmarked_score(void **state) {
    (void)state;
    go_to(game, "The original");
    while (screen_of(game)->id != SCREEN_OVER || screen_of(game)->age < SECOND / 4) {
        app_handle(game, (app_event){APP_MOUSE_MOTION, .x = 2000});
        run_ahead(1);
    }
    played_replay played = replay_run(stored_replay(game, &on));
    assert_true(played.is_finished && !played.terms.rewound);
    assert_true(count_scores(&on) == 1 &&
                !store_of(game)->scores.list.entries[0].table.terms.rewound);
    assert_int_equal(disk_count_replays(&on), 1);
}

static void running_ahead_writes_no_more_late_in_a_game_than_early(void **state) {
    (void)state;
    size_t written[2];
    save_in_mid_flight();
    key(game, KEY_LETTER('F'), false);
    for (int i = 0; i < 2; i++) {
        run_ahead(1);
        on.written = 0;
        run_ahead(128);
        written[i] = on.written;
        run_ticks(game, 3000);
    }
    assert_in_range(written[1], 1, 2 * written[0]);
}

static void a_second_copy_shows_what_the_first_would_and_stores_nothing(void **state) {
    (void)state;
    app *shadow = rig_open(&on, 2);
    save_in_mid_flight();
    tap(game, KEY_LETTER('V'));
    tap(game, KEY_LETTER('M'));
    save(&slots[0]);
    int64_t writes = on.writes;
    load_into(shadow, &slots[0], true);
    assert_int_equal(view_of(shadow), view_of(game));
    assert_string_equal(notice_of(shadow), "Sound off");
    uint32_t ahead = what_follows(shadow);
    tap(shadow, KEY_LETTER('V'));
    finish_a_game(shadow, 1);
    rig_close(shadow);
    assert_int_equal(on.writes, writes);
    assert_int_equal(what_follows(game), ahead);

    tap(game, KEY_LETTER('M'));
    load(&slots[0]); // an ordinary load leaves the settings be
    assert_false(settings_of(game)->value[SETTING_MUTE]);
}

static void going_back_past_the_end_leaves_the_score_its_replay(void **state) {
    (void)state;
    go_to(game, "The original");
    run_ticks(game, 20);
    save(&slots[0]);
    lose_all_lives(game);
    save(&slots[1]);
    const buffer *finished = stored_replay(game, &on);
    load(&slots[0]);
    key(game, KEY_SPACE, true);
    run_seconds(game, 2);
    reopen();
    load(&slots[1]);
    reopen();
    played_replay played = replay_run(finished);
    assert_true(played.is_finished && !played.terms.rewound);
    assert_true(disk_count_replays(&on) == 2 && count_scores(&on) == 1);
}

static void a_state_of_a_stored_replay_opens_it_again(void **state) {
    (void)state;
    finish_a_game(game, 1);
    choose(game, "Watch the replay");
    run_seconds(game, 2);
    save(&slots[0]);
    reopen();
    load(&slots[0]);
    assert_string_equal(app_status(game), "watching");
}

static void damage_is_refused_and_changes_nothing(void **state) {
    (void)state;
    save_in_mid_flight();
    const uint8_t *saved = slots[0].bytes;
    for (size_t cut = 0; cut < sizeof other; cut += 1 + cut / 50)
        assert_false(app_snapshot_load(game, saved, cut, false, &error));
    for (size_t offset = 0; offset < sizeof other; offset += 1 + offset / 10) {
        memcpy(other, saved, sizeof other);
        other[offset] ^= 4;
        assert_false(app_snapshot_load(game, other, sizeof other, false, &error));
    }
    app_snapshot_save(game, other);
    assert_memory_equal(other, saved, sizeof other);
}

enum { FIRST_SMALL_PART = 24 + SIMULATION_BYTES };

static void seal(uint8_t *bytes) {
    word_write(bytes + SNAPSHOT_SIZE - WORD, crc32_add(0, bytes, SNAPSHOT_SIZE - WORD));
}

static void parts_that_a_later_release_adds_or_lengthens_are_passed_over(void **state) {
    (void)state;
    enum { MORE = 16 };
    save_in_mid_flight();
    uint32_t first = what_follows(game);
    uint8_t *part = slots[0].bytes + FIRST_SMALL_PART;
    uint32_t size = word_read(part + WORD);
    uint8_t *next = part + 2 * WORD + size;
    memmove(next + MORE, next, SMALL_PARTS_ROOM / 2);
    word_write(part + WORD, size + WORD);
    memcpy(next, "moreNEW!\4\0\0\0what", MORE);
    seal(slots[0].bytes);
    load(&slots[0]);
    assert_int_equal(what_follows(game), first);
}

static void wrong_values_under_a_right_checksum_are_refused_or_harmless(void **state) {
    (void)state;
    save_in_mid_flight();
    uint32_t seed = 1;
    int accepted = 0;
    for (int round = 0; round < 400; round++) {
        size_t offset = round % 4 ? FIRST_SMALL_PART + next_random(&seed) % (round % 2 ? 600 : 6000)
                                  : 12 + next_random(&seed) % 200;
        memcpy(other, slots[0].bytes, sizeof other);
        other[offset] = (uint8_t)(next_random(&seed) >> round % 3 * 10);
        seal(other);
        accepted += app_snapshot_load(game, other, sizeof other, round % 5 == 0, &error);
        run_ticks(game, 2);
        draw_at(game, 320, 200);
    }
    assert_in_range(accepted, 20, 380);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(a_state_continues_identically_in_any_run_with_or_without_its_past),
        APP_TEST(every_slot_works_in_any_order_and_any_run_and_files_do_not_multiply),
        APP_TEST(a_state_outlives_a_kill_and_the_deleting_of_its_replay),
        APP_TEST(going_on_from_where_the_game_was_left_is_no_rewinding),
        APP_TEST(rewinding_frame_by_frame_keeps_one_file),
        APP_TEST(running_ahead_stores_one_unmarked_score),
        APP_TEST(running_ahead_writes_no_more_late_in_a_game_than_early),
        APP_TEST(a_second_copy_shows_what_the_first_would_and_stores_nothing),
        APP_TEST(going_back_past_the_end_leaves_the_score_its_replay),
        APP_TEST(a_state_of_a_stored_replay_opens_it_again),
        APP_TEST(damage_is_refused_and_changes_nothing),
        APP_TEST(parts_that_a_later_release_adds_or_lengthens_are_passed_over),
        APP_TEST(wrong_values_under_a_right_checksum_are_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
