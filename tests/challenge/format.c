// A challenge's text.
#include "testing.h"

#include <string.h>

#include "formats/builtin_challenges.h"
#include "formats/challenge_text.h"

#define HEADER "lander-challenge 1\n"

static challenge course, other;
static lander_error error;

static bool read_text(challenge *out, const char *text) {
    return challenge_read(out, text, strlen(text), &error);
}

static void assert_writes_back(const challenge *original) {
    buffer text = {0};
    challenge_write(&text, original);
    assert_true(read_text(&other, text.bytes));
    assert_memory_equal(original, &other, sizeof other);
    buffer_free(&text);
}

static const char CLEAN[] = HEADER "name Bay #2\nseed 1f 2e\nscore 600\nlimit 90.5\nassist steady\n"
                                   "prompt Hold {thrust}.\ngate -3 24 4\ngate 20.5 32 3 1.5\nland\n"
                                   "measure time\nmedals 60 45 35.25 20\n";

static void each_line_is_read(void **state) {
    (void)state;
    assert_true(read_text(&course, CLEAN));
    assert_string_equal(course.name, "Bay #2");
    assert_int_equal(course.start.seed.b, 0x2e);
    assert_int_equal(course.start.score, 600);
    assert_int_equal(course.limit, 9050);
    assert_true(course.asks_assist && course.assist == LANDER_ASSIST_STEADY);
    assert_string_equal(challenge_prompt(&course, 0), "Hold {thrust}.");
    assert_string_equal(challenge_prompt(&course, 1), "");
    const challenge_step second = {STEP_GATE, 41 * TILE / 2, 32 * TILE, 3 * TILE,
                                   .radius = 3 * TILE / 2};
    assert_memory_equal(&course.steps[1], &second, sizeof second);
    assert_int_equal(course.steps[0].x, -3 * TILE);
    assert_int_equal(course.steps[0].radius, 2 * TILE);
    assert_int_equal(challenge_threshold(&course, MEDAL_GOLD), 3525);
}

static void an_untidy_file_reads_the_same(void **state) {
    (void)state;
    assert_true(read_text(&course, CLEAN));
    assert_true(read_text(&other, "\xEF\xBB\xBF# mine\r\n\r\n LANDER-CHALLENGE\t1 # first\r\n"
                                  "Medals 60.0 45 35.25 2e1\rName  Bay\t#2  # a comment\r\n"
                                  "SEED 1F 0x2E\nScore +600.0\nlimit\xC2\xA0"
                                  "90.50#s\nAssist Steady\n\n\nprompt Hold {thrust}.\n"
                                  "gate 253 24 4 2\n  GATE 20.5000001 32. 3 1.5  \nLand"));
    assert_memory_equal(&course, &other, sizeof course);
}

