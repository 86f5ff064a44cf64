// Files stored by a release must open, whole, in every later one. Add to tests/data/released when
// a format gets a new version, and never change what is there.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/files.h"
#include "formats/challenge_text.h"
#include "formats/imported.h"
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
    go_to(game, "High scores");
    choose(game, "1.");
    tap(game, KEY_END);
    assert_true(played.is_finished && played.terms.assist == LANDER_ASSIST_OFF);
    assert_int_equal(status_of(game).score, store_of(game)->scores.list.entries[0].score);
    assert_int_equal(checksum_of(game), store_of(game)->scores.list.entries[0].checksum);

    buffer snapshot = released("tick-30.state");
    assert_true(
        app_snapshot_load(game, (const uint8_t *)snapshot.bytes, snapshot.size, false, &error));
    assert_true(session_of(game)->keeping == KEEP_STORED && session_of(game)->timeline.tick == 30);
    assert_int_equal(checksum_of(game), 0x2bddee29 /* the replay's check at tick 30 */);
    assert_int_equal(intent_of(game).buttons, INTENT_THRUST);
    assert_int_equal(on.problems, 0);
    buffer_free(&snapshot);
    rig_close(game);
    disk_free(&on);
}

// Release 1.1 left a free flight, a challenge and a game of Invasion. The state was saved on a line
// of that game which was then rewound over, so only the journal has its past.
static app *open_release_1_1(disk *on) {
    static const char *const FILES[] = {
        STORAGE_SETTINGS,
        STORAGE_SCORES,
        STORAGE_RECORDS,
        "game-count.txt",
        STORAGE_REPLAYS "000001-2001-09-09.replay",
        STORAGE_REPLAYS "000002-2001-09-09.replay",
        STORAGE_REPLAYS "000003-2001-09-09.replay",
        STORAGE_JOURNALS "000003-2001-09-09.journal",
    };
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        char from[128];
        snprintf(from, sizeof from, "1.1/%s", FILES[i]);
        put(on, FILES[i], from);
    }
    return rig_open(on, 2);
}

static void assert_ends_in(disk *on, const char *replay, uint32_t checksum) {
    assert_int_equal(replay_run(disk_file(on, replay_path(replay).text)).checksum, checksum);
}

static void the_tables_of_1_1_open(void **state) {
    (void)state;
    disk on = {0};
    app *game = open_release_1_1(&on);
    const score_list *scores = &store_of(game)->scores.list;
    const record_list *records = &store_of(game)->records.list;
    assert_int_equal(settings_of(game)->value[SETTING_DIFFICULTY], DIFFICULTY_HARD);
    assert_int_equal(settings_of(game)->value[SETTING_ISLANDS_REACHED], 1);
    assert_int_equal(scores->count, 2);
    assert_true(scores->entries[1].table.setup.mode == MODE_INVASION &&
                scores->entries[1].table.terms.rewound);
    assert_int_equal(scores->entries[1].table.setup.invasion.difficulty, DIFFICULTY_HARD);
    for (int i = 0; i < scores->count; i++)
        assert_ends_in(&on, scores->entries[i].replay, scores->entries[i].checksum);
    assert_int_equal(records_count(records), 1);
    assert_string_equal(records_nth(records, 0)->label, "causeway");
    assert_int_equal(records_nth(records, 0)->prize, MEDAL_SILVER);
    assert_ends_in(&on, records_nth(records, 0)->replay, records_nth(records, 0)->checksum);
    assert_int_equal(on.problems, 0);
    rig_close(game);
    disk_free(&on);
}

static void a_state_of_1_1_finds_its_past_in_the_journal(void **state) {
    (void)state;
    disk on = {0};
    app *game = open_release_1_1(&on);
    buffer snapshot = released("1.1/invasion.state");
    assert_true(app_snapshot_load(game, (const uint8_t *)snapshot.bytes, snapshot.size, false,
                                  &(lander_error){0}));
    assert_true(session_of(game)->keeping == KEEP_STORED && session_of(game)->timeline.tick == 300);
    run_ticks(game, 30);
    tap(game, KEY_ESCAPE);
    assert_int_equal(replay_run(stored_replay(game, &on)).checksum, checksum_of(game));
    assert_int_equal(on.problems, 0);
    buffer_free(&snapshot);
    rig_close(game);
    disk_free(&on);
}

// Release 2.0 left the first flight and a race, a course of the player's own and a friend's, games
// of Invasion for one and for two, and a model that was turned. Its state is like that of 1.1.
typedef struct {
    disk *on;
    const char *folder;
} destination;

static void put_file_of_2_0(void *user, const char *name) {
    const destination *to = user;
    char stored[128], from[256];
    snprintf(stored, sizeof stored, "%s%s", to->folder, name);
    snprintf(from, sizeof from, "2.0/store/%s", stored);
    if (strchr(name, '.') > name) // not a folder, nor what a file manager leaves
        put(to->on, stored, from);
}

