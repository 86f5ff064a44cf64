// Challenges as a player meets them: records, ghosts, the daily course, and racing a friend.
#include "fixture.h"
#include "modes/challenge/daily.h"
#include "reading.h"

static const play_activity *play_of(app *copy) {
    return &app_inspect(copy).context.activities->play;
}

static const challenge_record *record_of(bool is_apart) {
    return records_find(&store_of(game)->records.list, play_of(game)->identity, is_apart);
}

static void begin_first(app *copy) {
    app_override(copy, "assist", "off");
    play_builtin(copy, BUILTIN_1987);
}

static void win(app *copy, float effort) {
    race_to_the_end(copy, effort);
    assert_int_equal(screen_of(copy)->id, SCREEN_RESULT);
    assert_int_equal(status_of(copy).progress->outcome, OUTCOME_WON);
}

static void the_title_leads_to_the_first_challenge_and_its_silver_ghost(void **state) {
    (void)state;
    choose(game, "Challenges");
    tap(game, KEY_ENTER);
    assert_int_equal(play_of(game)->origin.builtin, BUILTIN_LESSONS);
    assert_int_equal(play_of(game)->ghost.kind, RIVAL_MEDAL);
    assert_int_equal(play_of(game)->ghost.prize, MEDAL_SILVER);
}

static void only_a_better_run_replaces_the_record(void **state) {
    (void)state;
    begin_first(game);
    win(game, 0.3F);
    int32_t first = record_of(false)->value;
    assert_int_equal(first, status_of(game).progress->time);
    tap(game, KEY_LETTER('T'));
    assert_int_equal(play_of(game)->ghost.prize, record_of(false)->prize + 1);
    win(game, 0.1F);
    assert_int_equal(record_of(false)->value, first);
    choose(game, "Try again");
    win(game, 0.6F);
    int32_t best = status_of(game).progress->time;
    assert_holds(menu_of(game)->body, "Ace!");
    reopen();
    app_override(game, "ghost", "best");
    begin_first(game);
    run_ticks(game, 1);
    assert_int_equal(record_of(false)->value, best);
    assert_true(best < first);
    assert_int_equal(play_of(game)->ghost.result.time, best);
    assert_int_equal(disk_count_replays(&on), 3);
    assert_null(disk_file(&on, STORAGE_SCORES));
}

static void a_retry_is_at_once_and_leaves_nothing_to_continue(void **state) {
    (void)state;
    play_builtin(game, BUILTIN_1987);
    fly_for(game, 2);
    tap(game, KEY_LETTER('T'));
    assert_int_equal(screen_of(game)->id, SCREEN_FLYING);
    assert_int_equal(session_of(game)->timeline.tick, 0);
    leave_for_title(game);
    assert_null(item_of(game, "Continue"));
}

static void rewinding_before_the_clock_starts_costs_nothing(void **state) {
    (void)state;
    begin_first(game);
    run_seconds(game, 1);
    hold_rewind(game, 0.2F);
    win(game, 0.5F);
    assert_int_not_equal(record_of(false)->prize, MEDAL_NONE);
}

static void racing_ones_own_best_is_not_racing_a_friend(void **state) {
    (void)state;
    buffer text = {0};
    begin_first(game);
    win(game, 0.3F);
    assert_true(app_replay_text(game, &text));
    choose(game, "Watch the replay");
    tap(game, KEY_ESCAPE);
    choose(game, "Race this");
    assert_string_equal(rival_name(&play_of(game)->ghost), "Your run");
    assert_true(screen_says(game, "Your run"));
    assert_true(app_open(game, "link", text.bytes, text.size, &(lander_error){0}));
    choose(game, "Race this");
    win(game, 0.6F);
    assert_holds(menu_of(game)->body, "Ace! There is no higher medal.");
    assert_int_equal(disk_count_replays(&on), 2);
    buffer_free(&text);
}

