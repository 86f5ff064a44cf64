#include "app/activities/errand.h"

#include <stdio.h>
#include <string.h>

#include "formats/challenge_text.h"

void errand_drop(errand *task) {
    task->kind = ERRAND_NONE;
    buffer_free(&task->text);
}

static void begin(errand *task, errand_kind kind, const char *name) {
    errand_drop(task);
    task->kind = kind;
    snprintf(task->name, sizeof task->name, "%s", name);
}

static void begin_watching(errand *task, const char *name, uint32_t checksum) {
    begin(task, ERRAND_WATCH_SCORE, name);
    task->checksum = checksum;
}

static game_replay take_replay(stored_game *stored) {
    game_replay replay = stored->replay;
    stored->replay = (game_replay){0};
    return replay;
}

static activity_news refuse(const errand *task, activities *all, const lander_error *error) {
    notices_refuse(all->services.notices, task->name, error);
    return NEWS_NONE;
}

// The game waits, paused, until the player has found the ship and the controls. What somebody else
// flew is taken over, as from a replay.
static activity_news play_on(activities *all, stored_game *stored, const char *name,
                             bool in_place) {
    session *game = &all->play.game;
    store *kept = all->services.kept;
    bool is_own = in_place || store_owns(kept, &stored->notes, name);
    recording record;
    recording_begin(&record, kept);
    if (in_place)
        recording_begin_from_file(&record, kept, name, stored);
    if (is_own)
        record.notes = stored->notes;
    stored->replay.terms.practice |= !is_own;
    rival_free(&all->play.ghost);
    activities_play_after(all, take_replay(stored));
    game->record = record;
    game->is_worth_storing = in_place || session_is_finished(game);
    session_save(game);
    if (record.notes.rival[0] && play_course(&all->play))
        rival_from_store(&all->play.ghost, &all->services, play_course(&all->play),
                         record.notes.rival);
    if (!is_own)
        notices_remark(all->services.notices, "This game was not flown here, so you are taking it "
                                              "over. It earns no medal and no score.");
    return session_is_finished(game) ? play_ending(&all->play) : NEWS_PAUSED;
}

// Another copy may have played on, and let go, while the game was being checked.
static bool claim_unchanged(store_io *io, const char *name, const stored_game *stored) {
    stored_path path = replay_path(name);
    storage_glimpse ends;
    const buffer *text = &stored->text;
    if (!io_claim(io, path.text, false))
        return false;
    if (stored->is_torn || io_glimpse(io, path.text, &ends) != STORAGE_OK ||
        (ends.size <= text->size &&
         memcmp(ends.tail, text->bytes + text->size - ends.size, ends.size) == 0))
        return true;
    io_release(io, path.text);
    return false;
}

// `is_whole` says that every line could be read. A file that is not sound is never written to.
static activity_news go_on(errand *task, activities *all, stored_game *stored, bool is_whole) {
    catalogue *games = &all->services.kept->games;
    replay_verifier *verifier = &task->verifier;
    bool is_sound = verifier_run(verifier, &stored->replay) != VERDICT_DIFFERS && is_whole;
    if (!is_sound && task->kind == ERRAND_CONTINUE) {
        snprintf(games->selected, sizeof games->selected, "%s", task->name);
        return NEWS_DAMAGE;
    }
    if (!is_sound) {
        replay_cut(&stored->replay, verifier->good_until);
        return play_on(all, stored, task->name, false);
    }
    if (stored->replay.is_finished)
        return refuse(task, all, &(lander_error){0, "that game has been finished"});
    if (game_name_count(task->name) == 0 ||
        !store_owns(all->services.kept, &stored->notes, task->name))
        return play_on(all, stored, task->name, false);
    if (!claim_unchanged(games->io, task->name, stored))
        return refuse(task, all, &(lander_error){0, "that game is open in another window or tab"});
    return play_on(all, stored, task->name, true);
}

static bool ends_in(const game_replay *replay, uint32_t checksum) {
    size_t count = replay_check_count(replay);
    return count > 0 && replay_check(replay, count - 1).check.checksum == checksum;
}

static activity_news watch(const errand *task, activities *all, stored_game *stored) {
    if (task->kind == ERRAND_WATCH_SCORE && !ends_in(&stored->replay, task->checksum))
        return refuse(
            task, all,
            &(lander_error){0, "this score's replay is missing; the file holds another game"});
    activities_watch(all, task->name, take_replay(stored));
    all->watch.is_stored = true;
    all->watch.text = stored->text;
    all->watch.is_own = store_owns(all->services.kept, &stored->notes, task->name);
    stored->text = (buffer){0};
    return task->kind == ERRAND_RACE ? activities_race(all) : NEWS_RUNNING;
}

static activity_news use(errand *task, activities *all, stored_game *stored, const fault *why) {
    bool is_text = !why || why->cause == CAUSE_MALFORMED || why->cause == CAUSE_NEWER;
    if (is_text && (task->kind == ERRAND_SAVE || task->kind == ERRAND_LINK)) {
        task->text = stored->text;
        stored->text = (buffer){0};
        return task->kind == ERRAND_SAVE ? NEWS_SAVE : NEWS_LINK;
    }
    bool continues = task->kind == ERRAND_CONTINUE || task->kind == ERRAND_CONTINUE_SOUND_PART;
    if (continues && (!why || why->cause == CAUSE_MALFORMED))
        return go_on(task, all, stored, !why);
    return why ? refuse(task, all, &why->error) : watch(task, all, stored);
}

activity_news errand_run(errand *task, activities *all) {
    if (task->kind == ERRAND_NONE)
        return NEWS_NONE;
    stored_game stored = {0};
    fault why;
    activity_news news = NEWS_NONE;
    bool is_loaded = stored_game_load(&stored, &all->services.kept->io, task->name, &why);
    if (is_loaded || why.cause != CAUSE_PENDING) {
        news = use(task, all, &stored, is_loaded ? NULL : &why);
        task->kind = ERRAND_NONE;
    }
    stored_game_free(&stored);
    return news;
}

static void begin_continuing(errand *task, catalogue *games, notices *board) {
    catalogue_refresh(games);
    catalogue_look_at_all(games);
    catalogue_select(games, games->latest);
    if (games->latest != NO_GAME)
        begin(task, ERRAND_CONTINUE, games->selected);
    else
        notices_remark(board, "That game has been finished, or is open in another window or tab.");
}

activity_news errand_obey(errand *task, activities *all, app_command order) {
    store *kept = all->services.kept;
    switch (order.kind) {
    case DO_CONTINUE: begin_continuing(task, &kept->games, all->services.notices); break;
    case DO_USE_GAME: begin(task, (errand_kind)order.argument, kept->games.selected); break;
    case DO_WATCH_SCORE: {
        const score_entry *score = &kept->scores.list.entries[order.argument];
        begin_watching(task, score->replay, score->checksum);
        break;
    }
    case DO_WATCH_RECORD: {
        const challenge_record *record = records_nth(&kept->records.list, order.argument);
        begin_watching(task, record->replay, record->checksum);
        break;
    }
    case DO_SHARE_COURSE:
        errand_drop(task);
        challenge_write(&task->text, play_course(&all->play));
        return NEWS_LINK;
    default: return NEWS_NONE;
    }
    return errand_run(task, all);
}
