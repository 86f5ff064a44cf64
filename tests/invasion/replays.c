// Replays of Invasion: those that are stored, and how they are written and read.
#include <string.h>

#include "common/game_files.h"
#include "pilot/invasion/defence.h"
#include "replay/recorder.h"
#include "replay/verifier.h"
#include "testing.h"

#define STORED(name) SOURCE_DIR "/tests/data/" name ".replay"

static const struct {
    const char *path;
    int32_t wave; // in which it ends
    bool is_won;
} CAMPAIGNS[] = {
    {STORED("released/invasion"), 3, false},
    {STORED("campaigns/overrun"), 7, false},
    {STORED("campaigns/won"), 13, true},
};

static timeline line;
static verifier checker;

static void record(buffer *text, invasion_setup setup, uint32_t ticks) {
    tape replay = {.info = {.speed = LANDER_TICKS_PER_SECOND, .assist = LANDER_ASSIST_FULL}};
    tape_set_invasion(&replay, setup);
    timeline_begin(&line, replay);
    defence_pilot pilot = {0};
    assist_memory memory = {0};
    while (line.tick < ticks) {
        simulation_status status = simulation_status_of(&line.now);
        intent wish = defence_fly(&pilot, &DEFENCE_EXPERT, &status);
        assert_true(
            tape_add(&line.tape, assist_choose(LANDER_ASSIST_FULL, &memory, &status, wish)));
        timeline_step(&line);
        if (line.tick % 450 == 0)
            recorder_add_check(&line);
    }
    recorder_add_check(&line);
    recorder_write_whole(text, &line.tape, true);
}

static void stored_campaigns_play_as_they_did(void **state) {
    (void)state;
    for (size_t i = 0; i < sizeof CAMPAIGNS / sizeof *CAMPAIGNS; i++) {
        tape replay = {0};
        lander_error error;
        assert_true(replay_file_load(CAMPAIGNS[i].path, &replay, &error));
        assert_int_equal(verifier_run(&checker, &replay), VERDICT_VERIFIED);
        assert_int_equal(checker.now.invasion.wave, CAMPAIGNS[i].wave);
        assert_int_equal(checker.now.invasion.is_won, CAMPAIGNS[i].is_won);
        tape_free(&replay);
    }
}

static void a_game_is_written_read_and_rewound(void **state) {
    (void)state;
    const invasion_setup setup = {{7, 8}, DIFFICULTY_HARD, 1, 1};
    buffer text = {0};
    record(&text, setup, 2000);
    assert_true(line.now.invasion.statistics.missiles > 0 &&
                line.now.invasion.statistics.blasts > 0);
    uint32_t checksum = simulation_checksum(&line.now);
    timeline_seek(&line, 700);
    timeline_seek(&line, 2000);
    assert_int_equal(simulation_checksum(&line.now), checksum);

    tape replay = {0};
    fault why;
    assert_true(tape_read(&replay, text.bytes, text.size, &why));
    assert_memory_equal(&replay.setup, &setup, sizeof setup);
    assert_int_equal(verifier_run(&checker, &replay), VERDICT_VERIFIED);
    assert_int_equal(tape_digest(&replay, 2000), tape_digest(&line.tape, 2000));
    replay.setup.level = DIFFICULTY_EASY;
    assert_int_not_equal(tape_digest(&replay, 10), tape_digest(&line.tape, 10));
    tape_free(&replay);
    buffer_free(&text);
    timeline_free(&line);
}

static void typed_replays_are_read_leniently(void **state) {
    (void)state;
    const char *const texts[] = {
        "lander-replay 2\nmode invasion\nseed 1 2\n10 512 512 TFMB\n",
        "\xEF\xBB\xBFLander-Replay 2\r\n\r\nDIFFICULTY\tNormal # so\r\nseed 0x1 2\r\nIsland 1\r\n"
        "score 0\r\nRules 1\r\nMode  INVASION\r\n10 512 512 bmft",
    };
    for (int i = 0; i < 2; i++) {
        tape replay = {0};
        fault why;
        assert_true(tape_read(&replay, texts[i], strlen(texts[i]), &why));
        assert_true(replay.is_invasion);
        assert_memory_equal(&replay.setup, (&(invasion_setup){{1, 2}, DIFFICULTY_NORMAL, 0, 1}),
                            sizeof replay.setup);
        assert_int_equal(tape_input(&replay, 9).buttons,
                         LANDER_THRUST | LANDER_FIRE | LANDER_MISSILE | LANDER_BLAST);
        tape_free(&replay);
    }
}

static void bad_replays_are_told_their_fault(void **state) {
    (void)state;
#define HEAD "lander-replay 2\nmode invasion\n"
    const struct {
        const char *text, *message;
        fault_cause cause;
    } cases[] = {
        {HEAD "rules 99\n", "from a newer Lander", CAUSE_NEWER},
        {HEAD "rules 0\n", "whole number from 1", CAUSE_MALFORMED},
        {HEAD "difficulty brutal\n", "easy, normal or hard", CAUSE_MALFORMED},
        {HEAD "island 5\n", "from 1 to 4", CAUSE_MALFORMED},
        {HEAD "island 2\nisland 3\n", "a second", CAUSE_MALFORMED},
        {HEAD "1 1 1 T\ndifficulty hard\n", "before the first input", CAUSE_MALFORMED},
        {HEAD "score 500\n1 1 1 T\n", "a score of 0", CAUSE_MALFORMED},
        {HEAD "challenge land\n", "need \"mode challenge\"", CAUSE_MALFORMED},
        {HEAD "1 1 1 T\nchallenge land\n", "before the first input", CAUSE_MALFORMED},
        {HEAD "1 1 1 X\n", "M and B", CAUSE_MALFORMED},
        {"lander-replay 2\nmode challenge\nchallenge land\nisland 2\n", "need \"mode invasion\"",
         CAUSE_MALFORMED},
        {"lander-replay 1\nmode invasion\n", "needs \"lander-replay 2\"", CAUSE_MALFORMED},
        {"lander-replay 1\n1 1 1 M\n", "F and S", CAUSE_MALFORMED},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        tape replay = {0};
        fault why;
        assert_false(tape_read(&replay, cases[i].text, strlen(cases[i].text), &why));
        assert_non_null(strstr(why.error.message, cases[i].message));
        assert_int_equal(why.cause, cases[i].cause);
        tape_free(&replay);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stored_campaigns_play_as_they_did),
        cmocka_unit_test(a_game_is_written_read_and_rewound),
        cmocka_unit_test(typed_replays_are_read_leniently),
        cmocka_unit_test(bad_replays_are_told_their_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
