#include "store/catalogue.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/challenge_text.h"
#include "formats/replay_text.h"
#include "store/stored_game.h"

enum { LOOKS_AT_FIRST = 50, LOOKS_EACH_FRAME = 200 };
enum { BUSY_PATIENCE = 2000000 };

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

const char *catalogue_text(const catalogue *games, size_t offset) {
    return offset < games->names.size ? games->names.bytes + offset : "";
}

int catalogue_length(const catalogue *games) {
    return (int)(games->order.size / sizeof(void *));
}

const game_entry *catalogue_listed(const catalogue *games, int position) {
    return ((const game_entry *const *)games->order.bytes)[position];
}

void catalogue_date(const catalogue *games, const game_entry *entry, char date[DATE_SIZE]) {
    if (entry->count > 0)
        snprintf(date, DATE_SIZE, "%.10s", strchr(catalogue_name(games, entry), '-') + 1);
    else
        io_date_of(games->io, entry->modified / 1000, date);
}

static int descending(int64_t a, int64_t b) {
    return (a < b) - (a > b);
}

static int by_count(const void *a, const void *b) {
    return descending(((const game_entry *)a)->count, ((const game_entry *)b)->count);
}

static int as_listed(const void *first, const void *second) {
    const game_entry *a = *(const game_entry *const *)first;
    const game_entry *b = *(const game_entry *const *)second;
    int order = descending(a->state == GAME_UNFINISHED, b->state == GAME_UNFINISHED);
    if (order == 0 && (a->state == GAME_UNFINISHED || a->count == b->count))
        order = descending(a->modified, b->modified);
    return order != 0 ? order : (a > b) - (a < b);
}

static bool is_free_to_continue(const catalogue *games, const game_entry *entry) {
    stored_path path = replay_path(catalogue_name(games, entry));
    if (entry->count == 0 || !io_claim(games->io, path.text, false))
        return false;
    io_release(games->io, path.text);
    return true;
}

static void put_in_order(catalogue *games) {
    buffer_cut(&games->order, 0);
    for (int i = 0; i < entry_count(games); i++) {
        const void *entry = entry_at(games, i);
        if (entry_at(games, i)->state != GAME_GONE && entry_at(games, i)->state != GAME_UNSEEN)
            buffer_add(&games->order, &entry, sizeof entry);
    }
    if (catalogue_length(games) > 0)
        qsort(games->order.bytes, (size_t)catalogue_length(games), sizeof(void *), as_listed);
    games->latest = NO_GAME;
    games->patience = 0;
    for (int i = 0; i < catalogue_length(games) && games->latest == NO_GAME; i++) {
        const game_entry *entry = catalogue_listed(games, i);
        if (entry->state == GAME_UNFINISHED && is_free_to_continue(games, entry))
            games->latest = catalogue_index(games, entry);
        else if (entry->state == GAME_UNFINISHED && entry->count > 0)
            games->patience = BUSY_PATIENCE;
    }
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

static void look_at(catalogue *games, game_entry *entry) {
    storage_glimpse glimpse;
    switch (io_glimpse(games->io, replay_path(catalogue_name(games, entry)).text, &glimpse)) {
    case STORAGE_PENDING: break;
    case STORAGE_MISSING: entry->state = GAME_GONE; break;
    case STORAGE_OK:
        entry->state = state_from(&glimpse);
        entry->modified = glimpse.modified;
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
    buffer_free(&games->own.entries);
    games->own.has_legacy = games->has_read_own = false;
    replay_free(&games->replay);
    games->unseen_from = 0;
    games->latest = games->running = NO_GAME;
}

// The game that could be continued is looked at first, however old, so that it never goes missing.
void catalogue_refresh(catalogue *games) {
    char latest[FILE_NAME_SIZE] = "";
    if (games->latest != NO_GAME && entry_count(games) > 0)
        snprintf(latest, sizeof latest, "%s",
                 catalogue_name(games, entry_at(games, games->latest)));
    catalogue_free(games);
    io_list_replays(games->io, add_entry, games);
    if (entry_count(games) > 0)
        qsort(games->entries.bytes, (size_t)entry_count(games), sizeof(game_entry), by_count);
    for (int i = LOOKS_AT_FIRST; i < entry_count(games); i++)
        if (strcmp(catalogue_name(games, entry_at(games, i)), latest) == 0)
            look_at(games, entry_at(games, i));
    look_at_next(games, LOOKS_AT_FIRST);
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

static size_t keep_text(catalogue *games, const char *text) {
    size_t offset = games->names.size;
    buffer_add(&games->names, text, strlen(text) + 1);
    return offset;
}

static void describe(catalogue *games, game_entry *entry) {
    simulation_status end = simulation_status_of(&games->verifier.now);
    const char *title = games->replay.is_1987 ? "1987" : "Free flight";
    char result[2 * VALUE_SIZE];
    snprintf(result, sizeof result, "score %d", (int)end.score);
    if (end.invasion) {
        title = setup_is_daily_run(games->replay.setup) ? "Daily run" : "Invasion";
        snprintf(result, sizeof result, "wave %d, score %d", (int)end.invasion->wave,
                 (int)end.score);
    }
    if (end.course) {
        title = end.course->name[0] ? end.course->name : "A challenge";
        snprintf(result, sizeof result, "%d of %d", (int)end.progress->step,
                 (int)end.course->step_count);
    }
    if (end.course && end.progress->outcome == OUTCOME_WON) {
        const char *prize =
            medal_name(challenge_award(end.course, end.progress, games->replay.terms));
        char value[VALUE_SIZE];
        challenge_write_result(value, end.course, end.progress);
        snprintf(result, sizeof result, "%s %s", prize ? prize : "won", value);
    }
    entry->is_challenge = end.course;
    entry->title = keep_text(games, title);
    entry->result = keep_text(games, result);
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
    return ticks;
}

void catalogue_run_listed(catalogue *games, int first, int count) {
    int ticks = TICKS_EACH_FRAME;
    for (int i = first; i < first + count && i < catalogue_length(games) && ticks > 0; i++) {
        int index = catalogue_index(games, catalogue_listed(games, i));
        game_entry *entry = entry_at(games, index);
        if (!entry->is_run && games->running != index)
            begin_running(games, entry);
        if (games->running == index)
            ticks = run_on(games, entry, ticks);
        else if (!entry->is_run)
            return;
    }
}

void catalogue_select(catalogue *games, int index) {
    if (index >= 0 && index < entry_count(games))
        snprintf(games->selected, sizeof games->selected, "%s",
                 catalogue_name(games, entry_at(games, index)));
}

int catalogue_selected_position(const catalogue *games) {
    for (int i = 0; i < catalogue_length(games); i++)
        if (strcmp(catalogue_name(games, catalogue_listed(games, i)), games->selected) == 0)
            return i;
    return NO_GAME;
}

void catalogue_delete_selected(catalogue *games) {
    int position = catalogue_selected_position(games);
    stored_path path = replay_path(games->selected);
    if (position == NO_GAME)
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
    entry_at(games, catalogue_index(games, catalogue_listed(games, position)))->state = GAME_GONE;
    put_in_order(games);
}