// A won run of the first challenge, as another store holds it.
static buffer friends_run(void) {
    disk elsewhere = {0};
    buffer text = {0};
    app *friend = rig_open(&elsewhere, 5);
    begin_first(friend);
    win(friend, 0.6F);
    buffer_print(&text, "%s", stored_replay(friend, &elsewhere)->bytes);
    rig_close(friend);
    disk_free(&elsewhere);
    return text;
}

static void a_race_against_a_friend_is_continued_against_them(void **state) {
    (void)state;
    buffer text = friends_run();
    assert_true(app_open(game, "link", text.bytes, text.size, &(lander_error){0}));
    choose(game, "Race this");
    int32_t theirs = play_of(game)->ghost.result.time;
    fly_for(game, 2);
    reopen();
    on.delay = 3;
    choose(game, "Continue");
    run_seconds(game, 0.5F);
    choose(game, "Resume");
    run_seconds(game, 0.5F);
    assert_string_equal(rival_name(&play_of(game)->ghost), "Your friend");
    assert_int_equal(play_of(game)->ghost.result.time, theirs);
    buffer_free(&text);
}

static void continue_nearly_won(const char *name, const char *text) {
    buffer part = {0};
    buffer_print(&part, "%.*s", (int)(strstr(text, "\nresult") + 1 - text), text);
    size_t last_line = part.size - 1;
    while (part.bytes[last_line - 1] != '\n')
        last_line--;
    buffer_cut(&part, last_line);
    disk_put(&on, name, part.bytes);
    reopen();
    go_to(game, "Games");
    run_seconds(game, 1);
    for (int row = 0; !strstr(menu_item_of(menu_of(game), row)->value, " of "); row++) {
        assert_true(row < menu_of(game)->count);
        tap(game, KEY_DOWN);
    }
    tap(game, KEY_ENTER);
    choose(game, "Continue");
    assert_holds(notice_of(game), "taking it over");
    choose(game, "Resume");
    run_seconds(game, 4);
    assert_int_equal(status_of(game).progress->outcome, OUTCOME_WON);
    assert_null(disk_file(&on, STORAGE_RECORDS));
    assert_true(replay_run(stored_replay(game, &on)).terms.practice);
    assert_string_equal(disk_file(&on, name)->bytes, part.bytes);
    disk_remove(&on, name);
    buffer_free(&part);
}

static void a_friends_run_earns_nothing_whatever_its_name(void **state) {
    (void)state;
    buffer text = friends_run();
    continue_nearly_won("replays/000001-2001-09-09.replay", text.bytes);
    continue_nearly_won("replays/000001-2001-09-08.replay", text.bytes);
    continue_nearly_won("replays/theirs.replay", text.bytes);
    memset(strstr(text.bytes, "# flight"), '#', strlen("# flight"));
    continue_nearly_won("replays/000002-2001-09-07.replay", text.bytes);
    buffer_free(&text);
}

static void a_record_follows_the_medals_of_ones_own_course(void **state) {
    (void)state;
    static challenge course;
    builtin_load(&BUILTINS[BUILTIN_1987], &course);
    course.limit += HUNDREDTHS;
    for (int i = 0; i < MEDALS; i++)
        course.medals[i] = course.limit - i;
    app_override(game, "assist", "off");
    app_play_challenge(game, &course);
    win(game, 0.3F);
    assert_int_equal(record_of(false)->prize, MEDAL_ACE);
    course.medals[MEDALS - 1] = course.medals[MEDALS - 2] = HUNDREDTHS;
    app_play_challenge(game, &course);
    assert_holds(disk_file(&on, STORAGE_RECORDS)->bytes, "\tsilver\t");
    assert_int_equal(play_of(game)->ghost.prize, MEDAL_GOLD);
}

static void the_setting_of_the_view_shows_or_says_why_not(void **state) {
    (void)state;
    begin_first(game);
    tap(game, KEY_LETTER('V'));
    tap(game, KEY_ESCAPE);
    choose(game, "Settings");
    move_to(game, "Assist"); // past "View distance"
    for (int i = 0; i < setting_choice_count(SETTING_VIEW); i++) {
        choose(game, "View");
        if (settings_of(game)->value[SETTING_VIEW] == VIEW_CLASSIC)
            assert_holds(notice_of(game), "classic view can show neither");
        else
            assert_int_equal(view_of(game), settings_of(game)->value[SETTING_VIEW]);
    }
}

