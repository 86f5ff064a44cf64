#include "scratch.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "common/files.h"
#include "desktop/record.h"

static record_file record;

static void give_whole(int game, const char *text) {
    record_write(&record, NULL, game, text, strlen(text), true);
}

static void give_more(int game, const char *text) {
    record_write(&record, NULL, game, text, strlen(text), false);
}

static void each_game_gets_a_free_name(void **state) {
    (void)state;
    assert_int_equal(file_replace("run.replay", "earlier", 7), 0);
    assert_int_equal(record_open(&record, "run.replay"), 0);
    assert_int_equal(count_entries("."), 1);
    give_whole(1, "one");
    give_more(1, " two");
    give_whole(1, "on");
    give_more(1, "ce");
    give_whole(2, "next");
    assert_true(record_close(&record));
    assert_file_holds("run.replay", "earlier");
    assert_file_holds("run-2.replay", "once");
    assert_file_holds("run-3.replay", "next");
}

static void failed_writes_are_made_good(void **state) {
    (void)state;
    assert_int_equal(record_open(&record, "run"), 0);
    limit_file_size(1);
    give_whole(1, "ab");
    limit_file_size(4);
    give_more(1, "c");
    give_more(1, "de");
    give_more(1, "f");
    limit_file_size(7);
    give_more(1, "g");
    assert_file_holds("run", "abcdefg");
    give_whole(1, "ABCDEFGH");
    lift_file_size_limit();
    assert_file_holds("run", "abcdefg");
    assert_true(record_close(&record));
    assert_file_holds("run", "ABCDEFGH");
}

static void a_copy_that_stays_short_is_a_failure(void **state) {
    (void)state;
    assert_int_equal(record_open(&record, "run"), 0);
    limit_file_size(3);
    give_whole(1, "ab");
    give_more(1, "cd");
    give_whole(2, "ef");
    lift_file_size_limit();
    assert_false(record_close(&record));
    assert_file_holds("run", "ab");
    assert_file_holds("run-2", "ef");
}

static void a_file_put_in_its_place_is_left_alone(void **state) {
    (void)state;
    assert_int_equal(record_open(&record, "run"), 0);
    give_whole(1, "ab");
    assert_int_equal(file_replace("run", "another's", 9), 0);
    give_more(1, "c");
    assert_true(record_close(&record));
    assert_file_holds("run", "another's");
    assert_file_holds("run-2", "abc");
}

static void record_two_games_into(int descriptor) {
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", descriptor);
    assert_int_equal(record_open(&record, path), 0);
    give_whole(1, "one two");
    give_whole(1, "on");
    give_more(1, "ce");
    give_whole(2, "next");
    assert_true(record_close(&record));
    close(descriptor);
}

static void a_device_takes_the_first_game(void **state) {
    (void)state;
    record_two_games_into(open("redirected", O_WRONLY | O_CREAT, 0600));
    assert_file_holds("redirected", "once");
    record_two_games_into(open("redirected", O_WRONLY | O_APPEND));
    assert_file_holds("redirected", "onceonce");

    int ends[2];
    assert_int_equal(pipe(ends), 0);
    record_two_games_into(ends[1]);
    char received[16] = "";
    assert_int_equal(read(ends[0], received, sizeof received), 4);
    assert_string_equal(received, "once");
    close(ends[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_game_gets_a_free_name),
        scratch_test(failed_writes_are_made_good),
        scratch_test(a_copy_that_stays_short_is_a_failure),
        scratch_test(a_file_put_in_its_place_is_left_alone),
        scratch_test(a_device_takes_the_first_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
