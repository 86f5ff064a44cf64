#include "app/snapshot/bookmark.h"

#include <stdio.h>
#include <string.h>

#include "replay/journal.h"
#include "store/stored_game.h"

bookmark bookmark_in_replay(game_replay *replay, uint32_t tick) {
    bookmark mark = {.start = setup_start(replay->setup),
                     .terms = replay->terms,
                     .is_1987 = replay->is_1987,
                     .tick = tick,
                     .digest = replay_digest(replay, tick),
                     .recent_count = tick < RECENT_INPUTS ? tick : RECENT_INPUTS};
    uint32_t first = tick - mark.recent_count;
    mark.digest_before_recent = replay_digest(replay, first);
    for (uint32_t i = 0; i < mark.recent_count; i++)
        mark.recent[i] = input_pack(replay_input(replay, first + i));
    return mark;
}

bool bookmark_lies_in(const bookmark *mark, game_replay *replay) {
    return replay->ticks >= mark->tick && replay_digest(replay, mark->tick) == mark->digest;
}

bookmark bookmark_session(session *game) {
    store_io *io = &game->kept->io;
    bookmark mark = bookmark_in_replay(&game->line.replay, game->line.tick);
    mark.is_ended = game->is_ended;
    mark.keeping = game->keeping;
    mark.assist = game->seat->assist;
    mark.place = game->record.place;
    if (game->keeping != KEEP_STORED || io->is_read_only)
        return mark;
    snprintf(mark.name, sizeof mark.name, "%s", recording_name_game(&game->record));
    if (game->journaled < mark.tick - mark.recent_count) {
        journal_file_add_inputs(io, mark.name, &game->line.replay, game->journaled);
        game->journaled = mark.tick;
    }
    return mark;
}

// Two games from one seed may begin with the same inputs, and yet be played on other terms.
static bool is_in_hand(session *game, const bookmark *mark) {
    const play_terms *terms = &game->line.replay.terms;
    return game->keeping == mark->keeping && terms->speed == mark->terms.speed &&
           terms->assist == mark->terms.assist && terms->practice == mark->terms.practice &&
           (!mark->name[0] || strcmp(mark->name, game->record.game) == 0) &&
           bookmark_lies_in(mark, &game->line.replay);
}

// A front end rewinds by loading a state from just before, again and again.
static void go_back_in_hand(session *game, const bookmark *mark, const simulation *then,
                            bool is_rerun) {
    bool is_step = game->line.tick - mark->tick <= (uint32_t)mark->terms.speed;
    if (is_rerun || is_step) {
        session_go_back(game, mark->tick, then, is_rerun ? WENT_BACK_UNSEEN : WENT_BACK_BY_REWIND);
    } else {
        session_save(game);
        session_go_back(game, mark->tick, NULL, WENT_BACK_BY_SNAPSHOT);
    }
}

// Other snapshots may rest on that replay too, so all of it goes into the journal.
static bool find_in_replay(store_io *io, const bookmark *mark, game_replay *filed,
                           game_replay *past) {
    uint32_t first = mark->tick - mark->recent_count;
    if (filed->ticks < first || replay_digest(filed, first) != mark->digest_before_recent)
        return false;
    journal_file_add_inputs(io, mark->name, filed, 0);
    return replay_extend(past, filed, first);
}

// It is no rewinding to go on from where the game was left, if it has had no other line of play.
static bool has_gone_elsewhere(game_replay *filed, game_replay *past, slice journal) {
    return filed->ticks > past->ticks || filed->is_finished ||
           replay_digest(filed, filed->ticks) != replay_digest(past, filed->ticks) ||
           journal_take_replay_name(&journal).size > 0;
}

static bool find_past(store_io *io, const bookmark *mark, game_replay *past) {
    stored_game stored = {0};
    buffer text = {0};
    fault why;
    game_replay *filed = &stored.replay;
    bool has_file = mark->name[0] && stored_game_load(&stored, io, mark->name, &why);
    if (mark->name[0])
        journal_file_read(io, mark->name, &text);
    slice journal = slice_of_file(text.bytes, text.size);
    bool is_found = journal_find_past(journal, mark->tick - mark->recent_count,
                                      mark->digest_before_recent, past) ||
                    (has_file && find_in_replay(io, mark, filed, past));
    for (uint32_t i = 0; is_found && i < mark->recent_count; i++)
        replay_add(past, input_unpack(mark->recent[i]));
    is_found = is_found && bookmark_lies_in(mark, past);
    past->terms.rewound |= is_found && has_file && has_gone_elsewhere(filed, past, journal);
    buffer_free(&text);
    stored_game_free(&stored);
    return is_found;
}

static bool begin_from_storage(session *game, const bookmark *mark, const simulation *then) {
    game_replay past = {0};
    bool is_other_line = mark->name[0] && strcmp(mark->name, game->record.game) == 0;
    session_end(game);
    if (mark->keeping == KEEP_NOTHING ||
        !replay_create(&past, simulation_setup(then, mark->start), mark->terms) ||
        !find_past(&game->kept->io, mark, &past)) {
        replay_free(&past);
        return false;
    }
    past.is_1987 = mark->is_1987;
    past.terms.rewound |= is_other_line;
    session_begin(game, past, mark->keeping);
    recording_begin_from_snapshot(&game->record, game->kept, mark->name);
    game->journaled = mark->tick - mark->recent_count;
    return true;
}

bool bookmark_return(session *game, const bookmark *mark, const simulation *then, bool is_rerun) {
    bool is_found = true;
    if (game->kept->io.is_read_only) {
        session_begin_midway(game, mark->start, mark->terms, then);
        game->keeping = mark->keeping; // so that its menus are those of the copy that it shadows
    } else if (is_in_hand(game, mark)) {
        go_back_in_hand(game, mark, then, is_rerun);
    } else if (!begin_from_storage(game, mark, then)) {
        session_begin_midway(game, mark->start, mark->terms, then);
        is_found = mark->keeping != KEEP_STORED;
    }
    game->line.replay.is_1987 = mark->is_1987;
    game->is_ended = mark->is_ended;
    game->seat->assist = mark->assist;
    game->record.place = mark->place;
    return is_found;
}
