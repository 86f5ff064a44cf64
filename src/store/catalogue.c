#include "store/catalogue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "formats/challenge_text.h"
#include "formats/replay_text.h"
#include "modes/challenge/daily.h"
#include "store/stored_game.h"

enum { LOOKS_AT_FIRST = 50, LOOKS_EACH_FRAME = 200 };
enum { BUSY_PATIENCE = 2000000 };

// What it costs to read a game and set up its world, in ticks.
enum { TICKS_TO_BEGIN = TICKS_EACH_FRAME / 3 };

static int entry_count(const catalogue *games) {
    return (int)(games->entries.size / sizeof(game_entry));
}

static game_entry *entry_at(const catalogue *games, int index) {
    return (game_entry *)games->entries.bytes + index;
}

int catalogue_index(const catalogue *games, const game_entry *entry) {
    return (int)(entry - entry_at(games, 0));
}

const char *catalogue_name(const catalogue *games, const game_entry *entry) {
    return games->names.bytes + entry->name;
}

const game_entry *catalogue_entry(const catalogue *games, int index) {
    return within(index, entry_count(games)) ? entry_at(games, index) : NULL;
}

int catalogue_length(const catalogue *games) {
    return (int)(games->order.size / sizeof(void *));
}

const game_entry *catalogue_listed(const catalogue *games, int position) {
    return ((const game_entry *const *)games->order.bytes)[position];
}

int catalogue_row_count(const catalogue *games) {
    return (int)(games->rows.size / sizeof(game_row));
}

game_row catalogue_row(const catalogue *games, int row) {
    return ((const game_row *)games->rows.bytes)[row];
}

uint32_t catalogue_fold(const catalogue *games, const game_entry *entry) {
    return catalogue_index(games, entry) == games->latest ? 0 : entry->abandoned;
}

static int index_of(const catalogue *games, const char *name) {
    for (int i = 0; i < catalogue_length(games); i++)
        if (strcmp(catalogue_name(games, catalogue_listed(games, i)), name) == 0)
            return catalogue_index(games, catalogue_listed(games, i));
    return NO_GAME;
}

int catalogue_row_of(const catalogue *games, const char *name) {
    const game_entry *entry = catalogue_entry(games, index_of(games, name));
    uint32_t fold = entry ? catalogue_fold(games, entry) : 0;
    for (int row = 0; row < catalogue_row_count(games); row++) {
        const game_entry *shown = catalogue_row(games, row).entry;
        if (shown == entry || (fold && catalogue_fold(games, shown) == fold))
            return row;
    }
    return NO_GAME;
}

// A finished game whose file is of another day than its name has been copied, and its hour is lost.
void catalogue_time(const catalogue *games, const game_entry *entry, char out[GAME_TIME_SIZE]) {
    const char *named = entry->count > 0 ? strchr(catalogue_name(games, entry), '-') + 1 : NULL;
    int64_t seconds = entry->modified / 1000;
    int minute = io_minute_of(games->io, seconds);
    char date[DATE_SIZE];
    char today[DATE_SIZE];
    io_date_of(games->io, seconds, date);
    io_today(games->io, today);
    if (named && entry->state != GAME_UNFINISHED && strncmp(named, date, DATE_SIZE - 1) != 0)
        snprintf(out, GAME_TIME_SIZE, "%.10s", named);
    else
        utf8_print(out, GAME_TIME_SIZE, "%s %02d:%02d", strcmp(date, today) == 0 ? "today" : date,
                   minute / 60, minute % 60);
}

static int descending(int64_t a, int64_t b) {
    return (a < b) - (a > b);
}

static int by_count(const void *a, const void *b) {
    return descending(((const game_entry *)a)->count, ((const game_entry *)b)->count);
}

