// The Games screen, and every way back to a stored game.
#include <stdio.h>

#include "fixture.h"

#define FIRST STORAGE_REPLAYS "000001-2001-09-09.replay"

static const char HOP[] = "lander-replay 1\n20 512 512 T\n";

// Returns the checksum at which it stands.
static uint32_t leave_a_game(float seconds) {
    app_new_game(game);
    fly_for(game, seconds);
    uint32_t checksum = checksum_of(game);
    leave_for_title(game);
    return checksum;
}

static void open_game(int position) {
    go_to(game, "Games");
    for (int i = 0; i < position; i++)
        tap(game, KEY_DOWN);
    tap(game, KEY_ENTER);
}

static void an_unfinished_game_outlasts_any_other(void **state) {
    (void)state;
    uint32_t first = leave_a_game(4);
    lander_error error;
    go_to(game, "Free flight");
    run_seconds(game, 1);
    leave_for_title(game);
    go_to(game, "The original");
    run_seconds(game, 1);
    app *other = rig_open(&on, 2);
    finish_a_game(other, 1);
    rig_close(other);
    reopen();
    choose(game, "Continue");
    assert_int_equal(checksum_of(game), first);

    assert_true(app_watch(game, "friend", HOP, strlen(HOP), &error));
    run_seconds(game, 1);
    tap(game, KEY_LETTER('T'));
    run_seconds(game, 1);
    leave_for_title(game);
    leave_a_game(1);
    open_game(2);
    choose(game, "Continue");
    assert_int_equal(checksum_of(game), first);
    choose(game, "Resume");
    fly_for(game, 1);
    first = checksum_of(game);
    reopen();
    choose(game, "Continue"); // the last played, and not the last begun
    assert_int_equal(checksum_of(game), first);
}

static void the_list_gives_time_score_and_length_with_unfinished_games_first(void **state) {
    (void)state;
    leave_a_game(65);
    finish_a_game(game, 3);
    char expected[32];
    snprintf(expected, sizeof expected, "score %d", status_of(game).score);
    disk_put(&on, STORAGE_REPLAYS "photo.png", "\x89PNG");
    on.delay = 3;
    choose(game, "Title");
    go_to(game, "Games");
    run_seconds(game, 2);
    const menu *list = menu_of(game);
    assert_int_equal(list->count, 4);
    assert_string_equal(list->window[0].label, "Free flight, unfinished");
    assert_string_equal(list->window[0].value, "score 500");
    assert_string_equal(list->window[0].note, "today 01:46");
    assert_holds(list->window[0].hint, "1:05");
    assert_string_equal(list->window[1].label, "Free flight");
    assert_holds(list->window[1].value, expected);
    assert_holds(list->window[2].label, "photo.png, cannot be read");
}

static void a_game_is_watched_saved_and_shared_however_slowly_it_is_fetched(void **state) {
    (void)state;
    static const struct {
        const char *label;
        unsigned ask;
    } WAYS[] = {{"Save replay", APP_ASK_SAVE}, {"Share a link", APP_ASK_LINK}};
    uint32_t checksum = leave_a_game(3);
    open_game(0);
    run_seconds(game, 1);
    on.delay = 5;
    for (int i = 0; i < 2; i++) {
        buffer text = {0};
        choose(game, WAYS[i].label);
        run_seconds(game, 1);
        assert_int_equal(app_poll(game).asks, WAYS[i].ask);
        assert_true(app_replay_text(game, &text));
        assert_string_equal(text.bytes, disk_file(&on, FIRST)->bytes);
        buffer_free(&text);
    }
    choose(game, "Watch");
    run_seconds(game, 1);
    tap(game, KEY_END);
    assert_int_equal(checksum_of(game), checksum);
}

static void only_an_answered_question_deletes(void **state) {
    (void)state;
    leave_a_game(2);
    leave_a_game(2);
    disk_remove(&on, STORAGE_GAME_COUNT);
    open_game(0);
    choose(game, "Delete");
    tap(game, KEY_ENTER);
    assert_int_equal(disk_count_replays(&on), 2);
    vec2 place = box_middle(row_of(game, "Delete"));
    click(game, place);
    click(game, place);
    assert_string_equal(app_status(game), "Delete this game?: Keep it");
    choose(game, "Delete it");
    assert_int_equal(screen_of(game)->id, SCREEN_GAMES);
    assert_true(disk_count_replays(&on) == 1 && disk_file(&on, FIRST) && menu_of(game)->count == 2);
    app_new_game(game);
    fly_for(game, 2);
    assert_string_equal(session_of(game)->autosave.name, "000003-2001-09-09.replay");
}

