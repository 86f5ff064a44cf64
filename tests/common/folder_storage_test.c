#include "scratch.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/files.h"
#include "common/folder_storage.h"
#include "common/system.h"

static void note_name(void *names, const char *name) {
    buffer_print(names, "%s;", name);
}

static void each_name_goes_to_its_folder(void **state) {
    (void)state;
    storage store = folder_storage_open("config", "data");
    buffer out = {0};
    assert_int_equal(store.read(store.self, STORAGE_SCORES, 9, &out), STORAGE_MISSING);
    assert_false(store.append(store.self, STORAGE_SCORES, "x", 1));
    assert_int_equal(count_entries("."), 0);

    assert_true(store.replace(store.self, STORAGE_SETTINGS, "view", 4));
    assert_true(store.rename(store.self, STORAGE_SETTINGS, STORAGE_SETTINGS ".damaged"));
    assert_file_holds("config/settings.conf.damaged", "view");
    assert_true(store.replace(store.self, STORAGE_REPLAYS "a.replay", "1", 1));
    assert_true(store.append(store.self, STORAGE_REPLAYS "a.replay", "2", 1));
    assert_true(store.replace(store.self, STORAGE_REPLAYS "b.replay", "3", 1));
    assert_false(store.rename(store.self, STORAGE_REPLAYS "b.replay", STORAGE_REPLAYS "a.replay"));
    assert_file_holds("data/replays/a.replay", "12");
    assert_int_equal(store.read(store.self, STORAGE_REPLAYS "a.replay", 1, &out),
                     STORAGE_TOO_LARGE);

    store.remove(store.self, STORAGE_REPLAYS "b.replay");
    assert_int_equal(file_replace("data/replays/.hidden", "", 0), 0);
    store.list_replays(store.self, note_name, &out);
    assert_string_equal(out.bytes, "replays/a.replay;");
    buffer_free(&out);
    folder_storage_close(store);
}

static void journals_and_the_game_count_are_kept_beside_the_replays(void **state) {
    (void)state;
    storage store = folder_storage_open("config", "data");
    assert_true(store.replace(store.self, STORAGE_GAME_COUNT, "7", 1));
    assert_true(store.replace(store.self, STORAGE_JOURNALS "a", "1", 1));
    assert_true(store.append(store.self, STORAGE_JOURNALS "a", "2", 1));
    assert_file_holds("data/game-count.txt", "7");
    assert_file_holds("data/journals/a", "12");
    buffer names = {0};
    store.list_replays(store.self, note_name, &names);
    assert_int_equal(names.size, 0);
    folder_storage_close(store);
}

static void a_glimpse_gives_both_ends_of_a_replay_of_any_length(void **state) {
    (void)state;
    storage store = folder_storage_open("config", "data");
    const char *name = STORAGE_REPLAYS "a.replay";
    storage_glimpse seen;
    assert_int_equal(store.glimpse(store.self, name, &seen), STORAGE_MISSING);
    char text[3 * GLIMPSE_SIZE];
    for (size_t i = 0; i < sizeof text; i++)
        text[i] = (char)(i % 251);
    const size_t sizes[] = {0, 1, GLIMPSE_SIZE - 1, GLIMPSE_SIZE, GLIMPSE_SIZE + 1, sizeof text};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        assert_true(store.replace(store.self, name, text, sizes[i]));
        const struct timeval times[2] = {{0}, {1800000000, 250000}};
        assert_int_equal(utimes("data/replays/a.replay", times), 0);
        assert_int_equal(store.glimpse(store.self, name, &seen), STORAGE_OK);
        assert_int_equal(seen.modified, 1800000000250);
        assert_int_equal(seen.size, sizes[i] < GLIMPSE_SIZE ? sizes[i] : GLIMPSE_SIZE);
        assert_memory_equal(seen.head, text, seen.size);
        assert_memory_equal(seen.tail, text + sizes[i] - seen.size, seen.size);
    }
    assert_int_equal(mkfifo("data/replays/pipe", 0600), 0);
    assert_int_equal(store.glimpse(store.self, STORAGE_REPLAYS "pipe", &seen), STORAGE_FAILED);
    folder_storage_close(store);
}