// Those that wait come first, by when they were last played, and then the rest from the newest.
static int compare_games(const void *first, const void *second, bool do_races_wait) {
    const game_entry *a = *(const game_entry *const *)first;
    const game_entry *b = *(const game_entry *const *)second;
    bool a_waits = a->state == GAME_UNFINISHED && (do_races_wait || !a->is_challenge);
    bool b_waits = b->state == GAME_UNFINISHED && (do_races_wait || !b->is_challenge);
    int order = descending(a_waits, b_waits);
    if (order == 0 && (a_waits || a->count == b->count))
        order = descending(a->modified, b->modified);
    return order != 0 ? order : (a > b) - (a < b);
}

static int as_continued(const void *first, const void *second) {
    return compare_games(first, second, true);
}

static int as_listed(const void *first, const void *second) {
    return compare_games(first, second, false);
}

static void sort_games(catalogue *games, int (*compare)(const void *, const void *)) {
    if (catalogue_length(games) > 0)
        qsort(games->order.bytes, (size_t)catalogue_length(games), sizeof(void *), compare);
}

static bool is_free_to_continue(const catalogue *games, const game_entry *entry) {
    stored_path path = replay_path(catalogue_name(games, entry));
    if (entry->count == 0 || !io_claim(games->io, path.text, false))
        return false;
    io_release(games->io, path.text);
    return true;
}

static void fold_rows(catalogue *games) {
    struct fold {
        uint32_t course;
        int row;
    };
    buffer folds = {0};
    buffer_cut(&games->rows, 0);
    for (int i = 0; i < catalogue_length(games) && !games->rows.failed; i++) {
        game_row row = {catalogue_listed(games, i), 1};
        struct fold own = {catalogue_fold(games, row.entry), catalogue_row_count(games)};
        const struct fold *known = (const struct fold *)folds.bytes;
        size_t left = own.course ? folds.size / sizeof own : 0;
        while (left > 0 && known[left - 1].course != own.course)
            left--;
        if (left > 0) {
            ((game_row *)games->rows.bytes)[known[left - 1].row].count++;
            continue;
        }
        buffer_add(&games->rows, &row, sizeof row);
        if (own.course)
            buffer_add(&folds, &own, sizeof own);
    }
    buffer_free(&folds);
}

static void find_latest(catalogue *games) {
    games->latest = games->latest_invasion[0] = games->latest_invasion[1] = NO_GAME;
    games->patience = 0;
    for (int i = 0; i < catalogue_length(games); i++) {
        const game_entry *entry = catalogue_listed(games, i);
        bool is_first = games->latest == NO_GAME;
        int *latest_invasion = &games->latest_invasion[entry->seats > 1];
        bool is_first_invasion = entry->is_invasion && *latest_invasion == NO_GAME;
        if (entry->state != GAME_UNFINISHED || (!is_first && !is_first_invasion))
            continue;
        if (!is_free_to_continue(games, entry)) {
            games->patience = is_first && entry->count > 0 ? BUSY_PATIENCE : games->patience;
            continue;
        }
        if (is_first)
            games->latest = catalogue_index(games, entry);
        if (is_first_invasion)
            *latest_invasion = catalogue_index(games, entry);
    }
}

static void put_in_order(catalogue *games) {
    buffer_cut(&games->order, 0);
    for (int i = 0; i < entry_count(games); i++) {
        const void *entry = entry_at(games, i);
        if (entry_at(games, i)->state != GAME_GONE && entry_at(games, i)->state != GAME_UNSEEN)
            buffer_add(&games->order, &entry, sizeof entry);
    }
    sort_games(games, as_continued);
    find_latest(games);
    sort_games(games, as_listed);
    fold_rows(games);
}

static game_state state_from(const storage_glimpse *glimpse) {
    lander_replay_reader reader;
    lander_error error;
    lander_replay_begin(&reader, (lander_replay_sink){0});
    if (!lander_replay_feed(&reader, glimpse->head, glimpse->size, &error) &&
        replay_reader_cause(&reader) == CAUSE_NEWER)
        return GAME_NEWER;
    for (slice rest = {glimpse->tail, glimpse->size}; rest.size > 0;)
        if (stored_line_is_result(slice_take_line(&rest)))
            return GAME_FINISHED;
    return glimpse->size > 0 ? GAME_UNFINISHED : GAME_UNREADABLE;
}

