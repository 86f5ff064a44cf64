// Two copies share a disk, and are played, rewound, saved, loaded, killed and starved of room in a
// random order. After each step, all that was once safely stored must still be there.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/snapshot/snapshot.h"
#include "base/crc.h"
#include "rig.h"

// The last three reach rare cases: a game ended at its start, a longer line that is only in memory,
// and a journal that two copies add to while the disk is full.
static const uint32_t SEEDS[] = {1, 2, 3, 4, 5, 6, 7, 31, 54, 150};

enum { ROUNDS = sizeof SEEDS / sizeof *SEEDS, STEPS = 150, SLOTS = 3, MOST = 256 };

// What a copy has made, and owes to the disk if it is given the time and the room.
typedef struct {
    int score_count;
    score_entry scores[MOST];
    int32_t lessons;
    control key; // of the one action that it rebinds
} achievements;

typedef struct {
    uint8_t bytes[SNAPSHOT_SIZE];
    uint32_t checksum;
    bool is_used, is_safe;
    int owner;
} slot;

typedef struct {
    disk on;
    uint32_t seed;
    app *copies[2];
    achievements owed[2], safe[2];
    slot slots[SLOTS];
    struct {
        uint32_t seed, ticks, crc;
        bool is_finished;
    } seen[MOST]; // each replay, by its place on the disk
    int loads, continues;
} trial;

static const action OWN_ACTION[2] = {ACTION_AIM, ACTION_RECENTRE};

static uint32_t roll(trial *run, uint32_t sides) {
    return next_random(&run->seed) % sides;
}

static bool is_playing(app *game) {
    return app_inspect(game).context.activities->current == ACTIVITY_PLAY;
}

static bool is_unfinished(app *game) {
    return is_playing(game) && !session_is_finished(session_of(game));
}

static void resume(app *game) {
    if (screen_of(game)->id == SCREEN_PAUSE)
        choose(game, "Resume");
}

static void begin_game(trial *run, app *game) {
    char speed[8];
    snprintf(speed, sizeof speed, "%u", (unsigned)(10 + roll(run, 41))); // so that no table fills
    app_override(game, "speed", speed);
    app_override(game, "assist", roll(run, 3) ? "full" : "off");
    (roll(run, 3) ? app_new_game : app_new_invasion)(game);
}

static void fly(trial *run, app *game) {
    static const control KEYS[] = {KEY_LETTER('W'), KEY_LETTER('A'), KEY_LETTER('D'), KEY_SPACE};
    control held = KEYS[roll(run, 4)];
    if (!is_unfinished(game))
        begin_game(run, game);
    resume(game);
    key(game, held, true);
    run_ticks(game, 1 + roll(run, 90));
    key(game, held, false);
    if (screen_of(game)->id == SCREEN_FLYING)
        tap(game, KEY_LETTER('Q'));
}

static void rewind_a_little(trial *run, app *game) {
    if (!is_playing(game))
        return;
    resume(game);
    key(game, KEY_LETTER('R'), true);
    run_ticks(game, 1 + roll(run, 20));
    key(game, KEY_LETTER('R'), false);
    app_advance(game, 1);
}

static void end_game(app *game) {
    if (!is_unfinished(game))
        return;
    app_handle(game, (app_event){.kind = APP_FOCUS_LOST});
    choose(game, "End game");
}

static void go_to_games(app *game) {
    run_seconds(game, screen_of(game)->id == SCREEN_OVER ? 1 : 0);
    app_handle(game, (app_event){.kind = APP_FOCUS_LOST});
    if (is_playing(game))
        choose(game, "Title");
    if (item_of(game, "Games"))
        go_to(game, "Games");
}

static void continue_any(trial *run, app *game) {
    go_to_games(game);
    if (screen_of(game)->id == SCREEN_GAMES) {
        for (uint32_t i = roll(run, 3); i > 0; i--)
            tap(game, KEY_DOWN);
        tap(game, KEY_ENTER);
    }
    if (screen_of(game)->id == SCREEN_GAME && item_of(game, "Continue"))
        choose(game, "Continue");
    assert_int_not_equal(screen_of(game)->id, SCREEN_DAMAGE);
    run->continues += is_playing(game);
    while (!is_playing(game) && screen_of(game)->id != SCREEN_TITLE)
        tap(game, KEY_ESCAPE);
}

static void save_state(trial *run, int who) {
    slot *saved = &run->slots[roll(run, SLOTS)];
    app *game = run->copies[who];
    if (!is_playing(game) || session_of(game)->keeping != KEEP_STORED)
        return;
    app_snapshot_save(game, saved->bytes);
    saved->checksum = checksum_of(game);
    saved->is_used = true;
    saved->is_safe = false;
    saved->owner = who;
}

