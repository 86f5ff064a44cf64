// Replays of Invasion: those that are stored, and how they are written and read.
#include <string.h>

#include "common/game_files.h"
#include "pilot/invasion/defence.h"
#include "replay/timeline.h"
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

static game_timeline timeline;
static replay_verifier verifier;

static void record(buffer *text, game_setup setup, uint32_t ticks) {
    game_replay replay = {
        .setup = setup, .terms = {.speed = LANDER_TICKS_PER_SECOND, .assist = LANDER_ASSIST_FULL}};
    timeline_begin(&timeline, replay);
    defence_pilot pilot = {0};
    assist_memory memory = {0};
    while (timeline.tick < ticks) {
        simulation_status status = simulation_status_of(&timeline.now);
        intent wish = defence_fly(&pilot, &DEFENCE_EXPERT, &status);
        assert_true(replay_add(&timeline.replay,
                               assist_choose(LANDER_ASSIST_FULL, &memory, &status, wish)));
        timeline_step(&timeline);
        if (timeline.tick % 450 == 0)
            timeline_add_check(&timeline);
    }
    timeline_add_check(&timeline);
    replay_write(text, &timeline.replay, true);
}

static void stored_campaigns_play_as_they_did(void **state) {
    (void)state;
    for (size_t i = 0; i < sizeof CAMPAIGNS / sizeof *CAMPAIGNS; i++) {
        game_replay replay = {0};
        lander_error error;
        assert_true(replay_file_load(CAMPAIGNS[i].path, &replay, &error));
        assert_int_equal(verifier_run(&verifier, &replay), VERDICT_VERIFIED);
        assert_int_equal(verifier.now.invasion.wave, CAMPAIGNS[i].wave);
        assert_int_equal(verifier.now.invasion.is_won, CAMPAIGNS[i].is_won);
        replay_free(&replay);
    }
}

static void a_game_is_written_read_and_rewound(void **state) {
    (void)state;
    const game_setup setup = setup_invasion((lander_random){7, 8}, DIFFICULTY_HARD, 1);
    buffer text = {0};
    record(&text, setup, 2000);
    assert_true(timeline.now.invasion.statistics.missiles > 0 &&
                timeline.now.invasion.statistics.blasts > 0);
    uint32_t checksum = simulation_checksum(&timeline.now);
    timeline_seek(&timeline, 700);
    timeline_seek(&timeline, 2000);
    assert_int_equal(simulation_checksum(&timeline.now), checksum);

    game_replay replay = {0};
    fault why;
    assert_true(replay_read(&replay, text.bytes, text.size, &why));
    assert_memory_equal(&replay.setup, &setup, sizeof setup);
    assert_int_equal(verifier_run(&verifier, &replay), VERDICT_VERIFIED);
    assert_int_equal(replay_digest(&replay, 2000), replay_digest(&timeline.replay, 2000));
    replay.setup.invasion.difficulty = DIFFICULTY_EASY;
    assert_int_not_equal(replay_digest(&replay, 10), replay_digest(&timeline.replay, 10));
    replay_free(&replay);
    buffer_free(&text);
    timeline_free(&timeline);
}

static void typed_replays_are_read_leniently(void **state) {
    (void)state;
    const char *const texts[] = {
        "lander-replay 2\nmode invasion\nseed 1 2\n10 512 512 TFMB\n",
        "\xEF\xBB\xBFLander-Replay 2\r\n\r\nDIFFICULTY\tNormal # so\r\nseed 0x1 2\r\nIsland 1\r\n"
        "score 0\r\nRules 1\r\nMode  INVASION\r\n10 512 512 bmft",
    };
    for (int i = 0; i < 2; i++) {
        game_replay replay = {0};
        fault why;
        assert_true(replay_read(&replay, texts[i], strlen(texts[i]), &why));
        assert_true((replay.setup.mode == MODE_INVASION));
        assert_memory_equal(
            &replay.setup,
            (&(game_setup){
                MODE_INVASION, 1, SHIP_1987, 1, {1, 2}, .invasion = {DIFFICULTY_NORMAL, 0}}),
            sizeof replay.setup);
        assert_int_equal(replay_input(&replay, 9).buttons,
                         LANDER_THRUST | LANDER_FIRE | LANDER_MISSILE | LANDER_BLAST);
        replay_free(&replay);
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
        {HEAD "1 1 1 X\n", "letters THFSMB,", CAUSE_MALFORMED},
        {"lander-replay 2\nmode challenge\nchallenge land\nisland 2\n", "needs \"mode invasion\"",
         CAUSE_MALFORMED},
        {"lander-replay 1\nmode invasion\n", "needs \"lander-replay 2\"", CAUSE_MALFORMED},
        {"lander-replay 1\n1 1 1 M\n", "letters THFS,", CAUSE_MALFORMED},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        game_replay replay = {0};
        fault why;
        assert_false(replay_read(&replay, cases[i].text, strlen(cases[i].text), &why));
        assert_non_null(strstr(why.error.message, cases[i].message));
        assert_int_equal(why.cause, cases[i].cause);
        replay_free(&replay);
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