static void name_game(game_entry *entry, slice course, bool is_1987) {
    const char *plain = entry->is_invasion    ? (entry->seats > 1 ? "Invasion for two" : "Invasion")
                        : entry->is_challenge ? "Unnamed course"
                        : is_1987             ? "The original"
                                              : "Free flight";
    slice title = course.size > 0 && utf8_is_printable(course) ? course : slice_of(plain);
    utf8_print(entry->title, sizeof entry->title, "%.*s", (int)title.size, title.start);
}

// The title must say what Continue would take, without the time that a long game takes to read.
static void read_head(game_entry *entry, const storage_glimpse *glimpse) {
    slice head = {glimpse->head, glimpse->size};
    slice course = slice_of("");
    while (head.size > 0 && head.start[head.size - 1] != '\n')
        head.size--;
    for (slice rest = head; rest.size > 0;) {
        slice line = slice_take_line(&rest);
        slice keyword = slice_take_field(&line);
        slice word = slice_take_field(&line);
        if (slice_match(keyword, "mode")) {
            entry->is_challenge = slice_match(word, "challenge");
            entry->is_invasion = slice_match(word, "invasion");
        }
        if (slice_match(keyword, "seats"))
            entry->seats = slice_match(word, "2") ? 2 : 1;
        if (slice_match(keyword, "challenge") && slice_match(word, "name"))
            course = slice_trim(line);
    }
    name_game(entry, course, replay_states_1987(head, (lander_random){0}, (play_terms){0}));
}

static void look_at(catalogue *games, game_entry *entry) {
    storage_glimpse glimpse;
    switch (io_glimpse(games->io, replay_path(catalogue_name(games, entry)).text, &glimpse)) {
    case STORAGE_PENDING: break;
    case STORAGE_MISSING: entry->state = GAME_GONE; break;
    case STORAGE_OK:
        if (!entry->is_run || entry->modified != glimpse.modified) {
            *entry = (game_entry){entry->name, entry->count, .modified = glimpse.modified};
            read_head(entry, &glimpse);
        }
        entry->state = state_from(&glimpse);
        break;
    default: entry->state = GAME_UNREADABLE; break;
    }
}

static void look_at_next(catalogue *games, int count) {
    int first = games->unseen_from;
    for (int i = first; i < entry_count(games) && i - first < count; i++) {
        if (entry_at(games, i)->state == GAME_UNSEEN)
            look_at(games, entry_at(games, i));
        if (i == games->unseen_from && entry_at(games, i)->state != GAME_UNSEEN)
            games->unseen_from++;
    }
    if (first < entry_count(games))
        put_in_order(games);
}

void catalogue_await_busy(catalogue *games, uint32_t microseconds) {
    if (games->patience > microseconds)
        games->patience -= microseconds;
    else if (games->patience > 0)
        catalogue_refresh(games);
}

void catalogue_look_further(catalogue *games) {
    look_at_next(games, LOOKS_EACH_FRAME);
}

void catalogue_look_at_all(catalogue *games) {
    look_at_next(games, entry_count(games));
}

static void add_entry(void *user, const char *path) {
    catalogue *games = user;
    const char *name = path + strlen(STORAGE_REPLAYS);
    game_entry entry = {.name = games->names.size, .count = game_name_count(name)};
    buffer_add(&games->names, name, strlen(name) + 1);
    if (!games->names.failed && strlen(name) < FILE_NAME_SIZE)
        buffer_add(&games->entries, &entry, sizeof entry);
}

void catalogue_free(catalogue *games) {
    buffer_free(&games->names);
    buffer_free(&games->entries);
    buffer_free(&games->order);
    buffer_free(&games->rows);
    buffer_free(&games->own.entries);
    games->own.has_legacy = games->has_read_own = false;
    replay_free(&games->replay);
    games->unseen_from = 0;
    games->latest = games->running = NO_GAME;
    games->latest_invasion[0] = games->latest_invasion[1] = NO_GAME;
}