static void a_bad_line_is_named_with_its_cause(void **state) {
    (void)state;
    static const struct {
        const char *text;
        uint32_t line;
        const char *cause;
    } CASES[] = {
        {"", 1, "not a Lander challenge"},
        {"\nlander-replay 1\n", 2, "not a Lander challenge"},
        {"lander-challenge 3\n", 1, "from a newer Lander"},
        {HEADER "name Empty\n", 2, "no steps"},
        {HEADER "land\ngaet 1 2 3\n", 3, "\"gaet\" is not a word"},
        {HEADER "gate 1 2\n", 2, "the height is missing"},
        {HEADER "gate 1,5 2 3\n", 2, "use a point"},
        {HEADER "gate nan 2 3\n", 2, "the x must be a number"},
        {HEADER "gate 1 2 -3\n", 2, "the height must be a number from 0 to 100"},
        {HEADER "gate 1 2 3 0\n", 2, "the radius must be"},
        {HEADER "gate 1 2 3 4 5\n", 2, "unexpected \"5\""},
        {HEADER "land 9 4\n", 2, "only on the pad"},
        {HEADER "destroy 1.5\n", 2, "whole number"},
        {HEADER "points 1.000\n", 2, "a whole number, with no point or comma, not \"1.000\""},
        {HEADER "destroy 1,000\n", 2, "no point or comma"},
        {HEADER "land\nscore -12.000\n", 3, "no point or comma"},
        {HEADER "medals 900 950 1.000 2.000\nland\nmeasure score\n", 2, "not \"1.000\""},
        {HEADER "measure score\nmedals 1 2 3 4.5\nland\n", 3, "not \"4.5\""},
        {HEADER "limit 3601\nland\n", 2, "to 3600"},
        {HEADER "limit 5\nlimit 6\nland\n", 3, "a second \"limit\""},
        {HEADER "seed 12\nland\n", 2, "two words"},
        {HEADER "measure style\nland\n", 2, "time, fuel or score"},
        {HEADER "medals 4 3 2\nland\n", 2, "the ace medal is missing"},
        {HEADER "medals 1 2 3 4\nland\n", 2, "must fall"},
        {HEADER "medals 4 3 2 1\nland\nmeasure score\n", 2, "must rise"},
        {HEADER "land\nprompt Late\n\n", 3, "before its step"},
        {HEADER "name \x1B[2J\nland\n", 2, "not plain UTF-8"},
        {HEADER "name \xC2\x9B\nland\n", 2, "not plain UTF-8"},
        {HEADER "name caf\xE9\nland\n", 2, "not plain UTF-8"},
        {HEADER "name \xED\xA0\x80\nland\n", 2, "not plain UTF-8"},
        {HEADER "land\ntarget 7 3\ntarget -100 120\n", 4, "nothing left to mark"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_false(read_text(&course, CASES[i].text));
        if (error.line != CASES[i].line || !strstr(error.message, CASES[i].cause))
            fail_msg("%s gave %u: %s", CASES[i].text, error.line, error.message);
    }
}

static bool reads_repeated(const char *opening, const char *piece, int times, const char *ending) {
    buffer text = {0};
    buffer_print(&text, HEADER "%s", opening);
    while (times-- > 0)
        buffer_print(&text, "%s", piece);
    buffer_print(&text, "%s", ending);
    bool is_sound = read_text(&course, text.bytes);
    buffer_free(&text);
    assert_true(is_sound || strstr(error.message, "the limit of"));
    return is_sound;
}

static void limits_are_kept_to_the_byte(void **state) {
    (void)state;
    for (int over = 0; over < 2; over++) {
        assert_int_equal(reads_repeated("", "land\n", MAX_STEPS + over, ""), !over);
        assert_int_equal(reads_repeated("name ", "\xC3\xA9", LONGEST_NAME / 2 + over, "\nland"),
                         !over);
        assert_int_equal(reads_repeated("prompt ", "x", LONGEST_TEXT + over, "\nland"), !over);
        assert_int_equal(reads_repeated("", "prompt twenty bytes of text\nland\n",
                                        (PROMPTS_SIZE - 1) / 21 + over, ""),
                         !over);
        assert_int_equal(
            reads_repeated("land", " ", MAX_CHALLENGE_FILE - (int)strlen(HEADER "land") + over, ""),
            !over);
    }
}

static void targets_move_to_the_nearest_objects(void **state) {
    (void)state;
    assert_true(read_text(&course, HEADER "target 6 3\ntarget 6 3\n"));
    assert_int_equal(course.steps[0].x, 15 * TILE / 2);
    assert_int_equal(course.steps[0].z, 7 * TILE / 2);
    assert_int_equal(course.steps[1].z, 3 * TILE / 2);
    assert_writes_back(&course);
}

static void what_is_written_reads_back_the_same(void **state) {
    (void)state;
    for (int i = 0; i < BUILTIN_COUNT; i++) {
        assert_true(read_text(&course, BUILTINS[i].text));
        assert_writes_back(&course);
    }
    uint32_t seed = 1;
    for (int i = 0; i < 200; i++) {
        buffer text = {0};
        buffer_print(&text, HEADER "ceiling %u.%u\nhold -%u.%u %u.%u 0.%u 1.%u 1.%u\n", 1 + i % 50,
                     next_random(&seed), next_random(&seed) % 999, next_random(&seed),
                     next_random(&seed) % 999, next_random(&seed), next_random(&seed),
                     next_random(&seed), next_random(&seed));
        assert_true(read_text(&course, text.bytes));
        assert_writes_back(&course);
        buffer_free(&text);
    }
}

static void values_are_written_with_their_units(void **state) {
    (void)state;
    char text[VALUE_SIZE];
    challenge_write_value(text, MEASURE_TIME, 4107);
    assert_string_equal(text, "41.07 s");
    challenge_write_value(text, MEASURE_FUEL, 1830);
    assert_string_equal(text, "18.30% fuel");
    challenge_write_value(text, MEASURE_SCORE, -12);
    assert_string_equal(text, "-12 points");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_line_is_read),
        cmocka_unit_test(an_untidy_file_reads_the_same),
        cmocka_unit_test(a_bad_line_is_named_with_its_cause),
        cmocka_unit_test(limits_are_kept_to_the_byte),
        cmocka_unit_test(targets_move_to_the_nearest_objects),
        cmocka_unit_test(what_is_written_reads_back_the_same),
        cmocka_unit_test(values_are_written_with_their_units),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
