#include "app/snapshot/past_search.h"

#include <stdio.h>
#include <string.h>

// The tick up to which storage must hold the inputs. The save point has the rest.
static uint32_t first_recent_tick(const save_point *saved) {
    return saved->tick - saved->recent_count;
}

// Each stage gives the next, or itself if it needs another frame.

static search_stage begin(past_search *search, const app_snapshot *snapshot) {
    const save_point *saved = &snapshot->saved;
    bool has_past = saved->keeping != KEEP_NOTHING &&
                    replay_create(&search->inputs, simulation_setup(&snapshot->now, saved->start),
                                  saved->terms);
    search->inputs.is_1987 = saved->is_1987;
    return has_past ? SEARCH_FIRST_FILE : SEARCH_FAILED;
}

static search_stage read_first_file(past_search *search, const save_point *saved, store_io *io) {
    fault why;
    search->has_first_file =
        saved->name[0] && stored_game_load_part(&search->stored, io, saved->name, &why);
    if (stored_game_is_part_read(&search->stored))
        return SEARCH_FIRST_FILE;
    if (search->has_first_file)
        search->notes = search->stored.notes;
    if (saved->name[0])
        journal_file_read(io, saved->name, &search->journal_text);
    search->other_files = slice_of_file(search->journal_text.bytes, search->journal_text.size);
    journal_search_begin(&search->journal, search->other_files, first_recent_tick(saved),
                         saved->digest_before_recent);
    return SEARCH_JOURNAL;
}

// Other snapshots may rest on that replay too, so all of it goes into the journal.
static bool find_in_replay(store_io *io, const save_point *saved, game_replay *on_disk,
                           game_replay *past) {
    uint32_t first = first_recent_tick(saved);
    if (on_disk->ticks < first || replay_digest(on_disk, first) != saved->digest_before_recent)
        return false;
    journal_file_add_inputs(io, saved->name, on_disk, 0);
    return replay_extend(past, on_disk, first);
}

// It is no rewinding to go on from where the game was left, if it has had no other line of play.
static bool has_gone_elsewhere(game_replay *on_disk, game_replay *past, slice journal) {
    return on_disk->is_finished || replay_ticks_in_common(on_disk, past, 0) < on_disk->ticks ||
           replay_digest(on_disk, 0) != replay_digest(past, 0) ||
           journal_take_replay_name(&journal).size > 0;
}

static void remember_file(past_search *search, player_store *store, const char *name,
                          bool is_read) {
    if (is_read)
        known_files_add(&store->known, name, &search->stored.replay, search->stored.is_torn);
    stored_game_free(&search->stored);
}

static search_stage find_inputs(past_search *search, const save_point *saved, player_store *store) {
    game_replay *on_disk = &search->stored.replay;
    game_replay *past = &search->inputs;
    if (!journal_search_advance(&search->journal, BYTES_EACH_FRAME))
        return SEARCH_JOURNAL;
    if (!journal_search_end(&search->journal, past) &&
        !(search->has_first_file && find_in_replay(&store->io, saved, on_disk, past)))
        return SEARCH_FAILED;
    for (uint32_t i = 0; i < saved->recent_count; i++)
        replay_add_packed(past, saved->recent[i]);
    if (!save_point_lies_in(saved, past))
        return SEARCH_FAILED;
    past->terms.rewound |=
        search->has_first_file && has_gone_elsewhere(on_disk, past, search->other_files);
    remember_file(search, store, saved->name, search->has_first_file);
    past_begin(&search->past, replay_take(past));
    return SEARCH_OTHER_FILES;
}

static search_stage read_other_files(past_search *search, player_store *store) {
    slice rest = search->other_files;
    for (slice file; (file = journal_take_replay_name(&rest)).size > 0;
         search->other_files = rest) {
        char name[REPLAY_NAME_SIZE];
        snprintf(name, sizeof name, "%.*s", (int)file.size, file.start);
        bool is_read = game_name_count(name) > 0 &&
                       stored_game_load_part(&search->stored, &store->io, name, &(fault){0});
        if (stored_game_is_part_read(&search->stored))
            return SEARCH_OTHER_FILES;
        remember_file(search, store, name, is_read);
    }
    return SEARCH_RUNNING;
}

bool past_search_advance(past_search *search, const app_snapshot *snapshot, player_store *store) {
    if (search->stage == SEARCH_IDLE)
        search->stage = begin(search, snapshot);
    if (search->stage == SEARCH_FIRST_FILE)
        search->stage = read_first_file(search, &snapshot->saved, &store->io);
    if (search->stage == SEARCH_JOURNAL)
        search->stage = find_inputs(search, &snapshot->saved, store);
    if (search->stage == SEARCH_OTHER_FILES)
        search->stage = read_other_files(search, store);
    if (search->stage == SEARCH_RUNNING && past_advance(&search->past))
        search->stage = SEARCH_FOUND;
    return search->stage == SEARCH_FOUND || search->stage == SEARCH_FAILED;
}

void past_search_free(past_search *search) {
    if (search->stage == SEARCH_IDLE)
        return;
    stored_game_free(&search->stored);
    buffer_free(&search->journal_text);
    journal_search_free(&search->journal);
    replay_free(&search->inputs);
    past_free(&search->past);
    memset(search, 0, sizeof *search);
}
