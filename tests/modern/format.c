// Version 2 of a challenge, and version 3 of a replay.
#include "testing.h"

#include <stdio.h>
#include <string.h>

#include "formats/challenge_text.h"
#include "replay/timeline.h"

#define HEAD "lander-challenge 2\nship modern\n"

static challenge course, other;

static void read_text(challenge *read, const char *text) {
    lander_error error;
    if (!challenge_read(read, text, strlen(text), &error))
        fail_msg("%u: %s", error.line, error.message);
}

static void assert_refused(const char *text, uint32_t line, const char *cause) {
    lander_error error;
    assert_false(challenge_read(&course, text, strlen(text), &error));
    if (error.line != line || !strstr(error.message, cause))
        fail_msg("%.200s gave %u: %s", text, error.line, error.message);
}

static void order_case_and_spacing_do_not_matter(void **state) {
    (void)state;
    read_text(&course, HEAD
              "world harbour\nvalley 9 -1 0 20 5 50 9 80\nblock 4 60 30 0.5 0 12\nland 4 60\n");
    read_text(
        &other,
        "\xEF\xBB\xBFLANDER-CHALLENGE 2\r\n\r\n Land 4 60 2\r\nVALLEY\t9 -1 0 20 5 50\r\nvalley 9 "
        "-1 5 50 9 80 # on\r\nBlock 4 60 30 .5 0 12.0 0\r\nWorld Harbor\r\nShip  Modern");
    assert_memory_equal(&course, &other, sizeof course);
    assert_int_equal(course.steps[0].floor, MODERN_SEA - 12 * TILE);
}

static void a_bad_course_is_named_with_its_line(void **state) {
    (void)state;
    assert_refused("lander-challenge 1\nship modern\nland\n", 2, "lander-challenge 2");
    assert_refused("lander-challenge 2\nland\nworld sea\n", 3, "ship modern");
    assert_refused("lander-challenge 2\nland 40 40\n", 2, "only on the pad");
    assert_refused(HEAD "world moon\n", 3, "gorge");
    assert_refused(HEAD "rules 2\n", 3, "newer");
    assert_refused(HEAD "land\ndestroy 3\n", 4, "1987");
    assert_refused(HEAD "block 4 60 30 0.5 12 3\n", 3, "above the bottom");
    assert_refused(HEAD "block 4 60 30\n", 3, "depth is missing");
    assert_refused(HEAD "land\ntower 4 4 3 9\n", 4, "where the ship starts");
    assert_refused(HEAD "valley 9 0 0 0 9 9 9\n", 3, "z is missing");
    assert_refused(HEAD "valley 9 0 0 0 0 200\n", 3, "limit of 150");
    assert_refused(HEAD "vent 4 40 3 10\n", 3, "period is missing");
    assert_refused(HEAD "shutter 4 40 9 5 2 0\n", 3, "period must be a number from 4 to 60");
    assert_refused(HEAD "wind 4 40 9 9 9 11\n", 3, "speed must be a number from 0.5 to 10");
    assert_refused(HEAD "land\nvent 4 8 3 10 0 0\n", 4, "where the ship starts");
    assert_refused(HEAD "load piano 4 4\n", 3, "crate");
    assert_refused(HEAD "rescue 40 40\n", 3, "in the sea");
    assert_refused(HEAD "set 4 4\n", 3, "\"load\" line");
    assert_refused(HEAD "load crate 4 4\nsmash 4 40 3 3\n", 4, "would break");
}

static void the_limits_hold(void **state) {
    (void)state;
    buffer text = {0};
    buffer_print(&text, HEAD "land\n");
    for (int i = 0; i <= MAX_FEATURES; i++)
        buffer_print(&text, "hill 40 %d 5 5\n", i);
    assert_refused(text.bytes, 4 + MAX_FEATURES, "limit of 128");
    buffer_cut(&text, strlen(HEAD "land\n"));
    for (int i = 0; i < 67; i++)
        buffer_print(&text, "arch 40 %d 5 5\n", i);
    assert_refused(text.bytes, 70, "limit of 400");
    buffer_free(&text);
}

static void a_run_is_a_replay_of_version_3(void **state) {
    (void)state;
    static const char RUN[] =
        "lander-replay 3\nmode challenge\nchallenge ship modern\nchallenge "
        "world sea\nchallenge gate 4 40 3 4\n10 512 1023 HR\n50 512 1023 w\ncheck 60 0\n";
    static replay_verifier verifier;
    game_replay replay = {0};
    game_replay again = {0};
    buffer text = {0};
    fault why;
    assert_true(replay_read(&replay, RUN, strlen(RUN), &why));
    replay_write(&text, &replay, false);
    assert_non_null(strstr(text.bytes, "lander-replay 3\n"));
    assert_non_null(strstr(text.bytes, "challenge rules 1\n"));
    assert_non_null(strstr(text.bytes, "10 512 1023 HR\n50 512 1023 W\n"));
    assert_true(replay_read(&again, text.bytes, text.size, &why));
    verifier_run(&verifier, &again);
    assert_int_equal(verifier.now.progress.outcome, OUTCOME_WON);
    replay_free(&again);
    text.bytes[strlen("lander-replay ")] = '2';
    assert_false(replay_read(&again, text.bytes, text.size, &why));
    assert_non_null(strstr(why.error.message, "lander-replay 3"));
    replay_free(&replay);
    replay_free(&again);
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(order_case_and_spacing_do_not_matter),
        cmocka_unit_test(a_bad_course_is_named_with_its_line),
        cmocka_unit_test(the_limits_hold),
        cmocka_unit_test(a_run_is_a_replay_of_version_3),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
