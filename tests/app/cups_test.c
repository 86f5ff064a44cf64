// The cups, and the maps that stand beside them.
#include <stdlib.h>

#include "app/hud/shaded_land.h"
#include "app/screens/cups.h"
#include "fixture.h"
#include "formats/challenge_text.h"
#include "reading.h"

enum { GORGE = BUILTIN_LESSONS + 1, GORGE_COURSES = 4 };

static challenge course;

static void give(int builtin, medal prize) {
    builtin_load(&BUILTINS[builtin], &course);
    challenge_record record = {challenge_identity(&course),
                               "-",
                               .measure = course.measure,
                               .value = challenge_threshold(&course, prize),
                               .prize = prize,
                               .date = "2001-09-09",
                               .replay = "none"};
    assert_true(records_add((record_list *)&store_of(game)->records.list, &record));
}

static void give_all_but_the_first(medal prize) {
    for (int i = 1; i < GORGE_COURSES; i++)
        give(GORGE + i, prize);
}

static void a_cup_is_the_least_medal_of_its_group_up_to_gold(void **state) {
    (void)state;
    static const char *const HEADINGS[] = {"1 more for bronze", "1 more for silver",
                                           "1 more for gold", "gold cup", "gold cup"};
    give_all_but_the_first(MEDAL_ACE);
    choose(game, "Challenges");
    for (medal prize = MEDAL_NONE; prize <= MEDAL_ACE; prize++) {
        if (prize != MEDAL_NONE)
            give(GORGE, prize);
        assert_string_equal(item_of(game, "The red gorge")->value, HEADINGS[prize]);
        assert_int_equal(item_of(game, "The red gorge")->cup,
                         cup_ink(prize < MEDAL_GOLD ? prize : MEDAL_GOLD));
    }
    assert_string_equal(item_of(game, "The coast")->value, "4 more for bronze");
    assert_lettering_fits(game, 375, 553);
    assert_lettering_fits(game, 667, 331);
    tap(game, KEY_ESCAPE);
    assert_string_equal(item_of(game, "Challenges")->value, "1 of 5 cups");
}

static void a_cup_is_presented_once_by_the_run_that_wins_it(void **state) {
    (void)state;
    give_all_but_the_first(MEDAL_BRONZE);
    play_builtin(game, GORGE);
    fly_course_by_keys(game);
    assert_says(game, "You have won the Gorge Cup in bronze!");
    choose(game, "Try again");
    fly_course_by_keys(game);
    assert_silent_on(game, "You have won");
    assert_says(game, "courses towards silver");
}

static void the_first_flight_has_no_cup(void **state) {
    (void)state;
    play_builtin(game, BUILTIN_LESSONS);
    fly_course_by_keys(game);
    assert_silent_on(game, "Cup");
}

static void tap_on(const char *words, int width, int height) {
    draw_at(game, width, height);
    vec2 place = place_of_words(game, words, width, height);
    touch(game, 1, true, place);
    touch(game, 1, false, place);
    draw_at(game, width, height);
}

static void a_phone_shows_a_whole_group_and_a_cup_leads_to_its_own(void **state) {
    (void)state;
    give(BUILTIN_LESSONS, MEDAL_BRONZE);
    touch(game, 1, true, (vec2){600, 20});
    touch(game, 1, false, (vec2){600, 20});
    tap_on("Challenges", 667, 331);
    place_of_words(game, "The keyhole", 667, 331);
    tap_on("Harbour", 667, 331);
    assert_holds(app_status(game), "The locks");
    place_of_words(game, "Rooftops", 667, 331);
    tap_on("Gorge", 375, 553);
    assert_holds(app_status(game), "Red river");
}

enum { SIDE = 300 };

static uint32_t pixels[SIDE * SIDE];
static minimap map;

static void draw_land(const char *text, float span) {
    ui_canvas ui = ui_canvas_over((lander_canvas){pixels, SIDE, SIDE, SIDE}, 0, NULL);
    assert_true(challenge_read(&course, text, strlen(text), &(lander_error){0}));
    shaded_land_draw(&ui, &map, &(map_frame){{4, 60}, span, .area = {0, 0, ui.width, ui.height}},
                     (land_source){.layout = &course.layout, .world = course.layout.world});
}

static bool is_land(int x, int y) {
    return (pixels[y * SIDE + x] & 255) < (pixels[y * SIDE + x] >> 8 & 255);
}

static void a_map_is_smooth_and_follows_an_edit(void **state) {
    (void)state;
    static const char ISLAND[] = "lander-challenge 2\nship modern\nmesa 4 60 8 3\ngate 4 90 3\n";
    draw_land(ISLAND, 32);
    assert_true(is_land(SIDE / 2, SIDE / 2));
    int changes = 0; // a map of whole tiles would have 32 at most
    for (int x = 1; x < SIDE; x++)
        changes += pixels[SIDE / 2 * SIDE + x] != pixels[SIDE / 2 * SIDE + x - 1];
    assert_true(changes > 64);
    draw_land("lander-challenge 2\nship modern\ngate 4 90 3\n", 32);
    assert_false(is_land(SIDE / 2, SIDE / 2));
    for (int half = 120; half < 4500; half += half / 4)
        draw_land(ISLAND, 2 * (float)half);
    free(map.shaded);
}

static void high_scores_list_each_courses_best_to_be_watched(void **state) {
    (void)state;
    play_builtin(game, GORGE);
    fly_course_by_keys(game);
    reopen();
    choose(game, "Challenges");
    builtin_load(&BUILTINS[GORGE], &course);
    menu_item listed = *item_of(game, course.name);
    tap(game, KEY_ESCAPE);
    go_to(game, "Games");
    run_seconds(game, 1);
    assert_int_equal(item_of(game, course.name)->colour, listed.colour);
    tap(game, KEY_ESCAPE);
    choose(game, "High scores");
    assert_string_equal(item_of(game, course.name)->value, listed.value);
    assert_int_equal(item_of(game, course.name)->pips, listed.pips);
    assert_null(item_of(game, "Courses of the 1987 ship"));
    assert_lettering_fits(game, 375, 553);
    choose(game, course.name);
    assert_string_equal(app_status(game), "watching");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(a_cup_is_the_least_medal_of_its_group_up_to_gold),
        APP_TEST(a_cup_is_presented_once_by_the_run_that_wins_it),
        APP_TEST(the_first_flight_has_no_cup),
        APP_TEST(a_phone_shows_a_whole_group_and_a_cup_leads_to_its_own),
        cmocka_unit_test(a_map_is_smooth_and_follows_an_edit),
        APP_TEST(high_scores_list_each_courses_best_to_be_watched),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
