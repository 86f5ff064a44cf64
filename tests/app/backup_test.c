// Making a backup, and restoring it on top of whatever is there.
#include <stdio.h>

#include "fixture.h"
#include "formats/file_set.h"

static buffer back_up(app *copy) {
    if (screen_of(copy)->id != SCREEN_TITLE)
        leave_for_title(copy);
    choose(copy, "Settings");
    choose(copy, "Backup");
    choose(copy, "Make a backup");
    for (int frame = 0; !(app_poll(copy).asks & APP_ASK_BACKUP); frame++) {
        assert_true(frame < 1000);
        app_advance(copy, FRAME);
    }
    buffer text = app_take_backup(copy);
    tap(copy, KEY_ESCAPE);
    tap(copy, KEY_ESCAPE);
    return text;
}

static void restore(app *copy, const buffer *text, const char *outcome) {
    assert_true(app_open(copy, "any name", text->bytes, text->size, &(lander_error){0}));
    for (int frame = 0; item_of(copy, "Stop"); frame++) {
        assert_true(frame < 1000);
        app_advance(copy, FRAME);
    }
    assert_holds(menu_of(copy)->body, outcome);
    tap(copy, KEY_ESCAPE);
}

static void make_a_history(app *copy, int shots) {
    finish_a_game(copy, shots);
    play_builtin(copy, BUILTIN_1987);
    race_to_the_end(copy, 0.1F * (float)shots);
    app_override(copy, "assist", "full");
    app_new_invasion(copy);
    fly_for(copy, 2);
    tap(copy, KEY_LETTER('M'));
    leave_for_title(copy);
}

// All but the list of own games, whose lines may come in any order.
static void assert_holds_all_of(disk *copy, disk *source) {
    for (const stored_file *file = source->files; file < source->files + source->file_count;
         file++) {
        const buffer *other = disk_file(copy, file->name);
        if (!file->name[0] || strcmp(file->name, STORAGE_OWN_GAMES) == 0)
            continue;
        assert_non_null(other);
        assert_int_equal(other->size, file->bytes.size);
        assert_memory_equal(slice_of_bytes(other).start, slice_of_bytes(&file->bytes).start,
                            other->size);
    }
}

static void a_whole_history_moves_and_a_second_time_adds_nothing(void **state) {
    (void)state;
    disk elsewhere = {.delay = 2};
    make_a_history(game, 3);
    disk_put(&on, "replays/odd name%20 .txt", "\xEF\xBB\xBFone \r\n\n|\t\nend 0\n100%");
    buffer_add(disk_file(&on, "replays/odd name%20 .txt"), "\0%", 2);
    disk_put(&on, "replays/empty", "");
    on.delay = 3;
    buffer first = back_up(game);
    app *other = rig_open(&elsewhere, 9);
    restore(other, &first, "Restored 5 games; 0 were");
    assert_holds_all_of(&elsewhere, &on);
    assert_true(settings_of(other)->value[SETTING_MUTE]);
    elsewhere.delay = on.delay = 0;
    restore(other, &first, "Restored 0 games; 5 were");
    assert_holds_all_of(&on, &elsewhere);
    buffer second = back_up(other);
    buffer third = back_up(game);
    assert_string_equal(second.bytes, third.bytes);
    choose(other, "Continue");
    assert_true(status_of(other).invasion && !session_of(other)->timeline.replay.terms.practice);
    rig_close(other);
    disk_free(&elsewhere);
    buffer_free(&first);
    buffer_free(&second);
    buffer_free(&third);
}

static void assert_scores_have_their_games(app *copy, disk *files) {
    const score_list *scores = &store_of(copy)->scores.list;
    const record_list *records = &store_of(copy)->records.list;
    for (int i = 0; i < scores->count; i++)
        assert_int_equal(
            replay_run(disk_file(files, replay_path(scores->entries[i].replay).text)).checksum,
            scores->entries[i].checksum);
    assert_int_equal(
        replay_run(disk_file(files, replay_path(records_nth(records, 0)->replay).text)).checksum,
        records_nth(records, 0)->checksum);
}

static void two_histories_with_the_same_names_merge_both_ways(void **state) {
    (void)state;
    disk elsewhere = {0};
    disk_put(&on, STORAGE_SETTINGS, "volume = 10\nlessons_passed = 1\nbind_fire = G\n");
    disk_put(&elsewhere, STORAGE_SETTINGS,
             "volume = 20\nsky = dusk\nlessons_passed = 6\nbind_land = J\n");
    reopen();
    app *other = rig_open(&elsewhere, 9);
    make_a_history(other, 6);
    make_a_history(game, 3);
    for (int round = 0; round < 2; round++) {
        buffer theirs = back_up(other);
        restore(game, &theirs, round == 0 ? "Restored 3 games" : "Restored 0 games");
        buffer ours = back_up(game);
        restore(other, &ours, round == 0 ? "Restored 3 games" : "Restored 0 games");
        buffer_free(&theirs);
        buffer_free(&ours);
    }
    reopen();
    assert_true(disk_count_replays(&on) == 6 && disk_count_replays(&elsewhere) == 6);
    assert_true(count_scores(&on) == 2 && count_scores(&elsewhere) == 2);
    assert_scores_have_their_games(game, &on);
    assert_scores_have_their_games(other, &elsewhere);
    assert_int_equal(records_nth(&store_of(game)->records.list, 0)->value,
                     records_nth(&store_of(other)->records.list, 0)->value);
    const player_settings *merged = settings_of(game);
    assert_true(merged->value[SETTING_VOLUME] == 10 && merged->value[SETTING_SKY] != 0);
    assert_int_equal(merged->value[SETTING_LESSONS_PASSED], 7);
    assert_int_equal(bindings_action(merged->bound, KEY_LETTER('G')), ACTION_FIRE);
    assert_int_equal(bindings_action(merged->bound, KEY_LETTER('J')), ACTION_LAND);
    rig_close(other);
    disk_free(&elsewhere);
}

