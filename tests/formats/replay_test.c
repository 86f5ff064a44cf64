#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/crc.h"
#include "base/digits.h"
#include "pilot/review.h"
#include "replay/replay.h"
#include "replay/timeline.h"
#include "testing.h"

static lander_error error;

static void assert_same_replay(game_replay *a, const game_replay *b) {
    assert_int_equal(a->ticks, b->ticks);
    assert_memory_equal(a->inputs.bytes, b->inputs.bytes, a->inputs.size);
    assert_memory_equal(&a->setup.seed, &b->setup.seed, sizeof a->setup.seed);
    assert_int_equal(a->setup.score, b->setup.score);
    assert_true(a->terms.speed == b->terms.speed && a->terms.assist == b->terms.assist &&
                a->terms.rewound == b->terms.rewound && a->terms.practice == b->terms.practice);
    replay_free(a);
}

static game_replay replay_of(const char *text) {
    game_replay made = {0};
    fault why;
    if (!replay_read(&made, text, strlen(text), &why))
        fail_msg("line %u: %s", (unsigned)why.error.line, why.error.message);
    return made;
}

static void ordinary_variants_read_alike(void **state) {
    (void)state;
    static const char *const VARIANTS[] = {
        "\xEF\xBB\xBFlander-replay 1\r\nseed cafef00d 0badc0de\r\nscore -5\r\n3 0 1023 TF\r\n1 512 "
        "512 -\r\n",
        "\xEF\xBB\xBF# "
        "first\n\nlander-replay\t1\nseed\tCAFEF00D\t0BADC0DE\nscore\t-"
        "5\n3\t0\t1023\tft\n1\t512\t512\t-",
        "LANDER-REPLAY 1  \r  Seed 0xCAFEF00D 0Xbadc0de \r\rSCORE -5#low\r+2  000  1023  tF \r1 0 "
        "1023 FT\r 1 512 512 - # rest",
    };
    game_replay clean =
        replay_of("lander-replay 1\nseed cafef00d 0badc0de\nscore -5\n3 0 1023 TF\n1 512 512 -\n");
    assert_true(clean.ticks == 4 && clean.setup.seed.b == 0x0badc0de && clean.setup.score == -5 &&
                clean.terms.speed == 15);
    assert_true(replay_input(&clean, 2).y == 1023 &&
                replay_input(&clean, 2).buttons == (LANDER_THRUST | LANDER_FIRE));
    for (size_t i = 0; i < sizeof VARIANTS / sizeof *VARIANTS; i++) {
        game_replay other = replay_of(VARIANTS[i]);
        assert_same_replay(&other, &clean);
    }
    replay_free(&clean);
}

static void each_fault_names_its_line_and_cause(void **state) {
    (void)state;
    static const struct {
        const char *text;
        uint32_t line;
        const char *cause;
    } FAULTS[] = {
        {"", 1, "empty"},
        {"\n1 512 512 T\n", 2, "should start with"},
        {"lander-replay 4 more\n", 1, "newer"},
        {"lander-replay 1\r\n\r\n1 512 1024 T\r\n", 3, "stick's y"},
        {"lander-replay 1\n0 1 1 T", 2, "count of ticks"},
        {"lander-replay 1\n1 1.5 1 T", 2, "stick's x"},
        {"lander-replay 1\n1 1 1\n", 2, "buttons are missing"},
        {"lander-replay 1\n1 1 1 T\x1B\n", 2, "not \"T?\""},
        {"lander-replay 1\n1 1 1 T F\n", 2, "unexpected \"F\""},
        {"lander-replay 1\nseed 1\n", 2, "second word"},
        {"lander-replay 1\nseed 123456789 1\n", 2, "first word"},
        {"lander-replay 1\nscore 1\nscore 1\n", 3, "a second"},
        {"lander-replay 1\n1 1 1 T\nscore 9\n", 3, "before the first input"},
        {"lander-replay 1\nspeed 0\n", 2, "speed"},
        {"lander-replay 1\nsede 1 2\n", 2, "\"sede\""},
        {"lander-replay 1\n10000000 1 1 -\n1 1 1 -\n", 3, "limit of 10000000"},
    };
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++) {
        lander_replay_reader reader;
        lander_replay_begin(&reader, (lander_replay_sink){0});
        assert_false(lander_replay_feed(&reader, FAULTS[i].text, strlen(FAULTS[i].text), &error) &&
                     lander_replay_end(&reader, &error));
        if (error.line != FAULTS[i].line || !strstr(error.message, FAULTS[i].cause))
            fail_msg("case %zu: line %u: %s", i, (unsigned)error.line, error.message);
    }
}

static void what_is_written_reads_back_in_pieces_of_any_size(void **state) {
    (void)state;
    uint32_t seed = 1;
    for (int round = 0; round < 200; round++) {
        lander_replay_info head = {
            {{next_random(&seed) << 8, next_random(&seed)}, (int32_t)(next_random(&seed) << 8)},
            10 + round % 41,
            round % 3,
            round % 2,
            round % 5 == 0};
        game_replay written = {.setup = setup_original(head.start), .terms = terms_of(head)};
        buffer text = {0};
        char line[LANDER_LINE_SIZE];
        buffer_add(&text, line, lander_replay_write_info(line, head));
        for (uint32_t run = 1; run < 20; run++) {
            lander_input input = {next_random(&seed) % 1024, next_random(&seed) % 1024,
                                  next_random(&seed) % 16};
            buffer_add(&text, line, lander_replay_write_input(line, input, run) - 1);
            buffer_print(&text, "\r\n");
            for (uint32_t i = 0; i < run; i++)
                replay_add(&written, input);
        }
        game_replay found = {0};
        lander_replay_reader reader;
        replay_begin_reading(&found, &reader);
        for (size_t at = 0, size; at < text.size; at += size) {
            size = 1 + next_random(&seed) % (text.size - at) % 30;
            assert_true(lander_replay_feed(&reader, text.bytes + at, size, &error));
        }
        assert_true(
            replay_end_reading(&found, &reader, lander_replay_end(&reader, &error), &(fault){0}));
        assert_same_replay(&found, &written);
        replay_free(&written);
        buffer_free(&text);
    }
}

