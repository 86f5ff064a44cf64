// Replays of Invasion: those that are stored, and how they are written and read.
#include <string.h>

#include "common/game_files.h"
#include "pilot/flight.h"
#include "pilot/invasion/defence.h"
#include "replay/timeline.h"
#include "testing.h"

#define STORED(name) SOURCE_DIR "/tests/data/" name ".replay"

// Member by member, since there may be padding between them.
static void assert_setups_equal(game_setup a, game_setup b) {
    assert_true(a.mode == b.mode && a.rules == b.rules && a.ship == b.ship && a.seats == b.seats);
    assert_true(a.score == b.score && a.course == b.course);
    assert_memory_equal(&a.seed, &b.seed, sizeof a.seed);
    assert_memory_equal(&a.invasion, &b.invasion, sizeof a.invasion);
}

static const struct {
    const char *path;
    int32_t wave; // in which it ends
    bool is_won;
} CAMPAIGNS[] = {
    {STORED("released/invasion"), 3, false},     {STORED("campaigns/overrun"), 7, false},
    {STORED("campaigns/won"), 13, true},         {STORED("campaigns/run"), 12, true},
    {STORED("campaigns/run-for-two"), 12, true},
};

static game_timeline timeline;
static replay_verifier verifier;

static void record(buffer *text, game_setup setup, uint32_t ticks) {
    timeline_begin(&timeline,
                   (game_replay){.setup = setup, .terms.speed = LANDER_TICKS_PER_SECOND});
    defence_pilot pilots[MAX_SEATS] = {0};
    while (timeline.tick < ticks) {
        seat_inputs inputs = {{HANDS_OFF, HANDS_OFF}};
        for (int32_t seat = 0; seat < setup.seats; seat++)
            inputs.of[seat] =
                input_of(defence_fly(&pilots[seat], &DEFENCE_EXPERT, &timeline.now.invasion, seat));
        assert_true(replay_add_seats(&timeline.replay, inputs));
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

static void write_read_and_rewind(int32_t seats) {
    game_setup setup = setup_invasion((lander_random){7, 8}, DIFFICULTY_EASY, 2);
    setup.seats = seats;
    buffer text = {0};
    record(&text, setup, 3600);
    assert_true(timeline.now.invasion.statistics.missiles > 0);
    assert_non_null(strstr(text.bytes, "lander-replay 3"));
    assert_int_equal(strstr(text.bytes, "seats 2") != NULL, seats == 2);
    uint32_t checksum = simulation_checksum(&timeline.now);
    timeline_seek(&timeline, 700);
    timeline_seek(&timeline, 3600);
    assert_int_equal(simulation_checksum(&timeline.now), checksum);

    game_replay replay = {0};
    fault why;
    assert_true(replay_read(&replay, text.bytes, text.size, &why));
    assert_setups_equal(replay.setup, setup);
    assert_int_equal(verifier_run(&verifier, &replay), VERDICT_VERIFIED);
    assert_int_equal(replay_digest(&replay, 3600), replay_digest(&timeline.replay, 3600));
    replay.setup.invasion.difficulty = DIFFICULTY_HARD;
    assert_int_not_equal(replay_digest(&replay, 10), replay_digest(&timeline.replay, 10));
    replay_free(&replay);
    buffer_free(&text);
    timeline_free(&timeline);
}

static void a_game_is_written_read_and_rewound(void **state) {
    (void)state;
    for (int32_t seats = 1; seats <= MAX_SEATS; seats++)
        write_read_and_rewind(seats);
}

static void a_typed_line_has_a_stick_and_buttons_for_each_seat(void **state) {
    (void)state;
    const char *const texts[] = {
        "lander-replay 3\nmode invasion\nrules 2\nseats 2\n10 512 1023 F 700 512 RW\n",
        "Lander-Replay 3\r\nSEATS\t2\r\n\r\nRules 2\r\nmode invasion\r\n10  512 1023 f\t700 512 wr "
        "# on"};
    for (int i = 0; i < 2; i++) {
        game_replay replay = {0};
        assert_true(replay_read(&replay, texts[i], strlen(texts[i]), &(fault){0}));
        seat_inputs last = replay_inputs(&replay, 9);
        assert_int_equal(replay.setup.ship, SHIP_MODERN);
        assert_true(last.of[0].y == 1023 && last.of[0].buttons == LANDER_FIRE);
        assert_true(last.of[1].x == 700 && last.of[1].buttons == (LANDER_BOOST | LANDER_WINCH));
        replay_free(&replay);
    }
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
        assert_setups_equal(
            replay.setup,
            (game_setup){
                MODE_INVASION, 1, SHIP_1987, 1, {1, 2}, .invasion = {DIFFICULTY_NORMAL, 0, 0}});
        assert_int_equal(replay_input(&replay, 9).buttons,
                         LANDER_THRUST | LANDER_FIRE | LANDER_MISSILE | LANDER_BLAST);
        replay_free(&replay);
    }
}

static void bad_replays_are_told_their_fault(void **state) {
    (void)state;
#define NEW "lander-replay 3\nmode invasion\n"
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
        {HEAD "rules 2\n1 1 1 T\n", "need \"lander-replay 3\"", CAUSE_MALFORMED},
        {NEW "seats 2\n1 1 1 T 1 1 T\n", "needs \"rules 2\"", CAUSE_MALFORMED},
        {NEW "rules 2\nseats 3\n", "from 1 to 2", CAUSE_MALFORMED},
        {NEW "rules 2\nseats 2\n1 1 1 T\n", "seat", CAUSE_MALFORMED},
        {NEW "rules 2\n1 1 1 B\n", "letters THFSMRW,", CAUSE_MALFORMED},
        {"lander-replay 1\n1 1 1 M\n", "letters THFS,", CAUSE_MALFORMED},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        game_replay replay = {0};
        fault why;
        assert_false(replay_read(&replay, cases[i].text, strlen(cases[i].text), &why));
        if (!strstr(why.error.message, cases[i].message))
            fail_msg("%s", why.error.message);
        assert_int_equal(why.cause, cases[i].cause);
        replay_free(&replay);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stored_campaigns_play_as_they_did),
        cmocka_unit_test(a_game_is_written_read_and_rewound),
        cmocka_unit_test(a_typed_line_has_a_stick_and_buttons_for_each_seat),
        cmocka_unit_test(typed_replays_are_read_leniently),
        cmocka_unit_test(bad_replays_are_told_their_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