static void load_state(trial *run, int who) {
    const slot *saved = &run->slots[roll(run, SLOTS)];
    app *game = run->copies[who];
    lander_error error;
    if (!saved->is_used || (!saved->is_safe && saved->owner != who))
        return;
    assert_true(app_snapshot_load(game, saved->bytes, sizeof saved->bytes, false, &error));
    assert_int_equal(checksum_of(game), saved->checksum);
    assert_int_equal(session_of(game)->keeping, KEEP_STORED);
    run->loads++;
}

static void change_settings(trial *run, int who) {
    settings_store *stored = (settings_store *)&store_of(run->copies[who])->settings;
    int number = (int)roll(run, BUILTIN_LESSONS);
    run->owed[who].key = KEY_1 + 5 * who + (control)roll(run, 5);
    run->owed[who].lessons |= 1 << number;
    settings_store_bind(stored, OWN_ACTION[who], run->owed[who].key);
    if (!run->on.is_full)
        run->safe[who].key = run->owed[who].key;
    settings_store_progress(stored, SETTING_LESSONS_PASSED, 1 << number);
}

static bool is_replay(const stored_file *file) {
    return strstr(file->name, STORAGE_REPLAYS) == file->name;
}

static game_replay replay_in(const stored_file *file) {
    game_replay replay = {0};
    assert_true(replay_read(&replay, file->bytes.bytes, file->bytes.size, &(fault){0}));
    return replay;
}

// The game in hand is on the disk if some replay has all of its inputs.
static bool holds_game(trial *run, save_point *saved) {
    bool is_held = false;
    for (int i = 0; i < run->on.file_count && !is_held; i++) {
        game_replay replay =
            is_replay(&run->on.files[i]) ? replay_in(&run->on.files[i]) : (game_replay){0};
        is_held = save_point_lies_in(saved, &replay);
        replay_free(&replay);
    }
    return is_held;
}

static void leave(trial *run, int who, bool is_killed) {
    app *game = run->copies[who];
    const play_session *playing = session_of(game);
    simulation_status status = status_of(game);
    bool is_doomed = status.lives <= 1 && status.phase != LANDER_PHASE_FLY;
    bool must_hold = !is_killed && !run->on.is_full && is_playing(game) &&
                     playing->is_worth_storing && playing->timeline.tick > 0 && !is_doomed;
    save_point saved = save_point_in_replay((game_replay *)&playing->timeline.replay,
                                            must_hold ? playing->timeline.tick : 0);
    (is_killed ? rig_kill : rig_close)(game);
    assert_true(!must_hold || holds_game(run, &saved));
    // What could not be written may go with it, or may have been written after all.
    run->safe[who].key =
        run->safe[who].key == run->owed[who].key ? run->safe[who].key : CONTROL_NONE;
    run->owed[who] = run->safe[who];
    for (int i = 0; i < SLOTS; i++)
        run->slots[i].is_used &= run->slots[i].is_safe || run->slots[i].owner != who;
    run->copies[who] = rig_open(&run->on, run->seed);
}

static void note_what_is_owed(trial *run, int who) {
    app *game = run->copies[who];
    achievements *owed = &run->owed[who];
    const play_session *playing = session_of(game);
    bool has_score = is_playing(game) && session_is_finished(playing) &&
                     playing->is_worth_storing && playing->timeline.tick > 0;
    if (has_score && owed->score_count < MOST)
        owed->scores[owed->score_count++] =
            (score_entry){score_table_of(&playing->timeline.replay), status_of(game).score,
                          .checksum = checksum_of(game)};
    if (!store_of(game)->io.has_failed) {
        run->safe[who] = *owed;
        for (int i = 0; i < SLOTS; i++)
            run->slots[i].is_safe |= run->slots[i].owner == who;
    }
}

// Its flight has just one place in its table, with that score or a better.
static bool has_its_place(const score_list *list, const own_games *own, const score_entry *score) {
    uint32_t flight = own_games_flight_ending_in(own, score->checksum);
    int places = 0;
    int first;
    for (int i = scores_table(list, score->table, &first); i-- > 0;) {
        const score_entry *entry = &list->entries[first + i];
        if (own_games_flight_ending_in(own, entry->checksum) == flight)
            places += entry->score >= score->score ? 1 : 2;
    }
    return flight != 0 && places == 1;
}

static void assert_achievements_stored(trial *run, int who) {
    static score_list list;
    static const buffer NONE;
    const achievements *safe = &run->safe[who];
    const buffer *text =
        disk_file(&run->on, STORAGE_SCORES) ? disk_file(&run->on, STORAGE_SCORES) : &NONE;
    assert_true(scores_read(&list, text->bytes, text->size, &(fault){0}));
    own_games own = {0};
    if (disk_file(&run->on, STORAGE_OWN_GAMES))
        own_games_read(&own, slice_of(disk_file(&run->on, STORAGE_OWN_GAMES)->bytes));
    for (int i = 0; i < safe->score_count; i++)
        assert_true(has_its_place(&list, &own, &safe->scores[i]));
    buffer_free(&own.entries);
    player_settings stored;
    text = disk_file(&run->on, STORAGE_SETTINGS) ? disk_file(&run->on, STORAGE_SETTINGS) : &NONE;
    settings_read(&stored, text->bytes, text->size, NULL, NULL);
    assert_int_equal(stored.value[SETTING_LESSONS_PASSED] & safe->lessons, safe->lessons);
    control key = stored.bound[OWN_ACTION[who]].controls[0];
    assert_true(safe->key == CONTROL_NONE || key == safe->key || key == run->owed[who].key);
}