// What running the player's own games has shown is kept, until a look finds that a file has
// changed. Both lists are in the order of their counts.
static void recall_runs(catalogue *games, const buffer *names, const buffer *entries) {
    const game_entry *former = (const game_entry *)entries->bytes;
    int count = (int)(entries->size / sizeof *former);
    for (int i = 0, old = 0; i < entry_count(games) && count > 0; i++) {
        game_entry *entry = entry_at(games, i);
        while (old + 1 < count && former[old].count > entry->count)
            old++;
        game_entry known = former[old];
        if (!known.is_run || !known.is_own || known.is_damaged ||
            strcmp(names->bytes + known.name, catalogue_name(games, entry)) != 0)
            continue;
        known.name = entry->name;
        known.state = GAME_UNSEEN;
        *entry = known;
    }
}

// The game that could be continued is looked at first, however old, so that it never goes missing.
void catalogue_refresh(catalogue *games) {
    buffer names = games->names;
    buffer entries = games->entries;
    const game_entry *latest = catalogue_entry(games, games->latest);
    const char *latest_name = latest ? catalogue_name(games, latest) : "";
    games->names = games->entries = (buffer){0};
    catalogue_free(games);
    io_list_replays(games->io, add_entry, games);
    if (entry_count(games) > 0)
        qsort(games->entries.bytes, (size_t)entry_count(games), sizeof(game_entry), by_count);
    recall_runs(games, &names, &entries);
    for (int i = LOOKS_AT_FIRST; i < entry_count(games); i++)
        if (strcmp(catalogue_name(games, entry_at(games, i)), latest_name) == 0)
            look_at(games, entry_at(games, i));
    look_at_next(games, LOOKS_AT_FIRST);
    buffer_free(&names);
    buffer_free(&entries);
}

static void begin_running(catalogue *games, game_entry *entry) {
    stored_game game = {0};
    fault why;
    bool is_sound = stored_game_load(&game, games->io, catalogue_name(games, entry), &why);
    if (is_sound || (why.cause == CAUSE_MALFORMED && game.replay.ticks > 0)) {
        replay_free(&games->replay);
        games->replay = replay_take(&game.replay);
        games->running = catalogue_index(games, entry);
        entry->is_damaged = !is_sound;
        if (!games->has_read_own)
            games->has_read_own = own_games_load(&games->own, games->io);
        entry->is_own =
            own_games_include(&games->own, game.notes.flight, catalogue_name(games, entry));
        verifier_begin(&games->verifier, &games->replay);
    } else if (why.cause != CAUSE_PENDING) {
        entry->state = why.cause == CAUSE_NEWER ? GAME_NEWER : GAME_UNREADABLE;
        entry->is_run = true;
        put_in_order(games);
    }
    stored_game_free(&game);
}

static void describe_course(game_entry *entry, const simulation_status *end,
                            const game_replay *replay) {
    if (!challenge_is_daily(end->course, &(int32_t){0}))
        entry->course = challenge_identity(end->course);
    if (end->outcome != LANDER_WON) {
        snprintf(entry->result, sizeof entry->result, "%d of %d", (int)end->progress->step,
                 (int)end->course->step_count);
        if (entry->is_own && !entry->is_damaged)
            entry->abandoned = record_identity(end->course, replay->setup.seats);
        return;
    }
    char value[VALUE_SIZE];
    entry->prize = challenge_award(end->course, end->progress, replay->terms);
    challenge_write_result(value, end->course, end->progress);
    utf8_print(entry->result, sizeof entry->result, "%s %s",
               entry->prize != MEDAL_NONE ? medal_name(entry->prize) : "won", value);
}

