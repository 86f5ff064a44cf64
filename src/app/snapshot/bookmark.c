#include "app/snapshot/bookmark.h"

#include <stdio.h>
#include <string.h>

#include "replay/journal.h"
#include "store/stored_game.h"

bookmark bookmark_in_tape(tape *replay, uint32_t tick) {
    bookmark mark = {.info = replay->info,
                     .is_1987 = replay->is_1987,
                     .tick = tick,
                     .digest = tape_digest(replay, tick),
                     .recent_count = tick < RECENT_INPUTS ? tick : RECENT_INPUTS};
    uint32_t first = tick - mark.recent_count;
    mark.digest_before_recent = tape_digest(replay, first);
    for (uint32_t i = 0; i < mark.recent_count; i++)
        mark.recent[i] = input_pack(tape_input(replay, first + i));
    return mark;
}

bool bookmark_lies_in(const bookmark *mark, tape *replay) {
    return replay->ticks >= mark->tick && tape_digest(replay, mark->tick) == mark->digest;
}

bookmark bookmark_session(session *game) {
    store_io *io = &game->kept->io;
    bookmark mark = bookmark_in_tape(&game->line.tape, game->line.tick);
    mark.is_ended = game->is_ended;
    mark.keeping = game->keeping;
    mark.assist = game->assist;
    mark.place = game->record.place;
    if (game->keeping != KEEP_STORED || io->is_read_only)
        return mark;
    snprintf(mark.name, sizeof mark.name, "%s", recording_name_game(&game->record));
    if (game->journaled < mark.tick - mark.recent_count) {
        journal_file_add_inputs(io, mark.name, &game->line.tape, game->journaled);
        game->journaled = mark.tick;
    }
    return mark;
}

// Two games from one seed may begin with the same inputs, and yet be played on other terms.
static bool is_in_hand(session *game, const bookmark *mark) {
    const lander_replay_info *info = &game->line.tape.info;
    return game->keeping == mark->keeping && info->speed == mark->info.speed &&
           info->assist == mark->info.assist && info->practice == mark->info.practice &&
           (!mark->name[0] || strcmp(mark->name, game->record.game) == 0) &&
           bookmark_lies_in(mark, &game->line.tape);
}

// A front end rewinds by loading a state from just before, again and again.
static void go_back_in_hand(session *game, const bookmark *mark, const simulation *then,
                            bool is_rerun) {
    bool is_step = game->line.tick - mark->tick <= (uint32_t)mark->info.speed;
    if (is_rerun || is_step) {
        session_go_back(game, mark->tick, then, is_rerun ? WENT_BACK_UNSEEN : WENT_BACK_BY_REWIND);
    } else {
        session_save(game);
        session_go_back(game, mark->tick, NULL, WENT_BACK_BY_SNAPSHOT);
    }
}

// Other snapshots may rest on that replay too, so all of it goes into the journal.
static bool find_in_replay(store_io *io, const bookmark *mark, tape *filed, tape *past) {
    uint32_t first = mark->tick - mark->recent_count;
    if (filed->ticks < first || tape_digest(filed, first) != mark->digest_before_recent)
        return false;
    journal_file_add_inputs(io, mark->name, filed, 0);
    return tape_extend(past, filed, first);
}

// It is no rewinding to go on from where the game was left, if it has had no other line of play.
static bool has_gone_elsewhere(tape *filed, tape *past, slice journal) {
    return filed->ticks > past->ticks || filed->is_finished ||
           tape_digest(filed, filed->ticks) != tape_digest(past, filed->ticks) ||
           journal_take_replay_name(&journal).size > 0;
}

static bool find_past(store_io *io, const bookmark *mark, tape *past) {
    stored_game stored = {0};
    buffer text = {0};
    fault why;
    tape *filed = &stored.replay;
    bool has_file = mark->name[0] && stored_game_load(&stored, io, mark->name, &why);
    if (mark->name[0])
        journal_file_read(io, mark->name, &text);
    slice journal = slice_of_file(text.bytes, text.size);
    bool is_found = journal_find_past(journal, mark->tick - mark->recent_count,
                                      mark->digest_before_recent, past) ||
                    (has_file && find_in_replay(io, mark, filed, past));
    for (uint32_t i = 0; is_found && i < mark->recent_count; i++)
        tape_add(past, input_unpack(mark->recent[i]));
    is_found = is_found && bookmark_lies_in(mark, past);
    past->info.rewound |= is_found && has_file && has_gone_elsewhere(filed, past, journal);
    buffer_free(&text);
    stored_game_free(&stored);
    return is_found;
}

static bool begin_from_storage(session *game, const bookmark *mark, const simulation *then) {
    tape past = {.info = mark->info, .is_1987 = mark->is_1987};
    bool is_other_line = mark->name[0] && strcmp(mark->name, game->record.game) == 0;
    session_end(game);
    if (mark->keeping == KEEP_NOTHING || !tape_set_game_of(&past, then) ||
        !find_past(&game->kept->io, mark, &past)) {
        tape_free(&past);
        return false;
    }
    past.info.rewound |= is_other_line;
    session_begin(game, past, mark->keeping);
    recording_begin_from_snapshot(&game->record, game->kept, mark->name);
    game->journaled = mark->tick - mark->recent_count;
    return true;
}

bool bookmark_return(session *game, const bookmark *mark, const simulation *then, bool is_rerun) {
    bool is_found = true;
    if (game->kept->io.is_read_only) {
        session_begin_midway(game, mark->info, then);
        game->keeping = mark->keeping; // so that its menus are those of the copy that it shadows
    } else if (is_in_hand(game, mark)) {
        go_back_in_hand(game, mark, then, is_rerun);
    } else if (!begin_from_storage(game, mark, then)) {
        session_begin_midway(game, mark->info, then);
        is_found = mark->keeping != KEEP_STORED;
    }
    game->line.tape.is_1987 = mark->is_1987;
    game->is_ended = mark->is_ended;
    game->assist = mark->assist;
    game->record.place = mark->place;
    return is_found;
}