static uint32_t furthest(const trial *run, uint32_t seed) {
    uint32_t ticks = 0;
    for (int i = 0; i < MOST; i++)
        if (run->seen[i].seed == seed && run->seen[i].ticks > ticks)
            ticks = run->seen[i].ticks;
    return ticks;
}

// No replay goes, changes its game, or changes once finished. And unless the player has rewound a
// game, none of it is lost: its furthest line of play only grows.
static void assert_replays_kept(trial *run, const bool *was_rewound) {
    for (int i = 0; i < run->on.file_count; i++) {
        const stored_file *file = &run->on.files[i];
        assert_true(file->name[0] && i < MOST);
        uint32_t crc = crc32_add(0, file->bytes.bytes, file->bytes.size);
        if (!is_replay(file) || crc == run->seen[i].crc)
            continue;
        game_replay replay = replay_in(file);
        uint32_t seed = replay.setup.seed.a;
        uint32_t before = furthest(run, seed);
        assert_true(!run->seen[i].is_finished &&
                    (run->seen[i].seed == 0 || run->seen[i].seed == seed));
        run->seen[i].seed = seed;
        run->seen[i].ticks = replay.ticks;
        run->seen[i].crc = crc;
        run->seen[i].is_finished = replay.is_finished;
        assert_true(furthest(run, seed) >= before || was_rewound[seed % 4093]);
        replay_free(&replay);
    }
}

static void take_step(trial *run, int who, bool *was_rewound) {
    app *game = run->copies[who];
    uint32_t dice = roll(run, 24);
    uint32_t seed = session_of(game)->timeline.replay.setup.seed.a;
    uint32_t tick = session_of(game)->timeline.tick;
    switch (dice) {
    case 0: begin_game(run, game); break;
    case 1: rewind_a_little(run, game); break;
    case 2: end_game(game); break;
    case 3: change_settings(run, who); break;
    case 4: run->on.is_full = true; break;
    case 5:
    case 6: run->on.is_full = false; break;
    case 7:
    case 8: continue_any(run, game); break;
    case 9:
    case 10: save_state(run, who); break;
    case 11:
    case 12:
    case 13: load_state(run, who); break;
    case 14:
    case 15: leave(run, who, dice == 14); break;
    default: fly(run, game); break;
    }
    // A state from the last second is how a front end rewinds.
    uint32_t undone = tick - session_of(run->copies[who])->timeline.tick;
    was_rewound[seed % 4093] |=
        dice == 1 || (dice >= 11 && dice <= 13 && undone > 0 && undone <= LANDER_MAX_SPEED);
}

static void assert_all_in_reach(trial *run) {
    run->on.is_full = false;
    for (int who = 0; who < 2; who++) {
        leave(run, who, false);
        assert_achievements_stored(run, who);
    }
    app *game = run->copies[0];
    go_to_games(game);
    assert_int_equal(menu_of(game)->count, disk_count_replays(&run->on) + 1);
    for (int i = 0; i < run->on.file_count; i++)
        if (is_replay(&run->on.files[i]))
            replay_run(&run->on.files[i].bytes);
}

static void nothing_is_ever_lost(void **state) {
    (void)state;
    static trial run;
    int loads = 0;
    int continues = 0;
    for (int i = 0; i < ROUNDS; i++) {
        uint32_t round = SEEDS[i];
        bool was_rewound[4093] = {false};
        memset(&run, 0, sizeof run);
        run.seed = round;
        for (int who = 0; who < 2; who++)
            run.copies[who] = rig_open(&run.on, 2 * round + (uint32_t)who);
        for (int step = 0; step < STEPS; step++) {
            int who = (int)roll(&run, 2);
            take_step(&run, who, was_rewound);
            note_what_is_owed(&run, who);
            assert_achievements_stored(&run, 0);
            assert_achievements_stored(&run, 1);
            assert_replays_kept(&run, was_rewound);
        }
        assert_all_in_reach(&run);
        loads += run.loads;
        continues += run.continues;
        rig_close(run.copies[0]);
        rig_close(run.copies[1]);
        disk_free(&run.on);
    }
    assert_true(loads > 5 * ROUNDS && continues > 3 * ROUNDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(nothing_is_ever_lost)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