static void the_usual_folders_follow_xdg(void **state) {
    setenv("XDG_CONFIG_HOME", *state, 1);
    setenv("XDG_DATA_HOME", "relative", 1);
    unsetenv("HOME");
    storage store = folder_storage_open(NULL, NULL);
    assert_true(store.replace(store.self, STORAGE_SETTINGS, "view", 4));
    assert_file_holds("lander/settings.conf", "view");
    assert_string_equal(folder_storage_data_folder(store), "");
    assert_false(store.replace(store.self, STORAGE_SCORES, "x", 1));
    assert_true(store.claim(store.self, STORAGE_SCORES, true));
    folder_storage_close(store);
}

static void opening_clears_the_drafts_of_a_killed_copy(void **state) {
    (void)state;
    const char *const folders[] = {"config", "data/replays", "data/journals", "data"};
    for (size_t i = 0; i < 4; i++) {
        char path[64];
        snprintf(path, sizeof path, "%s/.lander-draft-1", folders[i]);
        assert_int_equal(folder_make(folders[i]), 0);
        assert_int_equal(file_replace(path, "cut", 3), 0);
    }
    folder_storage_close(folder_storage_open("config", "data"));
    for (size_t i = 0; i < 3; i++)
        assert_int_equal(count_entries(folders[i]), 0);
    assert_int_equal(count_entries("data"), 2);
}

static void assert_downloads_go_to(const char *home, const char *rest) {
    buffer found = {0};
    assert_true(system_downloads_folder(&found));
    assert_memory_equal(found.bytes, home, strlen(home));
    assert_string_equal(found.bytes + strlen(home), rest);
    buffer_free(&found);
}

static void downloads_go_where_the_desktop_says_or_else_home(void **state) {
    setenv("HOME", *state, 1);
    setenv("XDG_CONFIG_HOME", *state, 1);
    assert_downloads_go_to(*state, "");
    assert_int_equal(folder_make("Downloads"), 0);
    assert_downloads_go_to(*state, "/Downloads");

    const char *named = "# XDG_DOWNLOAD_DIR=\"/\"\r\nXDG_DOWNLOAD_DIR=\"$HOME/Mes reçus\"\r\n";
    assert_int_equal(file_replace("user-dirs.dirs", named, strlen(named)), 0);
    assert_int_equal(folder_make("Mes reçus"), 0);
    assert_downloads_go_to(*state, "/Mes reçus");
    named = "XDG_DOWNLOAD_DIR=\"/tmp\"";
    assert_int_equal(file_replace("user-dirs.dirs", named, strlen(named)), 0);
    assert_downloads_go_to("", "/tmp");
}

static bool another_copy_can_claim(const char *name) {
    pid_t child = fork();
    if (child == 0) {
        storage store = folder_storage_open("config", "data");
        _exit(store.claim(store.self, name, false));
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return WEXITSTATUS(status);
}

static void a_claim_lasts_until_it_is_released_or_its_holder_ends(void **state) {
    (void)state;
    storage store = folder_storage_open("config", "data");
    assert_true(another_copy_can_claim(STORAGE_SCORES));
    assert_true(store.claim(store.self, STORAGE_SCORES, false));
    assert_true(store.claim(store.self, STORAGE_SCORES, false));
    assert_false(another_copy_can_claim(STORAGE_SCORES));
    assert_true(another_copy_can_claim(STORAGE_SETTINGS));
    store.release(store.self, STORAGE_SCORES);
    assert_true(another_copy_can_claim(STORAGE_SCORES));
    folder_storage_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_name_goes_to_its_folder),
        scratch_test(journals_and_the_game_count_are_kept_beside_the_replays),
        scratch_test(a_glimpse_gives_both_ends_of_a_replay_of_any_length),
        scratch_test(the_usual_folders_follow_xdg),
        scratch_test(opening_clears_the_drafts_of_a_killed_copy),
        scratch_test(downloads_go_where_the_desktop_says_or_else_home),
        scratch_test(a_claim_lasts_until_it_is_released_or_its_holder_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