static void describe(catalogue *games, game_entry *entry) {
    simulation_status end = simulation_status_of(&games->verifier.now);
    entry->is_challenge = end.course;
    entry->is_invasion = end.invasion;
    entry->ship = games->replay.setup.ship;
    entry->seats = games->replay.setup.seats;
    name_game(entry, slice_of(end.course ? end.course->name : ""), games->replay.is_1987);
    if (end.invasion && setup_is_daily_run(games->replay.setup))
        snprintf(entry->title, sizeof entry->title, "Invasion's daily run");
    if (end.course)
        describe_course(entry, &end, &games->replay);
    else if (end.invasion)
        snprintf(entry->result, sizeof entry->result, "wave %d, score %d", (int)end.invasion->wave,
                 (int)end.score);
    else
        snprintf(entry->result, sizeof entry->result, "score %d", (int)end.score);
}

// Returns the ticks that it has not used.
static int run_on(catalogue *games, game_entry *entry, int ticks) {
    const game_replay *replay = &games->replay;
    while (ticks > 0 && verifier_step(&games->verifier, replay))
        ticks--;
    if (ticks == 0)
        return 0;
    entry->is_run = true;
    entry->is_damaged |= games->verifier.differs;
    describe(games, entry);
    entry->seconds = (int32_t)replay->ticks / replay->terms.speed;
    entry->sound_seconds = (int32_t)games->verifier.good_until / replay->terms.speed;
    entry->assist = replay->terms.assist;
    games->running = NO_GAME;
    if (entry->abandoned)
        fold_rows(games);
    return ticks;
}

// Likewise. One that is still on its way uses them all.
static int run(catalogue *games, int index, int ticks) {
    game_entry *entry = entry_at(games, index);
    if (entry->is_run)
        return ticks;
    if (games->running != index) {
        begin_running(games, entry);
        ticks = max32(ticks - TICKS_TO_BEGIN, 0);
    }
    if (games->running == index)
        return run_on(games, entry, ticks);
    return entry->is_run ? ticks : 0;
}

void catalogue_run_one(catalogue *games, int index) {
    if (within(index, entry_count(games)))
        run(games, index, TICKS_EACH_FRAME);
}

void catalogue_run_latest_invasions(catalogue *games) {
    int ticks = TICKS_EACH_FRAME;
    for (int i = 0; i < MAX_SEATS && ticks > 0; i++)
        if (games->latest_invasion[i] != NO_GAME)
            ticks = run(games, games->latest_invasion[i], ticks);
}

void catalogue_run_rows(catalogue *games, int first, int count) {
    int ticks = TICKS_EACH_FRAME;
    for (int i = first; i < first + count && i < catalogue_row_count(games) && ticks > 0; i++)
        ticks = run(games, catalogue_index(games, catalogue_row(games, i).entry), ticks);
    for (int i = 0; i < catalogue_length(games) && ticks > 0; i++) {
        const game_entry *entry = catalogue_listed(games, i);
        if (entry->is_challenge)
            ticks = run(games, catalogue_index(games, entry), ticks);
    }
}

void catalogue_select(catalogue *games, int index) {
    if (index >= 0 && index < entry_count(games))
        snprintf(games->selected, sizeof games->selected, "%s",
                 catalogue_name(games, entry_at(games, index)));
}

int catalogue_selected(const catalogue *games) {
    return index_of(games, games->selected);
}

void catalogue_delete_selected(catalogue *games) {
    int index = catalogue_selected(games);
    stored_path path = replay_path(games->selected);
    if (index == NO_GAME)
        return;
    if (!io_claim(games->io, path.text, false)) {
        notices_remark(games->io->notices,
                       "That game is open in another window or tab, so it stays.");
        return;
    }
    game_count_raise(games->io, game_name_count(games->selected));
    bool is_gone = io_remove(games->io, path.text);
    io_release(games->io, path.text);
    if (!is_gone) {
        notices_refuse(games->io->notices, games->selected,
                       &(lander_error){0, "cannot be deleted"});
        return;
    }
    entry_at(games, index)->state = GAME_GONE;
    put_in_order(games);
}
