#include "app/store/record_store.h"

#include <stdio.h>
#include <string.h>

#include "formats/builtin_challenges.h"
#include "modes/challenge/daily.h"
#include "modes/challenge/state.h"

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

bool record_store_add(record_store *store, const timeline *run, uint32_t checksum,
                      const char *replay, int32_t day_begun) {
    const challenge *course = run->tape.course;
    const challenge_progress *progress = simulation_status_of(&run->now).progress;
    challenge_record entry = {
        .course = challenge_identity(course),
        .is_apart = !run_is_fair(run->tape.info),
        .measure = course->measure,
        .value = challenge_value(course, progress),
        .assist = run->tape.info.assist,
        .checksum = checksum,
    };
    challenge judged = course_of_record(course, entry.label);
    int32_t day;
    entry.prize = challenge_award(&judged, progress, run->tape.info);
    entry.is_on_time =
        challenge_is_daily(course, &day) && (day == day_begun || day == record_store_today(store));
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
