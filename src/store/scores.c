#include "store/scores.h"

#include <stdio.h>
#include <string.h>

#include "maths/fixed.h"
#include "modes/setup.h"
#include "store/stored_game.h"

enum { SCORES_VERSION = 3 };

// A challenge has no table of its own, and shows that of free flight.
score_table score_table_of(const game_replay *replay) {
    game_setup setup = replay->setup;
    return (score_table){setup.course ? setup_original(setup_start(setup)) : setup, replay->terms};
}

static bool starts_late(game_setup setup) {
    return setup.invasion.island > 0;
}

static int invasion_key(game_setup setup) {
    int start = setup_is_daily_run(setup) ? INVASION_STARTS - 1
                                          : 2 * (int)setup.invasion.difficulty + starts_late(setup);
    return (setup.rules > 1 ? setup.seats : 0) * INVASION_STARTS + start;
}

static int table_key(score_table table) {
    int game = table.setup.mode == MODE_INVASION ? 1 + invasion_key(table.setup) : 0;
    int assist = game * ASSIST_LEVELS + (int)table.terms.assist;
    return (assist * (LANDER_MAX_SPEED + 1) + table.terms.speed) * 2 + table.terms.rewound;
}

static int count_before(const score_list *list, int key) {
    int low = 0;
    for (int high = list->count; low < high;) {
        int middle = (low + high) / 2;
        if (table_key(list->entries[middle].table) < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int scores_table(const score_list *list, score_table table, int *first) {
    *first = count_before(list, table_key(table));
    return count_before(list, table_key(table) + 1) - *first;
}

int scores_add(score_list *list, const score_entry *entry) {
    int first;
    int length = scores_table(list, entry->table, &first);
    score_entry *table = &list->entries[first];
    int place = 0;
    for (; place < length && table[place].score >= entry->score; place++)
        if (table[place].score == entry->score && table[place].checksum == entry->checksum)
            return place + 1;
    if (place == TABLE_LENGTH)
        return 0;
    // In a full table the last entry drops out, and the later tables stay where they are.
    int moved = length == TABLE_LENGTH ? length - 1 - place : list->count++ - first - place;
    memmove(&table[place + 1], &table[place], (size_t)moved * sizeof *table);
    table[place] = *entry;
    return place + 1;
}

static void scores_remove(score_list *list, int index) {
    list->count--;
    memmove(&list->entries[index], &list->entries[index + 1],
            (size_t)(list->count - index) * sizeof *list->entries);
}

bool scores_name_replay(const score_list *list, const char *name) {
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->entries[i].replay, name) == 0)
            return true;
    return false;
}

int32_t scores_best_on_any_terms(const score_list *list, score_table table) {
    int32_t best = INT32_MIN;
    for (const score_entry *entry = list->entries; entry < list->entries + list->count; entry++)
        if (entry->table.setup.mode == table.setup.mode &&
            entry->table.setup.ship == table.setup.ship && entry->score > best)
            best = entry->score;
    return best;
}

// A line of version 2 ends with the wave.
static bool read_invasion(slice line, score_entry *entry) {
    difficulty_level difficulty = DIFFICULTY_NORMAL;
    bool is_late = false;
    bool is_daily = false;
    int32_t rules = 1;
    int32_t seats = 1;
    bool is_sound = slice_match(slice_take_field(&line), "invasion") &&
                    difficulty_named(slice_take_field(&line), &difficulty) &&
                    table_take_flag(&line, &is_late) &&
                    table_take_number(&line, 1, LAST_WAVE, &entry->wave);
    if (is_sound && slice_trim(line).size > 0)
        is_sound = table_take_number(&line, 1, INVASION_RULES, &rules) &&
                   table_take_number(&line, 1, rules > 1 ? MAX_SEATS : 1, &seats) &&
                   table_take_flag(&line, &is_daily);
    game_setup setup =
        is_daily ? setup_daily_run(0) : setup_invasion((lander_random){0}, difficulty, is_late);
    setup.seats = seats;
    entry->table.setup = setup_with_rules(setup, rules);
    return is_sound && slice_trim(line).size == 0;
}

static const char *read_entry(slice line, void *list) {
    score_entry entry = {0};
    if (!assist_named(slice_take_field(&line), &entry.table.terms.assist))
        return "assist";
    if (!table_take_number(&line, LANDER_MIN_SPEED, LANDER_MAX_SPEED, &entry.table.terms.speed))
        return "speed";
    if (!table_take_number(&line, INT32_MIN, INT32_MAX, &entry.score))
        return "score";
    if (!table_take_flag(&line, &entry.table.terms.rewound))
        return "rewound mark";
    if (!table_take_name(&line, entry.date, sizeof entry.date))
        return "date";
    if (!table_take_word(&line, &entry.checksum))
        return "checksum";
    if (!table_take_name(&line, entry.replay, sizeof entry.replay))
        return "replay name";
    if (slice_trim(line).size > 0 && !read_invasion(line, &entry))
        return "game";
    scores_add(list, &entry);
    return NULL;
}

bool scores_read(score_list *list, const char *text, size_t size, fault *why) {
    list->count = 0;
    return table_read(slice_of_file(text, size), "lander-scores", SCORES_VERSION, read_entry, list,
                      why);
}

void scores_write(const score_list *list, buffer *out) {
    buffer_print(out,
                 "lander-scores %d\n# assist\tspeed\tscore\trewound\tdate\tchecksum\treplay\tgame\t"
                 "difficulty\tlate start\twave\trules\tseats\tdaily\n",
                 SCORES_VERSION);
    for (int i = 0; i < list->count; i++) {
        const score_entry *entry = &list->entries[i];
        const score_table *table = &entry->table;
        buffer_print(out, "%s\t%d\t%d\t%s\t%s\t%08x\t%s", lander_assist_name(table->terms.assist),
                     (int)table->terms.speed, (int)entry->score,
                     table->terms.rewound ? "yes" : "no", entry->date, (unsigned)entry->checksum,
                     entry->replay);
        if (table->setup.mode == MODE_INVASION)
            buffer_print(out, "\tinvasion\t%s\t%s\t%d\t%d\t%d\t%s",
                         difficulty_name(table->setup.invasion.difficulty),
                         starts_late(table->setup) ? "yes" : "no", (int)entry->wave,
                         (int)table->setup.rules, (int)table->setup.seats,
                         setup_is_daily_run(table->setup) ? "yes" : "no");
        buffer_print(out, "\n");
    }
}

// The high scores and their file, which is read again before each change.

// A flight has one place in a table, which its best ending takes.
static void enter(score_list *list, const score_entry *entry, const own_games *own) {
    uint32_t flight = own_games_flight_ending_in(own, entry->checksum);
    int first;
    for (int place = scores_table(list, entry->table, &first); flight && place-- > 0;) {
        const score_entry *other = &list->entries[first + place];
        if (own_games_flight_ending_in(own, other->checksum) != flight)
            continue;
        if (other->score >= entry->score)
            return;
        scores_remove(list, first + place);
    }
    scores_add(list, entry);
}

static void add_unsaved(score_store *store) {
    const score_entry *entries = (const score_entry *)store->unsaved.bytes;
    own_games own = {0};
    if (store->unsaved.size > 0)
        own_games_load(&own, store->io);
    for (size_t i = 0; i < store->unsaved.size / sizeof *entries; i++)
        enter(&store->list, &entries[i], &own);
    buffer_free(&own.entries);
}

// Returns whether the list now holds all that is stored, and so may be written back.
static bool read_list(score_store *store) {
    buffer text = {0};
    fault why;
    bool is_read =
        io_read_small(store->io, STORAGE_SCORES, MAX_SCORES_FILE, &text, &store->has_told);
    bool is_sound = scores_read(&store->list, text.bytes, text.size, &why);
    buffer_free(&text);
    if (!is_read || is_sound)
        return is_read;
    if (!io_clear_way(store->io, STORAGE_SCORES, &why, &store->has_told))
        return false;
    // What could be read of a damaged file is owed to the new one.
    buffer_add(&store->unsaved, store->list.entries,
               (size_t)store->list.count * sizeof(score_entry));
    return true;
}

bool score_store_sync(score_store *store) {
    bool is_claimed = io_claim(store->io, STORAGE_SCORES, true);
    bool is_whole = is_claimed && read_list(store);
    add_unsaved(store);
    if (is_whole && store->unsaved.size > 0) {
        buffer text = {0};
        scores_write(&store->list, &text);
        if (io_replace(store->io, STORAGE_SCORES, &text))
            buffer_free(&store->unsaved);
        buffer_free(&text);
    }
    if (is_claimed)
        io_release(store->io, STORAGE_SCORES);
    return is_whole;
}

void score_store_merge(score_store *store, const score_entry *entries, int count) {
    buffer_add(&store->unsaved, entries, (size_t)count * sizeof *entries);
    score_store_sync(store);
}

int score_store_add(score_store *store, score_entry entry, uint32_t flight) {
    own_games_add(store->io, &(own_game){flight, entry.checksum, ""}, 1);
    io_today(store->io, entry.date);
    score_store_merge(store, &entry, 1);
    int first;
    int place = scores_table(&store->list, entry.table, &first);
    while (place > 0 && store->list.entries[first + place - 1].checksum != entry.checksum)
        place--;
    return place;
}

int32_t score_store_best(const score_store *store, score_table table, int32_t otherwise) {
    int first;
    int length = scores_table(&store->list, table, &first);
    return length > 0 ? max32(store->list.entries[first].score, otherwise) : otherwise;
}
