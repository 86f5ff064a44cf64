// The daily course. It prints figures for docs/challenges.md.
#include "testing.h"

#include <string.h>

#include "base/crc.h"
#include "base/date.h"
#include "formats/challenge_text.h"
#include "modes/challenge/daily.h"
#include "pilot/racer.h"

enum { NEW_YEAR_2027 = 20819, DAYS = 366 };

static challenge course, other;
static simulation scratch;
static ghost_run run;

static void dates_are_counted_by_the_calendar(void **state) {
    (void)state;
    static const struct {
        const char *text;
        int32_t day;
    } DATES[] = {{"1970-01-01", 0},     {"2000-02-29", 11016}, {"2027-01-01", NEW_YEAR_2027},
                 {"2028-12-31", 21549}, {"2100-03-01", 47541}, {"9999-12-31", 2932896}};
    int32_t day;
    char text[DATE_SIZE];
    for (size_t i = 0; i < sizeof DATES / sizeof *DATES; i++) {
        assert_true(date_read(slice_of(DATES[i].text), &day));
        assert_int_equal(day, DATES[i].day);
        date_write(text, day);
        assert_string_equal(text, DATES[i].text);
    }
    static const char *const NONE[] = {"2027-02-29", "2100-02-29", "2027-13-01",  "2027-04-31",
                                       "1969-12-31", "2027-03",    "2027-03-14x", ""};
    for (size_t i = 0; i < sizeof NONE / sizeof *NONE; i++)
        assert_false(date_read(slice_of(NONE[i]), &day));
}

static uint32_t sum_a_year(void (*make)(challenge *course, int32_t day), int32_t first) {
    uint32_t crc = 0;
    for (int32_t day = first; day < first + DAYS; day++) {
        buffer text = {0};
        lander_error error;
        int32_t found;
        make(&course, day);
        challenge_write(&text, &course);
        assert_true(challenge_read(&other, text.bytes, text.size, &error));
        assert_memory_equal(&course, &other, sizeof course);
        assert_true(challenge_is_daily(&other, &found) && found == day);
        other.steps[0].radius++;
        assert_false(challenge_is_daily(&other, &found));
        crc = crc32_add(crc, text.bytes, text.size);
        buffer_free(&text);
    }
    return crc;
}

static void each_is_a_file_and_none_ever_changes(void **state) {
    (void)state;
    assert_int_equal(sum_a_year(challenge_daily_1987, NEW_YEAR_2027), 0x5b92e8cf);
    assert_int_equal(sum_a_year(challenge_daily, FIRST_MODERN_DAY), 0xccc8420d);
}

static medal flown(racing_style *style, racing_pace pace) {
    ghost_fly(&run, &course, style, pace, &scratch);
    return challenge_award(&course, &run.result, (play_terms){.speed = LANDER_TICKS_PER_SECOND});
}

static void the_autopilot_finishes_a_year_of_them(void **state) {
    (void)state;
    int medals[MEDAL_ACE + 1] = {0};
    for (int32_t day = NEW_YEAR_2027; day < NEW_YEAR_2027 + DAYS; day++) {
        challenge_daily_1987(&course, day);
        medals[flown(race_assisted, assisted_pace(0.45F))]++;
        if (run.result.outcome != OUTCOME_WON)
            fail_msg("%s ended with outcome %d", course.name, run.result.outcome);
    }
    print_message("at one try under full: %d bronze, %d silver, %d gold, %d ace\n",
                  medals[MEDAL_BRONZE], medals[MEDAL_SILVER], medals[MEDAL_GOLD],
                  medals[MEDAL_ACE]);
    assert_in_range(medals[MEDAL_GOLD], DAYS * 3 / 4, DAYS);
    assert_int_equal(medals[MEDAL_NONE] + medals[MEDAL_ACE], 0);
}

static void four_weeks_of_them_have_an_ace_to_race(void **state) {
    (void)state;
    for (int32_t day = NEW_YEAR_2027; day < NEW_YEAR_2027 + 28; day++) {
        challenge_daily_1987(&course, day);
        if (!ghost_find(&run, &course, MEDAL_ACE, &scratch))
            fail_msg("%s has none", course.name);
    }
}

static void the_modern_ship_takes_over_on_its_day(void **state) {
    (void)state;
    challenge_daily(&course, NEW_YEAR_2027);
    challenge_daily_1987(&other, NEW_YEAR_2027);
    assert_memory_equal(&course, &other, sizeof course);
    challenge_daily(&course, NEW_YEAR_2027 + 1);
    assert_int_equal(course.ship, SHIP_MODERN);
}

static medal flown_modern(flying_style style) {
    ghost_fly_modern(&run, &course, (modern_pilot){.style = style}, &scratch);
    return run.result.outcome == OUTCOME_WON ? challenge_medal(&course, run.result.time)
                                             : MEDAL_NONE;
}

enum { MODERN_DAYS = 140 };

// The medals are reckoned and not flown, so the expert has an unlucky day now and then.
static void the_medals_of_twenty_weeks_of_modern_ones_fit_their_pilots(void **state) {
    (void)state;
    int medals[MEDAL_ACE + 1] = {0};
    for (int32_t day = FIRST_MODERN_DAY; day < FIRST_MODERN_DAY + MODERN_DAYS; day++) {
        challenge_daily(&course, day);
        medals[flown_modern(style_of_effort(1))]++;
        assert_int_equal(flown_modern((flying_style){.pace = 0.8F}), MEDAL_BRONZE);
    }
    print_message("the expert: %d silver, %d gold, %d ace\n", medals[MEDAL_SILVER],
                  medals[MEDAL_GOLD], medals[MEDAL_ACE]);
    assert_int_equal(medals[MEDAL_NONE], 0);
    assert_in_range(medals[MEDAL_GOLD] + medals[MEDAL_ACE], MODERN_DAYS * 97 / 100, MODERN_DAYS);
    assert_in_range(medals[MEDAL_ACE], MODERN_DAYS / 3, MODERN_DAYS * 2 / 3);
}

static void steering_with_sink_and_boost_held_earns_no_silver(void **state) {
    (void)state;
    for (int32_t day = FIRST_MODERN_DAY; day < FIRST_MODERN_DAY + 14; day++) {
        challenge_daily(&course, day);
        flying_style lazy = {.pace = 1, .only_points = true, .held = LANDER_HOVER | LANDER_BOOST};
        assert_true(flown_modern(lazy) < MEDAL_SILVER);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dates_are_counted_by_the_calendar),
        cmocka_unit_test(each_is_a_file_and_none_ever_changes),
        cmocka_unit_test(the_autopilot_finishes_a_year_of_them),
        cmocka_unit_test(four_weeks_of_them_have_an_ace_to_race),
        cmocka_unit_test(the_modern_ship_takes_over_on_its_day),
        cmocka_unit_test(the_medals_of_twenty_weeks_of_modern_ones_fit_their_pilots),
        cmocka_unit_test(steering_with_sink_and_boost_held_earns_no_silver),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
