#include "store/recording.h"

#include <stdio.h>
#include <string.h>

#include "base/crc.h"
#include "replay/journal.h"
#include "replay/timeline.h"
#include "store/own_games.h"
#include "store/stored_game.h"

static store_io *io_of(const recording *record) {
    return &record->kept->io;
}

static void let_go_of_file(recording *record) {
    if (record->name[0])
        io_release(io_of(record), replay_path(record->name).text);
    record->name[0] = '\0';
    replay_free(&record->filed);
    record->agreed = 0;
    record->is_torn = false;
}

static uint32_t last_checksum(const game_replay *replay) {
    size_t count = replay_check_count(replay);
    return count > 0 ? replay_check(replay, count - 1).check.checksum : 0;
}

static void note_filed(recording *record, const game_replay *replay, bool is_finished) {
    replay_cut(&record->filed, record->agreed);
    record->is_torn =
        !replay_extend(&record->filed, replay, replay->ticks); // so that all is written
    record->filed.terms = replay->terms;
    record->filed.is_finished = is_finished;
    record->result = last_checksum(replay);
}

static void take_file(recording *record, const char *name, const stored_game *stored) {
    snprintf(record->name, sizeof record->name, "%s", name);
    note_filed(record, &stored->replay, stored->replay.is_finished);
    record->is_torn |= stored->is_torn;
}

void recording_begin(recording *record, store *kept) {
    *record = (recording){.kept = kept};
}

void recording_begin_from_file(recording *record, store *kept, const char *name,
                               const stored_game *stored) {
    recording_begin(record, kept);
    take_file(record, name, stored);
    record->notes = stored->notes;
    memcpy(record->game, record->name, sizeof record->game);
}

void recording_begin_from_snapshot(recording *record, store *kept, const char *game) {
    recording_begin(record, kept);
    snprintf(record->game, sizeof record->game, "%s", game);
    record->is_from_snapshot = record->has_snapshots = game[0] != '\0';
    stored_game first = {0};
    if (game[0] && stored_game_load(&first, &kept->io, game, &(fault){0}))
        record->notes = first.notes;
    stored_game_free(&first);
}

void recording_end(recording *record) {
    let_go_of_file(record);
    *record = (recording){0};
}

// A game that has a name but no number is an earlier release's, or has lost its first file. Its
// name then gives the number, so that all of its snapshots agree.
static uint32_t flight_of(recording *record) {
    const store_io *io = io_of(record);
    const uint64_t stirred[] = {io->host->entropy, (uint64_t)io_seconds(io),
                                record->kept->flights_begun++};
    uint32_t *flight = &record->notes.flight;
    if (*flight == 0 && record->game[0])
        *flight = crc32_add(0, record->game, strlen(record->game)) | 1;
    if (*flight == 0)
        *flight = crc32_add(0, stirred, sizeof stirred) | 1;
    return *flight;
}

void recording_write(recording *record, const game_replay *replay, bool is_finished, buffer *out) {
    flight_of(record);
    stored_game_write(out, replay, &record->notes, is_finished);
}

static void claim_flight(recording *record) {
    if (!record->is_listed)
        own_games_add(io_of(record), &(own_game){.flight = flight_of(record)}, 1);
    record->is_listed = true;
}

void recording_undo_ending(recording *record) {
    if (record->filed.is_finished && !record->has_snapshots)
        memcpy(record->undone, record->name, sizeof record->undone);
    record->place = 0;
}

// Going back may leave the way that led to an ending, so then its file stays.
static void remove_undone(recording *record) {
    store_io *io = io_of(record);
    stored_path path = replay_path(record->undone);
    if (record->undone[0] && !io->has_failed &&
        !scores_name_replay(&record->kept->scores.list, record->undone) &&
        io_claim(io, path.text, false)) {
        io_remove(io, path.text);
        io_release(io, path.text);
    }
    record->undone[0] = '\0';
}