static void bindings_that_clash_are_left_out_and_said_to_be(void **state) {
    (void)state;
    backup_writer writer = {0};
    backup_write_file(&writer, STORAGE_SETTINGS, 0, slice_of("bind_fire = G, Right click\n"));
    backup_write_end(&writer);
    disk_put(&on, STORAGE_SETTINGS, "bind_rewind = G\n");
    reopen();
    restore(game, &writer.text, "clash with yours");
    assert_int_equal(bindings_action(settings_of(game)->bound, KEY_LETTER('F')), ACTION_FIRE);
    assert_int_equal(bindings_action(settings_of(game)->bound, KEY_LETTER('G')), ACTION_REWIND);
    buffer_free(&writer.text);
}

static void a_game_that_was_played_on_elsewhere_grows(void **state) {
    (void)state;
    disk elsewhere = {0};
    app_new_game(game);
    fly_for(game, 2);
    buffer early = back_up(game);
    app *other = rig_open(&elsewhere, 9);
    restore(other, &early, "Restored 1 game;");
    choose(other, "Continue");
    choose(other, "Resume");
    fly_for(other, 2);
    uint32_t furthest = checksum_of(other);
    buffer late = back_up(other);
    restore(other, &early, "Restored 0 games");
    choose(game, "Continue");
    restore(game, &late, "Restored 1 game;");
    choose(game, "Continue");
    assert_int_equal(checksum_of(game), furthest);
    assert_int_equal(disk_count_replays(&on), 1);
    rig_close(other);
    disk_free(&elsewhere);
    buffer_free(&early);
    buffer_free(&late);
}

static void a_backup_rescues_what_could_not_be_saved(void **state) {
    (void)state;
    disk elsewhere = {.is_full = true};
    on.is_full = true;
    make_a_history(game, 3);
    buffer text = back_up(game);
    app *other = rig_open(&elsewhere, 9);
    restore(other, &text, "only 0 of 3 games");
    elsewhere.is_full = on.is_full = false;
    restore(other, &text, "Restored 3 games");
    run_seconds(game, 3);
    assert_holds_all_of(&elsewhere, &on);
    rig_close(other);
    disk_free(&elsewhere);
    buffer_free(&text);
}

static void a_damaged_backup_changes_nothing(void **state) {
    (void)state;
    disk elsewhere = {0};
    uint32_t seed = 1;
    lander_error error;
    make_a_history(game, 3);
    buffer text = back_up(game);
    app *other = rig_open(&elsewhere, 9);
    for (int trial = 0; trial < 300; trial++) {
        size_t at = next_random(&seed) % (text.size - 1);
        char sound = text.bytes[at];
        assert_false(app_restore(other, text.bytes, at, &error));
        text.bytes[at] = '~';
        assert_false(app_restore(other, text.bytes, text.size, &error));
        text.bytes[at] = sound;
    }
    text.bytes[strlen("lander-backup ")] = '2';
    assert_false(app_restore(other, text.bytes, text.size, &error));
    assert_holds(error.message, "newer");
    run_seconds(other, 3);
    assert_int_equal(elsewhere.file_count, 0);
    rig_close(other);
    buffer_free(&text);
}

static void other_line_ends_and_spacing_make_no_difference(void **state) {
    (void)state;
    disk elsewhere = {0};
    buffer mailed = {0};
    make_a_history(game, 3);
    buffer text = back_up(game);
    buffer_print(&mailed, "\xEF\xBB\xBF\r\n");
    for (slice rest = slice_of_bytes(&text); rest.size > 0;) {
        slice line = slice_take_line(&rest);
        buffer_print(&mailed, " %.*s \t\r\n\r\n", (int)line.size, line.start);
    }
    app *other = rig_open(&elsewhere, 9);
    restore(other, &mailed, "Restored 3 games");
    assert_holds_all_of(&elsewhere, &on);
    rig_close(other);
    disk_free(&elsewhere);
    buffer_free(&text);
    buffer_free(&mailed);
}

static void no_name_in_a_backup_leads_out_of_the_folder(void **state) {
    (void)state;
    backup_writer writer = {0};
    backup_write_file(&writer, "replays/../../a", 0, slice_of("1"));
    backup_write_file(&writer, "replays/C:\\b", 0, slice_of("2"));
    backup_write_file(&writer, "../c", 0, slice_of("3"));
    backup_write_end(&writer);
    restore(game, &writer.text, "Restored 2 games");
    assert_non_null(disk_file(&on, "replays/_._.._a"));
    assert_non_null(disk_file(&on, "replays/C__b"));
    assert_null(disk_file(&on, "../c"));
    buffer_free(&writer.text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(a_whole_history_moves_and_a_second_time_adds_nothing),
        APP_TEST(two_histories_with_the_same_names_merge_both_ways),
        APP_TEST(bindings_that_clash_are_left_out_and_said_to_be),
        APP_TEST(a_game_that_was_played_on_elsewhere_grows),
        APP_TEST(a_backup_rescues_what_could_not_be_saved),
        APP_TEST(a_damaged_backup_changes_nothing),
        APP_TEST(other_line_ends_and_spacing_make_no_difference),
        APP_TEST(no_name_in_a_backup_leads_out_of_the_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
