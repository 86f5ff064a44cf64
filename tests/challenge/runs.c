// Runs of challenges as replays of version 2.
#include "testing.h"

#include <stdio.h>
#include <string.h>

#include "common/game_files.h"
#include "formats/builtin_challenges.h"
#include "modes/challenge/challenge.h"
#include "replay/timeline.h"

#define DATA SOURCE_DIR "/tests/data/"
#define HEAD "lander-replay 2\nmode challenge\n"

static replay_verifier verifier;
static challenge course;

static game_replay load(const char *path) {
    game_replay replay = {0};
    lander_error error;
    if (!replay_file_load(path, &replay, &error))
        fail_msg("%s:%u: %s", path, error.line, error.message);
    return replay;
}

static game_replay replay_of(const char *text) {
    game_replay replay = {0};
    fault why;
    if (!replay_read(&replay, text, strlen(text), &why))
        fail_msg("%u: %s", why.error.line, why.error.message);
    return replay;
}

static void assert_stored_run_wins(const builtin_challenge *entry, medal prize,
                                   lander_assist assist) {
    char path[FILENAME_MAX];
    snprintf(path, sizeof path, DATA "challenges/%s.%s.replay", entry->key, medal_name(prize));
    game_replay replay = load(path);
    builtin_load(entry, &course);
    if (challenge_identity(replay.setup.course) != challenge_identity(&course))
        fail_msg("%s is not of today's challenge; the target `fly` makes it again", path);
    assert_int_equal(verifier_run(&verifier, &replay), VERDICT_VERIFIED);
    assert_int_equal(challenge_award(&course, &verifier.now.progress, replay.terms), prize);
    assert_int_equal(replay.terms.assist, assist);
    replay_free(&replay);
}

static void each_challenge_has_a_gold_run_and_an_ace_run(void **state) {
    (void)state;
    for (int i = BUILTIN_LESSONS; i < BUILTIN_COUNT; i++) {
        if (i >= BUILTIN_1987)
            assert_stored_run_wins(&BUILTINS[i], MEDAL_GOLD, LANDER_ASSIST_FULL);
        assert_stored_run_wins(&BUILTINS[i], MEDAL_ACE, LANDER_ASSIST_OFF);
    }
}

// It has every kind of step.
static void the_released_run_plays_the_same(void **state) {
    (void)state;
    game_replay replay = load(DATA "released/challenge.replay");
    assert_int_equal(verifier_run(&verifier, &replay), VERDICT_VERIFIED);
    assert_int_equal(verifier.now.progress.time, 1880);
    assert_int_equal(challenge_award(replay.setup.course, &verifier.now.progress, replay.terms),
                     MEDAL_SILVER);
    replay_free(&replay);
}

static void rewinding_takes_the_progress_back(void **state) {
    (void)state;
    static game_timeline timeline;
    timeline_begin(&timeline, load(DATA "challenges/round-the-bay.gold.replay"));
    timeline_seek(&timeline, timeline.replay.ticks - 1);
    assert_int_equal(timeline.now.course.steps[timeline.now.progress.step].kind, STEP_LAND);
    timeline_seek(&timeline, 0);
    for (int tick = 0; tick < 30; tick++)
        simulation_tick(&timeline.now, (lander_input){512, 512, tick == 0 ? LANDER_THRUST : 0});
    assert_true(simulation_status_of(&timeline.now).is_parked);
    assert_int_equal(timeline.now.progress.step, 0);
    timeline_free(&timeline);
}

static void a_run_holds_its_longest_text(void **state) {
    (void)state;
    char prompt[LONGEST_TEXT + 1] = "Ring #1";
    memset(prompt + strlen(prompt), 'x', LONGEST_TEXT - strlen(prompt));
    buffer text = {0};
    buffer_print(
        &text,
        "LANDER-REPLAY 2\r\n Challenge\tabout %.200s # %600s.\r\nchallenge prompt %s\r\n"
        "challenge land#%0600d\r\nchallenge\r\nMode  Challenge\r\nscore 7\r\nchallenge seed 1 2",
        prompt + 7, "", prompt, 0);
    game_replay replay = replay_of(text.bytes);
    assert_string_equal(challenge_prompt(replay.setup.course, 0), prompt);
    assert_int_equal(strlen(replay.setup.course->about), 200);
    assert_int_equal(replay.setup.course->start.score, 7);
    assert_int_equal(replay.setup.seed.b, 2);

    buffer_cut(&text, 0);
    replay_write(&text, &replay, false);
    game_replay again = replay_of(text.bytes);
    assert_memory_equal(again.setup.course, replay.setup.course, sizeof course);
    assert_false(replay_states_1987(slice_of(HEAD), lander_original_start().seed, (play_terms){0}));
    replay_free(&replay);
    replay_free(&again);
    buffer_free(&text);
}

static void a_bad_run_is_named_with_its_line(void **state) {
    (void)state;
    static const struct {
        const char *text;
        uint32_t line;
        const char *cause;
    } CASES[] = {
        {"lander-replay 1\nmode challenge\n", 2, "needs \"lander-replay 2\""},
        {"lander-replay 2\nchallenge land\n1 1 1 T\n", 3, "mode challenge"},
        {"lander-replay 2\nmode chess\n", 2, "newer"},
        {HEAD "mode challenge\n", 3, "a second"},
        {HEAD "1 1 1 T\n", 3, "no steps"},
        {HEAD "\nchallenge gate 1 2\n", 4, "the height is missing"},
        {HEAD "challenge medals 1 2 3 4\nchallenge land\n1 1 1 T\n", 3, "must fall"},
        {HEAD "challenge land\n1 1 1 T\nchallenge land\n", 5, "before the first input"},
        {HEAD "seed 1 2\nchallenge seed 1 3\nchallenge land\n1 1 1 T", 6, "seed is not"},
        {HEAD "score 1\nchallenge score 2\nchallenge land", 5, "score is not"},
        {HEAD "challenge land\n1 1 1 TM\n", 4, "the buttons must be"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        game_replay replay = {0};
        fault why;
        assert_false(replay_read(&replay, CASES[i].text, strlen(CASES[i].text), &why));
        if (why.error.line != CASES[i].line || !strstr(why.error.message, CASES[i].cause))
            fail_msg("%s gave %u: %s", CASES[i].text, why.error.line, why.error.message);
        assert_int_equal(why.cause == CAUSE_NEWER, strcmp(CASES[i].cause, "newer") == 0);
        replay_free(&replay);
    }
}

static void unknown_buttons_are_never_dropped_in_silence(void **state) {
    (void)state;
    const lander_input input = {1, 2, LANDER_THRUST | 48};
    char line[LANDER_LINE_SIZE];
    lander_replay_write_input(line, input, 3);
    assert_string_equal(line, "3 1 2 T # and unknown buttons 0x30\n");
    assert_false(replay_add(&(game_replay){0}, input));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_challenge_has_a_gold_run_and_an_ace_run),
        cmocka_unit_test(the_released_run_plays_the_same),
        cmocka_unit_test(rewinding_takes_the_progress_back),
        cmocka_unit_test(a_run_holds_its_longest_text),
        cmocka_unit_test(a_bad_run_is_named_with_its_line),
        cmocka_unit_test(unknown_buttons_are_never_dropped_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
