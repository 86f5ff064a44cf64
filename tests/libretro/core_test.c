#include "player.h"

#include <stdlib.h>
#include <string.h>

#include "common/files.h"

static const char HOP[] = "lander-replay 1\n20 512 512 T\n200 540 512 H\n";

static void the_pad_takes_off_steers_and_fires(void **folder) {
    (void)folder;
    start_game();
    assert_true(front_end.supports_no_game);
    front_end.loud_samples = 0;
    run_frames(2 * SECOND, BUTTON(R2));
    front_end.stick_x = INT16_MAX;
    run_frames(2 * SECOND, BUTTON(B) | BUTTON(Y));
    assert_int_equal(front_end.polls, front_end.frames);
    assert_int_equal(front_end.samples, 800 * front_end.frames);
    assert_true(front_end.loud_samples > 10000);
    outcome flown = stored_outcome();
    assert_true(flown.travel.y < -LANDER_TILE && flown.travel.x > LANDER_TILE);
    assert_int_not_equal(flown.score, LANDER_START_SCORE);
}

// RetroArch's Controls offer only what is described.
static void all_of_the_pad_is_read_and_described(void **folder) {
    (void)folder;
    start_game();
    assert_int_equal(front_end.polled, (1 << 20) - 1);
    assert_int_equal(front_end.described, front_end.polled);
}

static void a_digital_trigger_works_as_the_first_thing_touched(void **folder) {
    (void)folder;
    start_with(NULL);
    core.reset();
    run_frames(2, 0);
    run_frames(2 * SECOND, BUTTON(R2));
    assert_true(stored_outcome().travel.y < -LANDER_TILE);
}

static void the_mouse_takes_off_and_steers(void **folder) {
    (void)folder;
    start_game();
    front_end.mouse_left = true;
    run_frames(2 * SECOND, 0);
    front_end.mouse_x = -10;
    run_frames(2 * SECOND, 0);
    outcome flown = stored_outcome();
    assert_true(flown.travel.y < -LANDER_TILE && flown.travel.x < -LANDER_TILE);
}

static void a_replay_plays_and_a_reset_starts_it_again(void **folder) {
    (void)folder;
    front_end.view = "classic";
    start_with(HOP);
    run_frames(SECOND, 0);
    uint32_t after_a_second = front_end.picture_hash;
    run_frames(SECOND, 0);
    assert_int_not_equal(front_end.picture_hash, after_a_second);
    core.reset();
    run_frames(SECOND, 0);
    assert_int_equal(front_end.picture_hash, after_a_second);
}

static void a_bad_replay_is_refused_by_name_and_line(void **folder) {
    (void)folder;
    static const char BAD[] = "lander-replay 1\n5 512 512 X\n";
    front_end_open();
    assert_false(
        core.load_game(&(struct retro_game_info){"/games/bad.replay", BAD, strlen(BAD), NULL}));
    assert_ptr_equal(strstr(front_end.message, "bad.replay:2: "), front_end.message);
    assert_true(core.load_game(NULL));
}

static void options_take_effect_at_once(void **folder) {
    (void)folder;
    start_with(HOP);
    tap(BUTTON(B)); // pauses
    uint32_t horizon = front_end.picture_hash;
    front_end.view = "classic";
    run_frames(1, 0);
    assert_int_equal(front_end.picture_hash, horizon);
    front_end.options_changed = true;
    run_frames(1, 0);
    assert_int_not_equal(front_end.picture_hash, horizon);

    struct retro_system_av_info info;
    core.get_system_av_info(&info);
    const char *key = "lander_resolution ";
    for (char *line = front_end.options.bytes; (line = strstr(line, key)); line++) {
        char size[16] = "";
        line += strlen(key);
        front_end.resolution = strncat(size, line, strcspn(line, "\n"));
        front_end.options_changed = true;
        run_frames(1, 0);
        assert_int_equal(front_end.width, strtol(size, NULL, 10));
        assert_int_equal(front_end.width, front_end.geometry_width);
        assert_true(front_end.width <= info.geometry.max_width);
        assert_true(front_end.height <= info.geometry.max_height);
    }
}

static uint32_t picture_after_choosing(const char *view) {
    front_end.view = view;
    front_end.options_changed = true;
    run_frames(1, 0);
    return front_end.picture_hash;
}

static void an_option_set_back_to_game_gives_the_games_own_choice(void **folder) {
    (void)folder;
    assert_int_equal(folder_make("lander"), 0);
    assert_int_equal(file_replace("lander/settings.conf", "view = classic", 14), 0);
    start_with(NULL);
    core.reset();
    tap(BUTTON(START));
    uint32_t own = picture_after_choosing("game");
    uint32_t horizon = picture_after_choosing("horizon");
    uint32_t chase = picture_after_choosing("chase");
    assert_true(horizon != own && chase != own && chase != horizon);
    assert_int_equal(picture_after_choosing("game"), own);
}

static void an_old_front_end_gets_the_same_options_and_needs_no_saves(void **folder) {
    (void)folder;
    front_end_open();
    char *options = strdup(front_end.options.bytes);
    front_end_close();
    front_end = (front_end_state){.knows_only_variables = true, .has_no_saves = true};
    start_game();
    assert_string_equal(front_end.options.bytes, options);
    free(options);
    run_frames(2 * SECOND, BUTTON(B));
    core.unload_game();
    assert_int_equal(count_entries("."), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        core_test(the_pad_takes_off_steers_and_fires),
        core_test(all_of_the_pad_is_read_and_described),
        core_test(a_digital_trigger_works_as_the_first_thing_touched),
        core_test(the_mouse_takes_off_and_steers),
        core_test(a_replay_plays_and_a_reset_starts_it_again),
        core_test(a_bad_replay_is_refused_by_name_and_line),
        core_test(options_take_effect_at_once),
        core_test(an_option_set_back_to_game_gives_the_games_own_choice),
        core_test(an_old_front_end_gets_the_same_options_and_needs_no_saves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
