#include "store/autosave.h"

#include <stdio.h>
#include <string.h>

#include "base/crc.h"
#include "replay/journal.h"
#include "replay/timeline.h"
#include "store/stored_game.h"

static store_io *io_of(const game_autosave *autosave) {
    return &autosave->store->io;
}

static void let_go_of_file(game_autosave *autosave) {
    if (autosave->name[0])
        io_release(io_of(autosave), replay_path(autosave->name).text);
    if (autosave->name[0] && autosave->saved_replay.ticks > 0 && !autosave->is_torn) {
        replay_add_check(&autosave->saved_replay, autosave->last_check);
        known_files_add(&autosave->store->known, autosave->name, &autosave->saved_replay, false);
    }
    autosave->name[0] = '\0';
    replay_free(&autosave->saved_replay);
    autosave->ticks_in_common = 0;
    autosave->is_torn = false;
}

static void note_filed(game_autosave *autosave, const game_replay *replay, bool is_finished) {
    replay_cut(&autosave->saved_replay, autosave->ticks_in_common);
    autosave->saved_replay.setup = replay->setup;
    autosave->saved_replay.setup.course = NULL;
    autosave->is_torn =
        !replay_extend(&autosave->saved_replay, replay, replay->ticks); // so that all is written
    autosave->saved_replay.terms = replay->terms;
    autosave->saved_replay.is_finished = is_finished;
    autosave->last_check = replay_last_check(replay);
    autosave->last_check.check.is_result = is_finished;
}

static void take_file(game_autosave *autosave, const char *name, const game_replay *replay,
                      bool is_torn) {
    snprintf(autosave->name, sizeof autosave->name, "%s", name);
    note_filed(autosave, replay, replay->is_finished);
    autosave->is_torn |= is_torn;
}

void autosave_begin(game_autosave *autosave, player_store *store) {
    *autosave = (game_autosave){.store = store};
}

void autosave_begin_from_file(game_autosave *autosave, player_store *store, const char *name,
                              const game_replay *replay, bool is_torn) {
    autosave_begin(autosave, store);
    take_file(autosave, name, replay, is_torn);
    memcpy(autosave->first_name, autosave->name, sizeof autosave->first_name);
}

void autosave_begin_from_snapshot(game_autosave *autosave, player_store *store, const char *game) {
    autosave_begin(autosave, store);
    snprintf(autosave->first_name, sizeof autosave->first_name, "%s", game);
    autosave->is_from_snapshot = autosave->has_snapshots = game[0] != '\0';
}

void autosave_end(game_autosave *autosave) {
    let_go_of_file(autosave);
    *autosave = (game_autosave){0};
}

// A game that has a name but no number is an earlier release's, or has lost its first file. Its
// name then gives the number, so that all of its snapshots agree.
static uint32_t flight_number(game_autosave *autosave) {
    const store_io *io = io_of(autosave);
    const uint64_t stirred[] = {io->host->entropy, (uint64_t)io_seconds(io),
                                autosave->store->flights_begun++};
    uint32_t *flight = &autosave->notes.flight;
    if (*flight == 0 && autosave->first_name[0])
        *flight = crc32_add(0, autosave->first_name, strlen(autosave->first_name)) | 1;
    if (*flight == 0)
        *flight = crc32_add(0, stirred, sizeof stirred) | 1;
    return *flight;
}

void autosave_write(game_autosave *autosave, const game_replay *replay, bool is_finished,
                    buffer *out) {
    flight_number(autosave);
    stored_game_write(out, replay, &autosave->notes, is_finished);
}

// A claim that a full disk has held up must not come later than the game, lest a kill part them.
static void claim_flight(game_autosave *autosave) {
    if (autosave->is_listed)
        io_retry(io_of(autosave));
    else
        own_games_add(io_of(autosave), &(own_game){.flight = flight_number(autosave)}, 1);
    autosave->is_listed = true;
}

void autosave_undo_ending(game_autosave *autosave) {
    if (autosave->saved_replay.is_finished && !autosave->has_snapshots)
        memcpy(autosave->undone, autosave->name, sizeof autosave->undone);
    autosave->place = 0;
}