static void a_game_in_another_copy_is_neither_continued_nor_deleted(void **state) {
    (void)state;
    app *other = rig_open(&on, 2);
    app_new_game(other);
    fly_for(other, 2);
    reopen();
    assert_null(item_of(game, "Continue"));
    open_game(0);
    choose(game, "Continue");
    assert_holds(notice_of(game), "another window");
    choose(game, "Delete");
    choose(game, "Delete it");
    assert_int_equal(disk_count_replays(&on), 1);
    rig_close(other);
    tap(game, KEY_ESCAPE);
    tap(game, KEY_ESCAPE);
    assert_non_null(item_of(game, "Continue"));
}

static void a_file_that_the_player_named_is_continued_in_a_copy(void **state) {
    (void)state;
    disk_put(&on, STORAGE_REPLAYS "my hop.replay", HOP);
    reopen();
    open_game(0);
    choose(game, "Continue");
    choose(game, "Resume");
    run_seconds(game, 1);
    assert_string_equal(disk_file(&on, STORAGE_REPLAYS "my hop.replay")->bytes, HOP);
    assert_int_equal(replay_run(disk_file(&on, FIRST)).ticks, 30);
}

static void a_changed_game_stays_as_it_is_and_goes_on_from_its_last_sound_tick(void **state) {
    (void)state;
    static const char *const DAMAGE[] = {"1 0 512 T\n", "what is this\n"};
    for (int i = 0; i < 2; i++) {
        disk_free(&on);
        leave_a_game(5);
        buffer *file = disk_file(&on, FIRST);
        char *line = strchr(strstr(file->bytes, "check 30 "), '\n') + 1;
        buffer changed = {0};
        buffer_print(&changed, "%.*s%s%s", (int)(line - file->bytes), file->bytes, DAMAGE[i],
                     strchr(line, '\n') + 1);
        disk_put(&on, FIRST, changed.bytes);
        reopen();
        choose(game, "Continue");
        run_seconds(game, 1);
        assert_holds(menu_of(game)->body, "left as it is");
        assert_string_equal(item_of(game, "Go on")->value, "0:02");
        choose(game, "Go on");
        assert_int_equal(session_of(game)->timeline.tick, 30);
        choose(game, "Resume");
        fly_for(game, 1);
        assert_int_equal(replay_run(stored_replay(game, &on)).ticks, 45);
        leave_for_title(game);
        assert_string_equal(disk_file(&on, FIRST)->bytes, changed.bytes);
        buffer_free(&changed);
    }
}

static void a_watched_replay_says_from_where_it_differs(void **state) {
    (void)state;
    lander_error error;
    leave_a_game(3);
    buffer *file = disk_file(&on, FIRST);
    assert_true(app_watch(game, "sound", file->bytes, file->size, &error));
    assert_string_equal(notice_of(game), "");
    char *digit = strstr(file->bytes, "seed ") + strlen("seed ");
    *digit = *digit == '1' ? '2' : '1';
    assert_true(app_watch(game, "friend", file->bytes, file->size, &error));
    assert_holds(notice_of(game), "friend: differs from the game that was recorded, from tick 1 ");
}

static void ending_counts_the_score_and_the_replay_verifies(void **state) {
    (void)state;
    app_new_game(game);
    tap(game, KEY_LETTER('F'));
    fly_for(game, 2);
    reopen();
    choose(game, "Continue");
    choose(game, "End game");
    assert_int_equal(screen_of(game)->id, SCREEN_OVER);
    played_replay played = replay_run(disk_file(&on, FIRST));
    assert_true(played.is_finished && played.score == status_of(game).score);
    assert_int_equal(count_scores(&on), 1);
    reopen();
    assert_null(item_of(game, "Continue"));
}

static void restarting_keeps_the_game_before(void **state) {
    (void)state;
    go_to(game, "The original");
    key(game, KEY_SPACE, true);
    run_seconds(game, 1);
    uint32_t checksum = checksum_of(game);
    tap(game, KEY_ESCAPE);
    choose(game, "Restart");
    assert_true(session_of(game)->timeline.tick == 0 && view_of(game) == VIEW_CLASSIC);
    assert_int_equal(replay_run(disk_file(&on, FIRST)).checksum, checksum);
}

static void put_finished_games(int first, int last) {
    for (int number = first; number <= last; number++) {
        char name[64];
        snprintf(name, sizeof name, STORAGE_REPLAYS "%06d-2001-01-01.replay", number);
        disk_put(&on, name, "lander-replay 1\n1 512 512 T\nresult 1 0 500\n");
    }
}