static app *open_release_2_0(disk *on) {
    static const char *const FOLDERS[] = {"", STORAGE_REPLAYS, STORAGE_JOURNALS, STORAGE_COURSES};
    for (size_t i = 0; i < sizeof FOLDERS / sizeof *FOLDERS; i++) {
        char path[1024];
        snprintf(path, sizeof path, SOURCE_DIR "/tests/data/released/2.0/store/%s", FOLDERS[i]);
        assert_int_equal(folder_list(path, put_file_of_2_0, &(destination){on, FOLDERS[i]}), 0);
    }
    return rig_open(on, 2);
}

static void assert_tables_of_2_0(app *game, disk *on) {
    const score_list *scores = &store_of(game)->scores.list;
    const record_list *records = &store_of(game)->records.list;
    assert_int_equal(settings_of(game)->value[SETTING_MUSIC], 40);
    assert_int_equal(scores->count, 2);
    assert_int_equal(scores->entries[0].table.setup.seats + scores->entries[1].table.setup.seats,
                     3);
    for (int i = 0; i < scores->count; i++) {
        assert_int_equal(scores->entries[i].table.setup.rules, 2);
        assert_ends_in(on, scores->entries[i].replay, scores->entries[i].checksum);
    }
    assert_int_equal(records_count(records), 3);
    for (int i = 0; i < records_count(records); i++)
        assert_ends_in(on, records_nth(records, i)->replay, records_nth(records, i)->checksum);
}

static void assert_courses_of_2_0(app *game) {
    choose(game, "Challenges");
    choose(game, "Your courses");
    assert_int_equal(item_of(game, "Łódź")->pips, MEDAL_ACE);
    choose(game, "Every line");
    choose(game, "Race it");
    assert_int_equal(app_inspect(game).context.activities->play.ghost.kind, RIVAL_FRIEND);

    static challenge course;
    buffer text = released("2.0/every-line.challenge");
    assert_true(challenge_read(&course, text.bytes, text.size, &(lander_error){0}));
    assert_int_equal(challenge_identity(&course), challenge_identity(status_of(game).course));
    buffer_free(&text);
}

// As the page keeps it, the model points to the side.
static void assert_model_of_2_0_is_turned(app *game) {
    buffer bytes = released("2.0/needle.shapes");
    imported_shapes *shapes = imported_read((slice){bytes.bytes, bytes.size});
    assert_non_null(shapes);
    assert_string_equal(shapes->name, "needle.obj");
    assert_true(app_use_shapes(game, shapes, NULL));
    const vec3 *corners = app_inspect(game).hud.style.shapes->shape[LANDER_SHAPE_SHIP].vertices;
    assert_int_equal(corners[0].x - corners[1].x, 2 * TILE);
    buffer_free(&bytes);
}

static void the_store_of_2_0_opens_and_so_does_its_backup(void **state) {
    (void)state;
    for (int is_backup = 0; is_backup <= 1; is_backup++) {
        disk on = {0};
        app *game = is_backup ? rig_open(&on, 2) : open_release_2_0(&on);
        if (is_backup) {
            buffer text = released("2.0/all.backup");
            assert_true(app_open(game, "all.backup", text.bytes, text.size, &(lander_error){0}));
            run_seconds(game, 2);
            tap(game, KEY_ESCAPE);
            buffer_free(&text);
        }
        assert_tables_of_2_0(game, &on);
        assert_courses_of_2_0(game);
        assert_model_of_2_0_is_turned(game);
        assert_int_equal(on.problems, 0);
        rig_close(game);
        disk_free(&on);
    }
}

static void a_state_of_2_0_for_two_finds_its_past_in_the_journal(void **state) {
    (void)state;
    disk on = {0};
    app *game = open_release_2_0(&on);
    buffer snapshot = released("2.0/two-players.state");
    assert_true(app_snapshot_load(game, (const uint8_t *)snapshot.bytes, snapshot.size, false,
                                  &(lander_error){0}));
    assert_true(session_of(game)->keeping == KEEP_STORED && session_of(game)->timeline.tick == 300);
    assert_non_null(status_of(game).friend);
    assert_int_equal(checksum_of(game), 0x9c6d679b);
    assert_int_equal(on.problems, 0);
    buffer_free(&snapshot);
    rig_close(game);
    disk_free(&on);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_opens),
        cmocka_unit_test(the_tables_of_1_1_open),
        cmocka_unit_test(a_state_of_1_1_finds_its_past_in_the_journal),
        cmocka_unit_test(the_store_of_2_0_opens_and_so_does_its_backup),
        cmocka_unit_test(a_state_of_2_0_for_two_finds_its_past_in_the_journal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