// Going back may leave the way that led to an ending, so then its file stays.
static void remove_undone(game_autosave *autosave) {
    store_io *io = io_of(autosave);
    stored_path path = replay_path(autosave->undone);
    if (autosave->undone[0] && !io->has_failed &&
        !scores_name_replay(&autosave->store->scores.list, autosave->undone) &&
        io_claim(io, path.text, false)) {
        io_remove(io, path.text);
        io_release(io, path.text);
    }
    autosave->undone[0] = '\0';
}

static void take_new_file(game_autosave *autosave) {
    let_go_of_file(autosave);
    claim_flight(autosave);
    game_name_claim_new(io_of(autosave), &autosave->store->scores.list, autosave->notes.flight,
                        autosave->name);
    if (autosave->has_snapshots)
        journal_file_add_replay(io_of(autosave), autosave->first_name, autosave->name);
    else
        memcpy(autosave->first_name, autosave->name, sizeof autosave->first_name);
}

const char *autosave_name_game(game_autosave *autosave) {
    if (!autosave->first_name[0])
        take_new_file(autosave);
    autosave->has_snapshots = true;
    return autosave->first_name;
}

void autosave_go_back(game_autosave *autosave, uint32_t tick, way_back way) {
    autosave->ticks_in_common = tick < autosave->ticks_in_common ? tick : autosave->ticks_in_common;
    if (way != WENT_BACK_UNSEEN)
        autosave->undone[0] = '\0';
    autosave->is_rewound_over |= way == WENT_BACK_BY_REWIND;
    autosave->is_from_snapshot |= way == WENT_BACK_BY_SNAPSHOT && autosave->first_name[0];
    autosave->has_snapshots |= autosave->is_from_snapshot;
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
static void weigh_file(file_search *search, const char *name, const game_replay *saved_replay) {
    const game_replay *replay = search->replay;
    uint32_t common = replay_ticks_in_common(saved_replay, replay, 0);
    bool fits = common == saved_replay->ticks || (common == replay->ticks && !search->is_finished);
    if (saved_replay->is_finished)
        fits = search->is_finished && replay_last_check(saved_replay).check.checksum ==
                                          replay_last_check(replay).check.checksum;
    if (fits && (!search->fitting[0] || saved_replay->is_finished))
        snprintf(search->fitting, sizeof search->fitting, "%s", name);
    if (!saved_replay->is_finished &&
        (search->unfinished++ == 0 || saved_replay->ticks < search->fewest_ticks)) {
        snprintf(search->shortest, sizeof search->shortest, "%s", name);
        search->fewest_ticks = saved_replay->ticks;
    }
}

static void consider_file(game_autosave *autosave, file_search *search, slice file) {
    char name[REPLAY_NAME_SIZE];
    snprintf(name, sizeof name, "%.*s", (int)file.size, file.start);
    stored_path path = replay_path(name);
    if (game_name_count(name) == 0 || !io_claim(io_of(autosave), path.text, false))
        return;
    const known_file *known = known_files_load(&autosave->store->known, io_of(autosave), name);
    if (known && are_on_same_terms(&known->replay, search->replay))
        weigh_file(search, name, &known->replay);
    io_release(io_of(autosave), path.text);
}

static bool take_existing_file(game_autosave *autosave, const char *name) {
    const known_file *known =
        name[0] ? known_files_load(&autosave->store->known, io_of(autosave), name) : NULL;
    bool is_taken = known && io_claim(io_of(autosave), replay_path(name).text, false);
    if (is_taken)
        take_file(autosave, name, &known->replay, known->is_torn);
    return is_taken;
}

static void choose_file(game_autosave *autosave, const game_replay *replay, bool is_finished) {
    file_search search = {.replay = replay, .is_finished = is_finished};
    buffer journal = {0};
    let_go_of_file(autosave);
    journal_file_read(io_of(autosave), autosave->first_name, &journal);
    slice rest = slice_of_file(journal.bytes, journal.size);
    for (slice name = slice_of(autosave->first_name); name.size > 0;
         name = journal_take_replay_name(&rest))
        consider_file(autosave, &search, name);
    buffer_free(&journal);
    // While a write is owed, the longer line may be only in memory.
    const char *spare =
        search.unfinished > 1 && !io_of(autosave)->has_failed ? search.shortest : "";
    if (!take_existing_file(autosave, search.fitting[0] ? search.fitting : spare))
        take_new_file(autosave);
}

static void enter_score(game_autosave *autosave, const game_timeline *timeline) {
    const play_terms *terms = &timeline->replay.terms;
    simulation_status end = simulation_status_of(&timeline->now);
    uint32_t checksum = replay_last_check(&timeline->replay).check.checksum;
    if (!terms->practice && end.progress && end.outcome == LANDER_WON)
        autosave->place = record_store_add(&autosave->store->records, timeline, checksum,
                                           autosave->name, autosave->notes.day);
    bool is_fresh = end.wave > 0 || timeline->replay.setup.score == LANDER_START_SCORE;
    if (terms->practice || end.progress || !is_fresh)
        return;
    score_entry entry = {score_table_of(&timeline->replay), end.score, checksum, .wave = end.wave};
    memcpy(entry.replay, autosave->name, sizeof entry.replay);
    autosave->place = score_store_add(&autosave->store->scores, entry, flight_number(autosave));
}

static void write_file(game_autosave *autosave, const game_replay *replay, bool is_finished) {
    stored_path path = replay_path(autosave->name);
    buffer text = {0};
    bool only_grows = autosave->saved_replay.ticks > 0 &&
                      autosave->ticks_in_common == autosave->saved_replay.ticks &&
                      !autosave->is_torn &&
                      autosave->saved_replay.terms.rewound == replay->terms.rewound;
    if (only_grows)
        replay_write_after(&text, replay, autosave->ticks_in_common, is_finished);
    if (!only_grows || !io_append(io_of(autosave), path.text, &text)) {
        buffer_cut(&text, 0);
        claim_flight(autosave);
        autosave_write(autosave, replay, is_finished, &text);
        io_replace_or_hold(io_of(autosave), path.text, &text);
    }
    buffer_free(&text);
    note_filed(autosave, replay, is_finished);
    autosave->is_rewound_over = autosave->is_from_snapshot = false;
}

static bool is_stored_already(game_autosave *autosave, const game_replay *replay,
                              bool is_finished) {
    autosave->ticks_in_common =
        replay_ticks_in_common(&autosave->saved_replay, replay, autosave->ticks_in_common);
    if (is_finished)
        return autosave->saved_replay.is_finished &&
               autosave->last_check.check.checksum == replay_last_check(replay).check.checksum;
    bool gives_up_rest = autosave->is_rewound_over && !autosave->is_from_snapshot &&
                         autosave->ticks_in_common < autosave->saved_replay.ticks &&
                         replay->ticks > 0;
    bool lacks_mark = !autosave->saved_replay.is_finished &&
                      autosave->ticks_in_common == autosave->saved_replay.ticks &&
                      autosave->ticks_in_common > 0 && replay->terms.rewound &&
                      !autosave->saved_replay.terms.rewound;
    return autosave->ticks_in_common == replay->ticks && !gives_up_rest && !lacks_mark;
}

// With its last ship burning, a game can only end as it did before.
static bool is_doomed(const simulation *now) {
    simulation_status status = simulation_status_of(now);
    return status.phase == LANDER_PHASE_CRASH && status.lives == 1;
}

void autosave_save(game_autosave *autosave, const game_timeline *timeline, bool is_finished) {
    const game_replay *replay = &timeline->replay;
    if (is_stored_already(autosave, replay, is_finished))
        return;
    bool would_lose = autosave->saved_replay.is_finished ||
                      autosave->ticks_in_common < autosave->saved_replay.ticks;
    bool must_move = autosave->is_from_snapshot ? would_lose || !autosave->name[0]
                                                : autosave->saved_replay.is_finished;
    if (must_move && !is_finished && is_doomed(&timeline->now))
        return;
    if (must_move && autosave->is_from_snapshot)
        choose_file(autosave, replay, is_finished);
    else if (must_move || !autosave->name[0])
        take_new_file(autosave);
    if (is_stored_already(autosave, replay, is_finished))
        return;
    // A game that is cut off between these two is continued, and its score is entered only once.
    if (is_finished)
        enter_score(autosave, timeline);
    write_file(autosave, replay, is_finished);
    if (is_finished)
        remove_undone(autosave);
}