static void a_rewound_run_ranks_apart_and_earns_no_medal(void **state) {
    (void)state;
    begin_first(game);
    run_seconds(game, 1);
    tap(game, KEY_SPACE);
    run_ticks(game, 2);
    hold_rewind(game, 0.2F);
    win(game, 0.5F);
    assert_null(record_of(false));
    assert_int_equal(record_of(true)->prize, MEDAL_NONE);
    assert_holds(menu_of(game)->body, "no medal");
}

static void two_copies_keep_each_others_records(void **state) {
    (void)state;
    app *other = rig_open(&on, 2);
    begin_first(game);
    app_override(other, "assist", "off");
    play_builtin(other, BUILTIN_1987 + 1);
    win(game, 0.3F);
    win(other, 0.3F);
    rig_close(other);
    reopen();
    assert_int_equal(records_count(&store_of(game)->records.list), 2);
}

static void win_daily(const char *day) {
    app_override(game, "assist", "off");
    choose(game, "Challenges");
    choose(game, "Daily course");
    choose(game, day);
    win(game, 0.2F);
    choose(game, "Title");
}

static int streak_after_days(int days) {
    on.later.seconds += (int64_t)days * SECONDS_IN_DAY;
    reopen();
    return record_store_streak(&store_of(game)->records);
}

static void begin_todays_course(void) {
    app_override(game, "assist", "off");
    choose(game, "Challenges");
    choose(game, "Daily course");
    choose(game, "Today");
}

static void the_list_opens_at_the_daily_course_after_one(void **state) {
    (void)state;
    begin_todays_course();
    win(game, 0.2F);
    choose(game, "Challenges");
    assert_string_equal(menu_item_of(menu_of(game), screen_of(game)->cursor)->label,
                        "Daily course");
}

static void high_scores_list_the_dailies_of_this_week(void **state) {
    (void)state;
    win_daily("Yesterday");
    for (int days = 0; days <= 6; days += 6) {
        streak_after_days(days);
        go_to(game, "High scores");
        assert_int_equal(item_of(game, "2001-09-08") != NULL, days == 0);
    }
}

static void a_daily_run_counts_for_the_day_on_which_it_was_begun(void **state) {
    (void)state;
    begin_todays_course();
    tap(game, KEY_SPACE);
    run_ticks(game, 2);
    assert_int_equal(streak_after_days(1), 0);
    choose(game, "Continue");
    choose(game, "Resume");
    win(game, 0.2F);
    assert_holds(menu_of(game)->body, "\nYour streak is 1 day.");
}

static void a_retry_after_midnight_says_that_it_will_not_count(void **state) {
    (void)state;
    begin_todays_course();
    assert_string_equal(notice_of(game), "");
    on.later.seconds += SECONDS_IN_DAY;
    tap(game, KEY_LETTER('T'));
    assert_holds(notice_of(game), "will not count for a streak");
    win(game, 0.2F);
    assert_holds(menu_of(game)->body, "does not count for a streak. Your streak is 0 days.");
}

static void a_win_on_a_full_disk_is_not_lost_without_a_question(void **state) {
    (void)state;
    on.is_full = true;
    begin_first(game);
    win(game, 0.3F);
    choose(game, "Title");
    run_seconds(game, 60);
    assert_says(game, "NOT SAVED");
    assert_true(app_poll(game).is_unsaved);
    choose(game, "Quit");
    app_ask_to_quit(game);
    assert_string_equal(app_status(game), "Quit without saving?: Keep Lander open");
    assert_int_equal(app_poll(game).asks, 0);
    choose(game, "Quit anyway");
    assert_int_equal(app_poll(game).asks, APP_ASK_QUIT);
    choose(game, "Keep Lander open");
    on.is_full = false;
    choose(game, "Quit");
    assert_int_equal(app_poll(game).asks, APP_ASK_QUIT);
    assert_silent_on(game, "NOT SAVED");
    assert_non_null(disk_file(&on, STORAGE_RECORDS));
}

