// Snapshots, as rewind, run-ahead and save states use them.
#include <stdlib.h>
#include <string.h>

#include "base/crc.h"
#include "rig.h"

static uint8_t saved[256 << 10];
static uint8_t other[sizeof saved];
static lander_error error;
static world end;
static tape played;

static void load(app *game, const uint8_t *bytes, bool is_rerun) {
    if (!app_snapshot_load(game, bytes, app_snapshot_size(), is_rerun, &error))
        fail_msg("%s", error.message);
}

static app *in_mid_flight(disk *on) {
    app *game = rig_open(on, 1);
    app_new_game(game);
    key(game, KEY_LETTER('W'), true);
    key(game, KEY_LETTER('F'), true);
    run_seconds(game, 3.3F);
    app_snapshot_save(game, saved);
    return game;
}

// A checksum of the next second's states, ships on show and sound.
static uint32_t what_follows(app *game) {
    uint32_t crc = 0;
    for (int frame = 0; frame < 60; frame++) {
        int16_t samples[2 * 800];
        key(game, KEY_LETTER('D'), frame > 20);
        app_advance(game, FRAME);
        app_mix(game, samples, 800);
        lander_ship ship = current_moment(game).ship;
        crc = crc32_add(crc32_add(crc, samples, sizeof samples), &ship, sizeof ship);
    }
    return crc ^ lander_game_checksum(app_game(game));
}

static void a_loaded_state_continues_identically_and_cuts_the_recording(void **state) {
    (void)state;
    disk on = {0};
    app *game = in_mid_flight(&on);
    uint32_t first = what_follows(game);
    run_seconds(game, 3);
    load(game, saved, false);
    assert_int_equal(what_follows(game), first);
    pause_game(game);
    replay_run(stored_replay(game, &on), &played, &end);
    assert_true(played.info.rewound && played.ticks == game->game.line.tick);
    app_destroy(game);
    disk_free(&on);
}

static void a_state_opens_in_a_later_run_with_or_without_its_replay(void **state) {
    (void)state;
    disk on = {0};
    disk elsewhere = {0};
    app *game = in_mid_flight(&on);
    uint32_t first = what_follows(game);
    app_destroy(game);
    for (int i = 0; i < 2; i++) {
        game = rig_open(i ? &elsewhere : &on, 2);
        load(game, saved, false);
        assert_int_equal(what_follows(game), first);
        assert_int_equal(game->game.is_recorded, i == 0);
        app_destroy(game);
    }
    assert_true(disk_count_replays(&on) == 2 && on.problems == 0);
    assert_true(disk_count_replays(&elsewhere) == 0 && elsewhere.problems == 1);
    disk_free(&on);
}

static void running_ahead_stores_one_unmarked_score(void **state) {
    (void)state;
    disk on = {0};
    app *game = rig_open(&on, 1);
    move_to(game, "1987");
    for (int frame = 0; game->live.screen != SCREEN_OVER || game->live.age < SECOND / 4; frame++) {
        key(game, KEY_ENTER, frame == 3);
        app_handle(game, (app_event){APP_MOUSE_MOTION, .x = 2000});
        app_advance(game, 2 * FRAME);
        app_snapshot_save(game, saved);
        for (int ahead = 0; ahead < 3; ahead++)
            app_advance(game, 2 * FRAME);
        load(game, saved, true);
    }
    replay_run(stored_replay(game, &on), &played, &end);
    assert_true(played.finished && !played.info.rewound);
    assert_true(game->archive.scores.count == 1 && !game->archive.scores.entries[0].rewound);
    assert_int_equal(disk_count_replays(&on), 1);
    app_destroy(game);
    disk_free(&on);
}

static void going_back_past_the_end_leaves_the_score_its_replay(void **state) {
    (void)state;
    disk on = {0};
    app *game = rig_open(&on, 1);
    choose(game, "1987");
    run_ticks(game, 20);
    app_snapshot_save(game, saved);
    lose_all_lives(game);
    const buffer *finished = stored_replay(game, &on);
    load(game, saved, false);
    run_seconds(game, 2);
    replay_run(finished, &played, &end);
    assert_true(played.finished && !played.info.rewound);
    assert_int_equal(disk_count_replays(&on), 2);
    app_destroy(game);
    disk_free(&on);
}

static void damage_is_refused_and_changes_nothing(void **state) {
    (void)state;
    disk on = {0};
    app *game = in_mid_flight(&on);
    size_t size = app_snapshot_size();
    for (size_t cut = 0; cut < size; cut += 1 + cut / 50)
        assert_false(app_snapshot_load(game, saved, cut, false, &error));
    for (size_t at = 0; at < size; at += 1 + at / 20) {
        memcpy(other, saved, size);
        other[at] ^= 4;
        assert_false(app_snapshot_load(game, other, size, false, &error));
    }
    app_snapshot_save(game, other);
    assert_memory_equal(other, saved, size);
    app_destroy(game);
    disk_free(&on);
}

static void wrong_values_under_a_right_checksum_are_refused_or_harmless(void **state) {
    (void)state;
    static uint32_t pixels[320 * 200];
    disk on = {0};
    app *game = in_mid_flight(&on);
    size_t size = app_snapshot_size();
    uint32_t seed = 1;
    int accepted = 0;
    for (int round = 0; round < 400; round++) {
        memcpy(other, saved, size);
        other[12 + next_random(&seed) % (round % 2 ? 200 : 6000)] =
            (uint8_t)(next_random(&seed) >> round % 3 * 10);
        uint32_t crc = crc32_add(0, other, size - 4);
        for (size_t i = 0; i < 4; i++)
            other[size - 4 + i] = (uint8_t)(crc >> 8 * i);
        accepted += app_snapshot_load(game, other, size, round % 4 == 0, &error);
        run_ticks(game, 2);
        app_draw(game, (lander_canvas){pixels, 320, 200, 320});
    }
    assert_in_range(accepted, 20, 380);
    app_destroy(game);
    disk_free(&on);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loaded_state_continues_identically_and_cuts_the_recording),
        cmocka_unit_test(a_state_opens_in_a_later_run_with_or_without_its_replay),
        cmocka_unit_test(running_ahead_stores_one_unmarked_score),
        cmocka_unit_test(going_back_past_the_end_leaves_the_score_its_replay),
        cmocka_unit_test(damage_is_refused_and_changes_nothing),
        cmocka_unit_test(wrong_values_under_a_right_checksum_are_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