static void
the_title_looks_at_no_more_of_5000_games_than_of_50_and_still_finds_the_oldest(void **state) {
    (void)state;
    uint32_t checksum = leave_a_game(2);
    put_finished_games(2, 50);
    on.glimpses = on.reads = 0;
    reopen();
    int few = on.glimpses + on.reads;
    put_finished_games(51, 5000);
    on.glimpses = on.reads = 0;
    reopen();
    assert_int_equal(on.glimpses + on.reads, few);

    move_to(game, "Settings");
    run_seconds(game, 2);
    assert_string_equal(app_status(game), "Title: Settings");
    go_to(game, "Games");
    tap(game, KEY_END);
    draw_at(game, 640, 360);
    assert_int_equal(screen_of(game)->cursor, 5000);
    tap(game, KEY_ENTER);
    tap(game, KEY_ESCAPE);
    choose(game, "Continue");
    assert_int_equal(checksum_of(game), checksum);
}

static void an_ending_can_be_taken_back(void **state) {
    (void)state;
    go_to(game, "Free flight");
    fly_for(game, 3);
    uint32_t before = checksum_of(game);
    tap(game, KEY_ESCAPE);
    choose(game, "End game");
    run_seconds(game, 1);
    choose(game, "Fly on after all");
    assert_int_equal(checksum_of(game), before);
    choose(game, "Resume");
    fly_for(game, 2);
    tap(game, KEY_ESCAPE);
    played_replay stored = replay_run(stored_replay(game, &on));
    assert_true(!stored.is_finished && !stored.terms.rewound &&
                stored.checksum == checksum_of(game));
    assert_int_equal(disk_count_replays(&on), 2);
}

static void continue_appears_once_another_copy_lets_go(void **state) {
    (void)state;
    app *other = rig_open(&on, 2);
    go_to(other, "Free flight");
    fly_for(other, 3);
    reopen();
    run_seconds(game, 5);
    assert_null(item_of(game, "Continue"));
    rig_kill(other);
    run_seconds(game, 3);
    assert_string_equal(app_status(game), "Title: Continue");
}

static void a_game_that_is_rewound_to_its_start_can_be_ended(void **state) {
    (void)state;
    go_to(game, "Free flight");
    fly_for(game, 2);
    key(game, KEY_LETTER('R'), true);
    run_seconds(game, 2);
    tap(game, KEY_ESCAPE);
    choose(game, "End game");
    played_replay stored = replay_run(stored_replay(game, &on));
    assert_true(stored.is_finished && stored.ticks == 0);
    assert_int_equal(store_of(game)->scores.list.entries[0].checksum, stored.checksum);
}

static void an_abandoned_race_is_listed_by_its_age(void **state) {
    (void)state;
    static const char TEXT[] = "lander-challenge 2\nship modern\nsurvive 600\n";
    assert_true(app_open(game, "sea.challenge", TEXT, sizeof TEXT - 1, &(lander_error){0}));
    fly_for(game, 3);
    leave_for_title(game);
    play_builtin(game, BUILTIN_LESSONS);
    fly_course_by_keys(game);
    reopen();
    assert_non_null(item_of(game, "Continue"));
    go_to(game, "Games");
    assert_holds(menu_item_of(menu_of(game), 0)->label, "First flight");
    assert_holds(menu_item_of(menu_of(game), 1)->label, "Unnamed course");
}

static void the_list_opens_with_its_results_in_it(void **state) {
    (void)state;
    finish_a_game(game, 1);
    reopen();
    choose(game, "Games and scores");
    run_seconds(game, 0.2F);
    choose(game, "Games");
    assert_true(catalogue_listed(&store_of(game)->games, 0)->is_run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(an_unfinished_game_outlasts_any_other),
        APP_TEST(the_list_gives_time_score_and_length_with_unfinished_games_first),
        APP_TEST(a_game_is_watched_saved_and_shared_however_slowly_it_is_fetched),
        APP_TEST(an_abandoned_race_is_listed_by_its_age),
        APP_TEST(only_an_answered_question_deletes),
        APP_TEST(a_game_in_another_copy_is_neither_continued_nor_deleted),
        APP_TEST(a_file_that_the_player_named_is_continued_in_a_copy),
        APP_TEST(a_changed_game_stays_as_it_is_and_goes_on_from_its_last_sound_tick),
        APP_TEST(a_watched_replay_says_from_where_it_differs),
        APP_TEST(ending_counts_the_score_and_the_replay_verifies),
        APP_TEST(restarting_keeps_the_game_before),
        APP_TEST(the_title_looks_at_no_more_of_5000_games_than_of_50_and_still_finds_the_oldest),
        APP_TEST(an_ending_can_be_taken_back),
        APP_TEST(continue_appears_once_another_copy_lets_go),
        APP_TEST(a_game_that_is_rewound_to_its_start_can_be_ended),
        APP_TEST(the_list_opens_with_its_results_in_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
