#include "store/records.h"

#include <stdio.h>
#include <string.h>

#include "formats/builtin_challenges.h"
#include "formats/challenge_text.h"
#include "modes/challenge/challenge.h"
#include "modes/challenge/daily.h"
#include "modes/setup.h"
#include "store/io.h"

enum { RECORDS_VERSION = 1 };

int records_count(const record_list *list) {
    return (int)(list->entries.size / sizeof(challenge_record));
}

challenge_record *records_nth(const record_list *list, int index) {
    return (challenge_record *)list->entries.bytes + index;
}

static uint64_t key_of(uint32_t course, bool is_apart) {
    return (uint64_t)course << 1 | is_apart;
}

// Of the first entry whose key is not less.
static int index_of(const record_list *list, uint64_t key) {
    int low = 0;
    for (int high = records_count(list); low < high;) {
        int middle = (low + high) / 2;
        if (key_of(records_nth(list, middle)->course, records_nth(list, middle)->is_apart) < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

challenge_record *records_find(const record_list *list, uint32_t course, bool is_apart) {
    int index = index_of(list, key_of(course, is_apart));
    bool is_there = index < records_count(list) && records_nth(list, index)->course == course &&
                    records_nth(list, index)->is_apart == is_apart;
    return is_there ? records_nth(list, index) : NULL;
}

static bool improve(challenge_record *best, const challenge_record *entry) {
    bool is_better =
        entry->measure == MEASURE_SCORE ? entry->value > best->value : entry->value < best->value;
    bool was_on_time = best->is_on_time;
    if (is_better)
        *best = *entry;
    best->is_on_time = was_on_time || entry->is_on_time;
    return is_better || best->is_on_time != was_on_time;
}

bool records_add(record_list *list, const challenge_record *entry) {
    int index = index_of(list, key_of(entry->course, entry->is_apart));
    int count = records_count(list);
    if (records_find(list, entry->course, entry->is_apart))
        return improve(records_nth(list, index), entry);
    buffer_add(&list->entries, entry, sizeof *entry);
    if (list->entries.failed)
        return false;
    memmove(records_nth(list, index + 1), records_nth(list, index),
            (size_t)(count - index) * sizeof *entry);
    *records_nth(list, index) = *entry;
    return true;
}

static const char *prize_name(medal prize) {
    return prize == MEDAL_NONE ? "none" : medal_name(prize);
}

static bool take_measure(slice *line, challenge_measure *measure) {
    static const challenge_measure ALL[] = {MEASURE_TIME, MEASURE_FUEL, MEASURE_SCORE};
    slice field = slice_take_field(line);
    for (size_t i = 0; i < sizeof ALL / sizeof *ALL; i++) {
        *measure = ALL[i];
        if (slice_match(field, measure_keyword(*measure)))
            return true;
    }
    return false;
}

static bool take_prize(slice *line, medal *prize) {
    slice field = slice_take_field(line);
    for (int rank = 0; rank <= MEDALS; rank++) {
        *prize = (medal)rank;
        if (slice_match(field, prize_name(*prize)))
            return true;
    }
    return false;
}

static const char *read_entry(slice line, void *list) {
    challenge_record entry = {0};
    if (!table_take_word(&line, &entry.course) ||
        !table_take_name(&line, entry.label, sizeof entry.label))
        return "course";
    if (!table_take_flag(&line, &entry.is_apart))
        return "mark for a run apart";
    if (!take_measure(&line, &entry.measure) ||
        !table_take_number(&line, INT32_MIN, INT32_MAX, &entry.value))
        return "result";
    if (!take_prize(&line, &entry.prize))
        return "medal";
    if (!assist_named(slice_take_field(&line), &entry.assist))
        return "assist";
    if (!table_take_flag(&line, &entry.is_on_time) ||
        !table_take_name(&line, entry.date, sizeof entry.date))
        return "date";
    if (!table_take_word(&line, &entry.checksum))
        return "checksum";
    if (!table_take_name(&line, entry.replay, sizeof entry.replay) || slice_trim(line).size > 0)
        return "replay name";
    records_add(list, &entry);
    return NULL;
}

bool records_read(record_list *list, const char *text, size_t size, fault *why) {
    return table_read(slice_of_file(text, size), "lander-records", RECORDS_VERSION, read_entry,
                      list, why);
}

void records_write(const record_list *list, buffer *out) {
    buffer_print(out,
                 "lander-records %d\n# course\tname\tapart\tmeasure\tvalue\tmedal\tassist\ton its "
                 "day\tdate\tchecksum\treplay\n",
                 RECORDS_VERSION);
    for (int i = 0; i < records_count(list); i++) {
        const challenge_record *entry = records_nth(list, i);
        buffer_print(out, "%08x\t%s\t%s\t%s\t%d\t%s\t%s\t%s\t%s\t%08x\t%s\n",
                     (unsigned)entry->course, entry->label, entry->is_apart ? "yes" : "no",
                     measure_keyword(entry->measure), (int)entry->value, prize_name(entry->prize),
                     lander_assist_name(entry->assist), entry->is_on_time ? "yes" : "no",
                     entry->date, (unsigned)entry->checksum, entry->replay);
    }
}

// The challenges' records and their file.

// Returns whether the list now holds all that is stored, and so may be written back.
static bool read_list(record_store *store) {
    buffer text = {0};
    fault why;
    bool is_read =
        io_read_small(store->io, STORAGE_RECORDS, MAX_RECORDS_FILE, &text, &store->has_told);
    bool is_sound = records_read(&store->list, text.bytes, text.size, &why);
    buffer_free(&text);
    store->is_behind |= !is_sound && why.cause != CAUSE_NEWER;
    return is_read &&
           (is_sound || io_clear_way(store->io, STORAGE_RECORDS, &why, &store->has_told));
}

bool record_store_sync(record_store *store) {
    if (!io_claim(store->io, STORAGE_RECORDS, true))
        return false;
    bool is_whole = read_list(store);
    if (is_whole && store->is_behind) {
        buffer text = {0};
        records_write(&store->list, &text);
        store->is_behind = !io_replace(store->io, STORAGE_RECORDS, &text);
        buffer_free(&text);
    }
    io_release(store->io, STORAGE_RECORDS);
    return is_whole;
}

int32_t record_store_today(const record_store *store) {
    return (int32_t)(io_seconds(store->io) / SECONDS_IN_DAY);
}

// Gives the course whose medals a record goes by, and its label. An edited copy of one of the
// game's own courses shares its record, but not its medals.
static challenge course_of_record(const challenge *flown, char label[RECORD_LABEL_SIZE]) {
    challenge course = *flown;
    const builtin_challenge *builtin = builtin_of(flown);
    int32_t day;
    snprintf(label, RECORD_LABEL_SIZE, "%s", builtin ? builtin->key : "-");
    if (builtin) {
        builtin_load(builtin, &course);
    } else if (challenge_is_daily(flown, &day)) {
        challenge_daily(&course, day);
        date_write(label, day);
    }
    return course;
}

void record_store_follow_medals(record_store *store, const challenge *course) {
    challenge_record *best = records_find(&store->list, challenge_identity(course), false);
    if (!best || strcmp(best->label, "-") != 0 ||
        best->prize == challenge_medal(course, best->value))
        return;
    best->prize = challenge_medal(course, best->value);
    store->is_behind = true;
    record_store_sync(store);
}

bool record_store_add(record_store *store, const game_timeline *run, uint32_t checksum,
                      const char *replay, int32_t day_begun) {
    const challenge *course = run->replay.setup.course;
    const challenge_progress *progress = simulation_status_of(&run->now).progress;
    challenge_record entry = {
        .course = record_identity(course, run->replay.setup.seats),
        .is_apart = !run_is_fair(run->replay.terms),
        .measure = course->measure,
        .value = challenge_value(course, progress),
        .assist = run->replay.terms.assist,
        .checksum = checksum,
    };
    challenge judged = course_of_record(course, entry.label);
    int32_t day;
    entry.prize = challenge_award(&judged, progress, run->replay.terms);
    entry.is_on_time =
        challenge_is_daily(course, &day) && (day == day_begun || day == record_store_today(store));
    if (run->replay.setup.seats > 1) {
        snprintf(entry.label, sizeof entry.label, "-");
        entry.is_on_time = false;
    }
    io_today(store->io, entry.date);
    snprintf(entry.replay, sizeof entry.replay, "%s", replay);
    store->is_behind |= records_add(&store->list, &entry);
    record_store_sync(store);
    const challenge_record *best = records_find(&store->list, entry.course, entry.is_apart);
    return best && best->checksum == checksum;
}

const challenge_record *record_store_daily(const record_store *store, int32_t day, bool is_apart) {
    char label[DATE_SIZE];
    date_write(label, day);
    for (int i = 0; i < records_count(&store->list); i++) {
        const challenge_record *entry = records_nth(&store->list, i);
        if (entry->is_apart == is_apart && strcmp(entry->label, label) == 0)
            return entry;
    }
    return NULL;
}

static bool was_won_on_time(const record_store *store, int32_t day) {
    const challenge_record *fair = record_store_daily(store, day, false);
    const challenge_record *apart = record_store_daily(store, day, true);
    return (fair && fair->is_on_time) || (apart && apart->is_on_time);
}

int record_store_streak(const record_store *store) {
    int32_t last = record_store_today(store);
    int length = 0;
    if (!was_won_on_time(store, last))
        last--;
    while (last - length >= 0 && was_won_on_time(store, last - length))
        length++;
    return length;
}
