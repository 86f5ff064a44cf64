// Files stored by a release must open, whole, in every later one. Add to tests/data/released when
// a format gets a new version, and never change what is there.
#include <stdio.h>

#include "common/files.h"
#include "rig.h"

static buffer released(const char *name) {
    char path[1024];
    buffer bytes = {0};
    snprintf(path, sizeof path, SOURCE_DIR "/tests/data/released/%s", name);
    assert_int_equal(file_read(path, 1 << 20, &bytes), 0);
    return bytes;
}

static void put(disk *on, const char *name, const char *from) {
    buffer bytes = released(from);
    disk_put(on, name, bytes.bytes);
    buffer_free(&bytes);
}

static void version_1_opens(void **state) {
    (void)state;
    disk on = {0};
    lander_error error;
    put(&on, STORAGE_SETTINGS, "settings.conf");
    put(&on, STORAGE_SCORES, "scores.tsv");
    put(&on, STORAGE_REPLAYS "000001-2001-09-09.replay", "game.replay");
    app *game = rig_open(&on, 2);
    assert_int_equal(settings_of(game)->value[SETTING_VOLUME], 80);
    assert_int_equal(settings_of(game)->bound[ACTION_FIRE].controls[0], KEY_LETTER('X'));

    played_replay played = replay_run(disk_file(&on, STORAGE_REPLAYS "000001-2001-09-09.replay"));
    choose(game, "High scores");
    choose(game, "1.");
    tap(game, KEY_END);
    assert_true(played.is_finished && played.info.assist == LANDER_ASSIST_OFF);
    assert_int_equal(status_of(game).score, store_of(game)->scores.list.entries[0].score);
    assert_int_equal(checksum_of(game), store_of(game)->scores.list.entries[0].checksum);

    buffer snapshot = released("tick-30.state");
    assert_true(
        app_snapshot_load(game, (const uint8_t *)snapshot.bytes, snapshot.size, false, &error));
    assert_true(session_of(game)->keeping == KEEP_STORED && session_of(game)->line.tick == 30);
    assert_int_equal(checksum_of(game), 0x2bddee29 /* the replay's check at tick 30 */);
    assert_int_equal(intent_of(game).buttons, INTENT_THRUST);
    assert_int_equal(on.problems, 0);
    buffer_free(&snapshot);
    rig_close(game);
    disk_free(&on);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(version_1_opens)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