static void a_streak_counts_the_days_won_on_the_day(void **state) {
    (void)state;
    win_daily("Today");
    assert_int_equal(streak_after_days(1), 1);
    win_daily("Today");
    assert_int_equal(streak_after_days(0), 2);
    assert_int_equal(streak_after_days(2), 0);
    win_daily("Yesterday");
    assert_int_equal(streak_after_days(0), 0);
}

static void a_friends_run_is_raced_from_its_text_alone(void **state) {
    (void)state;
    begin_first(game);
    win(game, 0.2F);
    int32_t theirs = status_of(game).progress->time;
    buffer text = {0};
    buffer caption = {0};
    assert_true(app_replay_text(game, &text));
    app_caption(game, &caption);
    assert_holds(caption.bytes, status_of(game).course->name);

    disk elsewhere = {0};
    app *friend = rig_open(&elsewhere, 5);
    app_override(friend, "assist", "off");
    assert_true(app_open(friend, "link", text.bytes, text.size, &(lander_error){0}));
    choose(friend, "Race this");
    assert_int_equal(play_of(friend)->ghost.kind, RIVAL_FRIEND);
    assert_int_equal(play_of(friend)->ghost.result.time, theirs);
    tap(friend, KEY_LETTER('T'));
    win(friend, 0.6F);
    assert_holds(menu_of(friend)->body, "You beat your friend!");
    assert_true(replay_run(stored_replay(friend, &elsewhere)).is_finished);
    rig_close(friend);
    friend = rig_open(&elsewhere, 6);
    go_to(friend, "Games");
    run_seconds(friend, 1);
    tap(friend, KEY_DOWN);
    assert_holds(app_status(friend), "The causeway, a friend's");
    tap(friend, KEY_ENTER);
    choose(friend, "Race this");
    assert_int_equal(play_of(friend)->ghost.result.time, theirs);
    assert_int_equal(disk_count_replays(&elsewhere), 2);
    rig_close(friend);
    disk_free(&elsewhere);
    buffer_free(&text);
    buffer_free(&caption);
}

static void a_players_own_course_is_flown_and_its_words_stay_text(void **state) {
    (void)state;
    static const char COURSE[] =
        "lander-challenge 1\nname %s {\nprompt {oops} %n {\ngate 4 4 7 2\n";
    assert_true(app_open(game, "mine.challenge", COURSE, sizeof COURSE - 1, &(lander_error){0}));
    draw_at(game, 640, 360);
    key(game, KEY_SPACE, true);
    run_seconds(game, 5);
    assert_int_equal(screen_of(game)->id, SCREEN_RESULT);
    assert_string_equal(menu_of(game)->heading, "%s {");
    draw_at(game, 640, 360);
}

static void an_edited_copy_shows_its_own_words_but_earns_the_games_medals(void **state) {
    (void)state;
    static challenge course;
    builtin_load(&BUILTINS[BUILTIN_1987], &course);
    memcpy(course.name, "Mine", sizeof "Mine");
    for (int i = 0; i < MEDALS; i++)
        course.medals[i] = 9000 - i;
    app_override(game, "assist", "off");
    app_play_challenge(game, &course);
    win(game, 0.2F);
    assert_string_equal(menu_of(game)->heading, "Mine");
    assert_true(record_of(false)->prize < MEDAL_GOLD);
}

static void a_state_loads_in_another_run_with_its_course_and_ghost(void **state) {
    (void)state;
    static uint8_t bytes[1 << 19];
    play_builtin(game, BUILTIN_1987 + 2);
    fly_for(game, 2);
    uint32_t before = checksum_of(game);
    app_snapshot_save(game, bytes);
    reopen();
    assert_true(app_snapshot_load(game, bytes, app_snapshot_size(), false, &(lander_error){0}));
    assert_int_equal(checksum_of(game), before);
    assert_int_equal(play_of(game)->origin.builtin, BUILTIN_1987 + 2);
    assert_int_equal(play_of(game)->ghost.kind, RIVAL_MEDAL);
}