static void take_new_file(recording *record) {
    let_go_of_file(record);
    claim_flight(record);
    game_name_claim_new(io_of(record), &record->kept->scores.list, record->notes.flight,
                        record->name);
    if (record->has_snapshots)
        journal_file_add_replay(io_of(record), record->game, record->name);
    else
        memcpy(record->game, record->name, sizeof record->game);
}

const char *recording_name_game(recording *record) {
    if (!record->game[0])
        take_new_file(record);
    record->has_snapshots = true;
    return record->game;
}

void recording_go_back(recording *record, uint32_t tick, way_back way) {
    record->agreed = tick < record->agreed ? tick : record->agreed;
    if (way != WENT_BACK_UNSEEN)
        record->undone[0] = '\0';
    record->is_rewound_over |= way == WENT_BACK_BY_REWIND;
    record->is_from_snapshot |= way == WENT_BACK_BY_SNAPSHOT && record->game[0];
    record->has_snapshots |= record->is_from_snapshot;
}

// Counts on from the ticks that are known to agree.
static uint32_t ticks_in_common(const game_replay *a, const game_replay *b, uint32_t known) {
    while (known < a->ticks && known < b->ticks &&
           input_pack(replay_input(a, known)) == input_pack(replay_input(b, known)))
        known++;
    return known;
}

static bool are_on_same_terms(const game_replay *a, const game_replay *b) {
    return a->setup.seed.a == b->setup.seed.a && a->setup.seed.b == b->setup.seed.b &&
           a->setup.score == b->setup.score && a->terms.speed == b->terms.speed &&
           a->terms.assist == b->terms.assist && a->terms.practice == b->terms.practice;
}

// The search for a file among those that a game's lines of play have gone into.
typedef struct {
    const game_replay *replay;
    bool is_finished;
    char fitting[REPLAY_NAME_SIZE], shortest[REPLAY_NAME_SIZE];
    uint32_t fewest_ticks;
    int unfinished;
} file_search;

// A file fits if writing to it would lose nothing, or if there is no need to.
static void weigh_file(file_search *search, const char *name, const game_replay *filed) {
    const game_replay *replay = search->replay;
    uint32_t common = ticks_in_common(filed, replay, 0);
    bool fits = common == filed->ticks || (common == replay->ticks && !search->is_finished);
    if (filed->is_finished)
        fits = search->is_finished && last_checksum(filed) == last_checksum(replay);
    if (fits && (!search->fitting[0] || filed->is_finished))
        snprintf(search->fitting, sizeof search->fitting, "%s", name);
    if (!filed->is_finished && (search->unfinished++ == 0 || filed->ticks < search->fewest_ticks)) {
        snprintf(search->shortest, sizeof search->shortest, "%s", name);
        search->fewest_ticks = filed->ticks;
    }
}

static void consider_file(recording *record, file_search *search, slice file) {
    char name[REPLAY_NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)file.size, file.start);
    stored_path path = replay_path(name);
    if (game_name_count(name) == 0 || !io_claim(io_of(record), path.text, false))
        return;
    stored_game stored = {0};
    fault why;
    if (stored_game_load(&stored, io_of(record), name, &why) &&
        are_on_same_terms(&stored.replay, search->replay))
        weigh_file(search, name, &stored.replay);
    stored_game_free(&stored);
    io_release(io_of(record), path.text);
}

static bool take_existing_file(recording *record, const char *name) {
    stored_game stored = {0};
    fault why;
    bool is_taken = name[0] && stored_game_load(&stored, io_of(record), name, &why) &&
                    io_claim(io_of(record), replay_path(name).text, false);
    if (is_taken)
        take_file(record, name, &stored);
    stored_game_free(&stored);
    return is_taken;
}