// What a reader, a review and a verifier say between them.
static const char *complaint_about(const char *text, size_t size) {
    static replay_verifier verifier;
    game_replay replay = {0};
    fault why;
    error = (lander_error){0};
    if (!replay_read(&replay, text, size, &why))
        error = why.error;
    else if (verifier_run(&verifier, &replay) == VERDICT_DIFFERS)
        error = verifier_complaint(&verifier, &replay);
    else if (review_replay(&replay).count > 0)
        error = review_replay(&replay).found[0];
    replay_free(&replay);
    return error.message;
}

static void a_replay_that_is_cut_anywhere_is_called_cut_short_or_nothing(void **state) {
    (void)state;
    static const char HEAD[] = "lander-replay 2\nmode challenge\nchallenge name Żółw\n"
                               "challenge prompt Up\nchallenge gate 4 4 9\nassist off\n";
    static game_timeline timeline;
    game_replay replay = {0};
    buffer text = {0};
    assert_true(replay_read(&replay, HEAD, strlen(HEAD), &(fault){0}));
    for (uint16_t tick = 0; tick < 4; tick++)
        replay_add(&replay, (lander_input){500 + tick, 511, LANDER_THRUST | LANDER_FIRE});
    timeline_begin(&timeline, replay);
    for (uint32_t tick = 1; tick <= 4; tick += 3) {
        timeline_seek(&timeline, tick);
        timeline_add_check(&timeline);
    }
    replay_write(&text, &timeline.replay, true);
    size_t first_check = (size_t)(strstr(text.bytes, "\ncheck ") - text.bytes);
    for (size_t size = 1; size < text.size - 1; size++) {
        const char *complaint = complaint_about(text.bytes, size);
        bool is_at_line_end = text.bytes[size] == '\n' || text.bytes[size - 1] == '\n';
        if (!strstr(complaint, "cut short") &&
            (*complaint || (size > first_check && !is_at_line_end)))
            fail_msg("%.*s gave \"%s\"", (int)size, text.bytes, complaint);
    }
    assert_string_equal(complaint_about(text.bytes, text.size - 1), "");
    text.bytes[text.size - 2] ^= 1;
    assert_non_null(strstr(complaint_about(text.bytes, text.size - 1), "changed or damaged"));
    memset(text.bytes + first_check, 0, text.size - first_check);
    assert_non_null(strstr(complaint_about(text.bytes, text.size), "cut short or damaged"));
    assert_null(strstr(complaint_about("lander-replay 1\n0 1 1 T", 23), "cut short"));
    assert_null(strstr(complaint_about("lander-replay 1\n1 1 1\n", 22), "cut short"));
    timeline_free(&timeline);
    buffer_free(&text);
}

static void the_crc_is_that_of_zlib(void **state) {
    (void)state;
    assert_int_equal(crc32_add(0, "123456789", 9), 0xCBF43926);
    assert_int_equal(crc32_add(crc32_add(0, "1234", 4), "56789", 5), 0xCBF43926);
}

static void numbers_are_read_and_written_as_the_c_library_would(void **state) {
    (void)state;
    uint32_t seed = 1;
    for (int round = 0; round < 20000; round++) {
        int base = round % 2 ? 10 : 16;
        char text[12] = {0};
        for (uint32_t i = 0, size = 1 + next_random(&seed) % 5; i < size; i++)
            text[i] = "00179afFgxX+-/:@`\xC1"[next_random(&seed) % 18];
        char *end;
        int64_t expected = strtoll(text, &end, base);
        int64_t number;
        assert_int_equal(slice_number(slice_of(text), base, INT64_MIN, INT64_MAX, &number), !*end);
        assert_true(*end || number == expected);

        char written[MOST_DIGITS_WRITTEN + 1] = {0};
        uint32_t word = (next_random(&seed) << 16 ^ next_random(&seed)) >> round / 2 % 32;
        snprintf(text, sizeof text, base == 10 ? "%u" : "%x", (unsigned)word);
        assert_int_equal(digits_write(written, word, (uint32_t)base), strlen(text));
        assert_string_equal(written, text);
    }
    assert_false(slice_number(slice_of("18446744073709551617"), 10, 0, INT64_MAX, &(int64_t){0}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ordinary_variants_read_alike),
        cmocka_unit_test(each_fault_names_its_line_and_cause),
        cmocka_unit_test(what_is_written_reads_back_in_pieces_of_any_size),
        cmocka_unit_test(numbers_are_read_and_written_as_the_c_library_would),
        cmocka_unit_test(a_replay_that_is_cut_anywhere_is_called_cut_short_or_nothing),
        cmocka_unit_test(the_crc_is_that_of_zlib),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