static void a_damaged_line_of_records_costs_no_other(void **state) {
    (void)state;
    begin_first(game);
    win(game, 0.3F);
    int32_t value = record_of(false)->value;
    buffer_print(disk_file(&on, STORAGE_RECORDS), "\r\n\r\nnonsense\r\n");
    reopen();
    begin_first(game);
    assert_int_equal(record_of(false)->value, value);
}

static void the_school_opens_at_the_next_lesson(void **state) {
    (void)state;
    disk_put(&on, STORAGE_SETTINGS, "lessons_passed = 3\n");
    reopen();
    go_to(game, "Flight school");
    assert_holds(app_status(game), "3.");
    tap(game, KEY_ENTER);
    assert_int_equal(play_of(game)->origin.builtin, 2);
}

static void flaws_are_told_in_turn_and_the_course_is_flown_all_the_same(void **state) {
    (void)state;
    static const char COURSE[] = "lander-challenge 1\nlimit 10\nsurvive 20\nceiling 3\n";
    static const char REPLAY[] = "lander-replay 1\nseed 0 0\n30 512 512 -\n";
    lander_error error;
    assert_true(app_open(game, "mine", COURSE, strlen(COURSE), &error));
    assert_int_equal(status_of(game).course->limit, 10 * HUNDREDTHS);
    assert_holds(notice_of(game), "mine:2: the course cannot be won");
    run_seconds(game, 8);
    assert_holds(notice_of(game), "mine:4: this line does nothing");
    assert_true(app_open(game, "zero", REPLAY, strlen(REPLAY), &error));
    assert_string_equal(app_status(game), "watching");
    assert_holds(notice_of(game), "zero: this seed gives no random numbers");
}

static void a_replays_bar_names_the_course_and_the_medal(void **state) {
    (void)state;
    begin_first(game);
    win(game, 0.6F);
    choose(game, "Watch the replay");
    assert_says(game, "The causeway: ace, ");
    assert_silent_on(game, "2001");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(a_replays_bar_names_the_course_and_the_medal),
        APP_TEST(flaws_are_told_in_turn_and_the_course_is_flown_all_the_same),
        APP_TEST(the_title_leads_to_the_first_challenge_and_its_silver_ghost),
        APP_TEST(only_a_better_run_replaces_the_record),
        APP_TEST(a_retry_is_at_once_and_leaves_nothing_to_continue),
        APP_TEST(rewinding_before_the_clock_starts_costs_nothing),
        APP_TEST(racing_ones_own_best_is_not_racing_a_friend),
        APP_TEST(a_race_against_a_friend_is_continued_against_them),
        APP_TEST(a_friends_run_earns_nothing_whatever_its_name),
        APP_TEST(a_record_follows_the_medals_of_ones_own_course),
        APP_TEST(the_setting_of_the_view_shows_or_says_why_not),
        APP_TEST(the_list_opens_at_the_daily_course_after_one),
        APP_TEST(high_scores_list_the_dailies_of_this_week),
        APP_TEST(a_daily_run_counts_for_the_day_on_which_it_was_begun),
        APP_TEST(a_retry_after_midnight_says_that_it_will_not_count),
        APP_TEST(a_win_on_a_full_disk_is_not_lost_without_a_question),
        APP_TEST(a_rewound_run_ranks_apart_and_earns_no_medal),
        APP_TEST(two_copies_keep_each_others_records),
        APP_TEST(a_streak_counts_the_days_won_on_the_day),
        APP_TEST(a_friends_run_is_raced_from_its_text_alone),
        APP_TEST(a_players_own_course_is_flown_and_its_words_stay_text),
        APP_TEST(an_edited_copy_shows_its_own_words_but_earns_the_games_medals),
        APP_TEST(a_state_loads_in_another_run_with_its_course_and_ghost),
        APP_TEST(a_damaged_line_of_records_costs_no_other),
        APP_TEST(the_school_opens_at_the_next_lesson),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
