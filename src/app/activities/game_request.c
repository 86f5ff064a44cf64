#include "app/activities/game_request.h"

#include <stdio.h>
#include <string.h>

#include "formats/challenge_text.h"

void request_drop(game_request *request) {
    request->kind = REQUEST_NONE;
    buffer_free(&request->text);
}

static void begin(game_request *request, request_kind kind, const char *name) {
    request_drop(request);
    request->kind = kind;
    snprintf(request->name, sizeof request->name, "%s", name);
}

static void begin_watching(game_request *request, const char *name, uint32_t checksum) {
    begin(request, REQUEST_WATCH_SCORE, name);
    request->checksum = checksum;
}

static game_replay take_replay(stored_game *stored) {
    game_replay replay = stored->replay;
    stored->replay = (game_replay){0};
    return replay;
}

static activity_news refuse(const game_request *request, activity_set *activities,
                            const lander_error *error) {
    notices_refuse(activities->services.notices, request->name, error);
    return NEWS_NONE;
}

// The game waits, paused, until the player has found the ship and the controls. What somebody else
// flew is taken over, as from a replay.
static activity_news play_on(activity_set *activities, stored_game *stored, const char *name,
                             bool in_place) {
    play_session *session = &activities->play.session;
    player_store *store = activities->services.store;
    bool is_own = in_place || store_owns(store, &stored->notes, name);
    game_autosave autosave;
    autosave_begin(&autosave, store);
    if (in_place)
        autosave_begin_from_file(&autosave, store, name, stored);
    if (is_own)
        autosave.notes = stored->notes;
    stored->replay.terms.practice |= !is_own;
    rival_free(&activities->play.ghost);
    activities_play_after(activities, take_replay(stored));
    session->autosave = autosave;
    session->is_worth_storing = in_place || session_is_finished(session);
    session_save(session);
    if (autosave.notes.rival[0] && play_course(&activities->play))
        rival_from_store(&activities->play.ghost, &activities->services,
                         play_course(&activities->play), autosave.notes.rival);
    if (!is_own)
        notices_remark(activities->services.notices,
                       "This game was not flown here, so you are taking it "
                       "over. It earns no medal and no score.");
    return session_is_finished(session) ? play_ending(&activities->play) : NEWS_PAUSED;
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
static activity_news go_on(game_request *request, activity_set *activities, stored_game *stored,
                           bool is_whole) {
    catalogue *games = &activities->services.store->games;
    replay_verifier *verifier = &request->verifier;
    bool is_sound = verifier_run(verifier, &stored->replay) != VERDICT_DIFFERS && is_whole;
    if (!is_sound && request->kind == REQUEST_CONTINUE) {
        snprintf(games->selected, sizeof games->selected, "%s", request->name);
        return NEWS_DAMAGE;
    }
    if (!is_sound) {
        replay_cut(&stored->replay, verifier->good_until);
        return play_on(activities, stored, request->name, false);
    }
    if (stored->replay.is_finished)
        return refuse(request, activities, &(lander_error){0, "that game has been finished"});
    if (game_name_count(request->name) == 0 ||
        !store_owns(activities->services.store, &stored->notes, request->name))
        return play_on(activities, stored, request->name, false);
    if (!claim_unchanged(games->io, request->name, stored))
        return refuse(request, activities,
                      &(lander_error){0, "that game is open in another window or tab"});
    return play_on(activities, stored, request->name, true);
}

static activity_news watch(const game_request *request, activity_set *activities,
                           stored_game *stored) {
    if (request->kind == REQUEST_WATCH_SCORE &&
        (replay_check_count(&stored->replay) == 0 ||
         replay_last_check(&stored->replay).check.checksum != request->checksum))
        return refuse(
            request, activities,
            &(lander_error){0, "this score's replay is missing; the file holds another game"});
    activities_watch(activities, request->name, take_replay(stored));
    activities->watch.is_stored = true;
    activities->watch.text = stored->text;
    activities->watch.is_own =
        store_owns(activities->services.store, &stored->notes, request->name);
    stored->text = (buffer){0};
    return request->kind == REQUEST_RACE ? activities_race(activities) : NEWS_RUNNING;
}

static activity_news use(game_request *request, activity_set *activities, stored_game *stored,
                         const fault *why) {
    bool is_text = !why || why->cause == CAUSE_MALFORMED || why->cause == CAUSE_NEWER;
    if (is_text && (request->kind == REQUEST_SAVE || request->kind == REQUEST_LINK)) {
        request->text = stored->text;
        stored->text = (buffer){0};
        return request->kind == REQUEST_SAVE ? NEWS_SAVE : NEWS_LINK;
    }
    bool continues =
        request->kind == REQUEST_CONTINUE || request->kind == REQUEST_CONTINUE_SOUND_PART;
    if (continues && (!why || why->cause == CAUSE_MALFORMED))
        return go_on(request, activities, stored, !why);
    return why ? refuse(request, activities, &why->error) : watch(request, activities, stored);
}

activity_news request_run(game_request *request, activity_set *activities) {
    if (request->kind == REQUEST_NONE)
        return NEWS_NONE;
    stored_game stored = {0};
    fault why;
    activity_news news = NEWS_NONE;
    bool is_loaded =
        stored_game_load(&stored, &activities->services.store->io, request->name, &why);
    if (is_loaded || why.cause != CAUSE_PENDING) {
        news = use(request, activities, &stored, is_loaded ? NULL : &why);
        request->kind = REQUEST_NONE;
    }
    stored_game_free(&stored);
    return news;
}

static void begin_continuing(game_request *request, catalogue *games, notice_queue *notices) {
    catalogue_refresh(games);
    catalogue_look_at_all(games);
    catalogue_select(games, games->latest);
    if (games->latest != NO_GAME)
        begin(request, REQUEST_CONTINUE, games->selected);
    else
        notices_remark(notices,
                       "That game has been finished, or is open in another window or tab.");
}

activity_news request_obey(game_request *request, activity_set *activities, app_command command) {
    player_store *store = activities->services.store;
    switch (command.kind) {
    case DO_CONTINUE: begin_continuing(request, &store->games, activities->services.notices); break;
    case DO_USE_GAME: begin(request, (request_kind)command.argument, store->games.selected); break;
    case DO_WATCH_SCORE: {
        const score_entry *score = &store->scores.list.entries[command.argument];
        begin_watching(request, score->replay, score->checksum);
        break;
    }
    case DO_WATCH_RECORD: {
        const challenge_record *record = records_nth(&store->records.list, command.argument);
        begin_watching(request, record->replay, record->checksum);
        break;
    }
    case DO_SHARE_COURSE:
        request_drop(request);
        challenge_write(&request->text, play_course(&activities->play));
        return NEWS_LINK;
    default: return NEWS_NONE;
    }
    return request_run(request, activities);
}