static void choose_file(recording *record, const game_replay *replay, bool is_finished) {
    file_search search = {.replay = replay, .is_finished = is_finished};
    buffer journal = {0};
    let_go_of_file(record);
    journal_file_read(io_of(record), record->game, &journal);
    slice rest = slice_of_file(journal.bytes, journal.size);
    for (slice name = slice_of(record->game); name.size > 0; name = journal_take_replay_name(&rest))
        consider_file(record, &search, name);
    buffer_free(&journal);
    // While a write is owed, the longer line may be only in memory.
    const char *spare = search.unfinished > 1 && !io_of(record)->has_failed ? search.shortest : "";
    if (!take_existing_file(record, search.fitting[0] ? search.fitting : spare))
        take_new_file(record);
}

static void enter_score(recording *record, const timeline *line) {
    const play_terms *terms = &line->replay.terms;
    simulation_status end = simulation_status_of(&line->now);
    uint32_t checksum = last_checksum(&line->replay);
    if (!terms->practice && end.progress && end.progress->outcome == OUTCOME_WON)
        record->place = record_store_add(&record->kept->records, line, checksum, record->name,
                                         record->notes.day);
    bool is_fresh = end.wave > 0 || line->replay.setup.score == LANDER_START_SCORE;
    if (terms->practice || end.progress || !is_fresh)
        return;
    score_entry entry = {score_table_of(&line->replay), end.score, checksum, .wave = end.wave};
    memcpy(entry.replay, record->name, sizeof entry.replay);
    record->place = score_store_add(&record->kept->scores, entry, flight_of(record));
}

static void write_file(recording *record, const game_replay *replay, bool is_finished) {
    stored_path path = replay_path(record->name);
    buffer text = {0};
    bool only_grows = record->filed.ticks > 0 && record->agreed == record->filed.ticks &&
                      !record->is_torn && record->filed.terms.rewound == replay->terms.rewound;
    if (only_grows)
        replay_write_after(&text, replay, record->agreed, is_finished);
    if (!only_grows || !io_append(io_of(record), path.text, &text)) {
        buffer_cut(&text, 0);
        claim_flight(record);
        recording_write(record, replay, is_finished, &text);
        io_replace_or_hold(io_of(record), path.text, &text);
    }
    buffer_free(&text);
    note_filed(record, replay, is_finished);
    record->is_rewound_over = record->is_from_snapshot = false;
}

static bool is_stored_already(recording *record, const game_replay *replay, bool is_finished) {
    record->agreed = ticks_in_common(&record->filed, replay, record->agreed);
    if (is_finished)
        return record->filed.is_finished && record->result == last_checksum(replay);
    bool gives_up_rest = record->is_rewound_over && !record->is_from_snapshot &&
                         record->agreed < record->filed.ticks && replay->ticks > 0;
    bool lacks_mark = !record->filed.is_finished && record->agreed == record->filed.ticks &&
                      record->agreed > 0 && replay->terms.rewound && !record->filed.terms.rewound;
    return record->agreed == replay->ticks && !gives_up_rest && !lacks_mark;
}

// With its last ship burning, a game can only end as it did before.
static bool is_doomed(const simulation *now) {
    simulation_status status = simulation_status_of(now);
    return status.phase == LANDER_PHASE_CRASH && status.lives == 1;
}

void recording_save(recording *record, const timeline *line, bool is_finished) {
    const game_replay *replay = &line->replay;
    if (is_stored_already(record, replay, is_finished))
        return;
    bool would_lose = record->filed.is_finished || record->agreed < record->filed.ticks;
    bool must_move =
        record->is_from_snapshot ? would_lose || !record->name[0] : record->filed.is_finished;
    if (must_move && !is_finished && is_doomed(&line->now))
        return;
    if (must_move && record->is_from_snapshot)
        choose_file(record, replay, is_finished);
    else if (must_move || !record->name[0])
        take_new_file(record);
    if (is_stored_already(record, replay, is_finished))
        return;
    // A game that is cut off between these two is continued, and its score is entered only once.
    if (is_finished)
        enter_score(record, line);
    write_file(record, replay, is_finished);
    if (is_finished)
        remove_undone(record);
}
