#include "app/activities/game_request.h"

#include <stdio.h>

#include "formats/challenge_text.h"

static void finish(game_request *request) {
    request->kind = REQUEST_NONE;
    request->is_running = request->has_bad_line = request->is_cut_short = false;
    stored_game_free(&request->stored);
    past_free(&request->past);
}

void request_drop(game_request *request) {
    finish(request);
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

static void begin_running(game_request *request, game_replay replay) {
    past_begin(&request->past, replay);
    request->is_running = true;
}

static activity_news refuse(const game_request *request, activity_set *activities,
                            const lander_error *error) {
    notices_refuse(activities->services.notices, request->name, error);
    return NEWS_NONE;
}

// The game waits, paused, until the player has found the ship and the controls. What somebody else
// flew is taken over, as from a replay.
static activity_news play_on(game_request *request, activity_set *activities, bool in_place) {
    play_session *session = &activities->play.session;
    player_store *store = activities->services.store;
    const stored_game *stored = &request->stored;
    game_replay *replay = &request->past.timeline.replay;
    bool is_own = in_place || store_owns(store, &stored->notes, request->name);
    game_autosave autosave;
    autosave_begin(&autosave, store);
    if (in_place)
        autosave_begin_from_file(&autosave, store, request->name, replay, stored->is_torn);
    if (is_own)
        autosave.notes = stored->notes;
    replay->terms.practice |= !is_own;
    rival_free(&activities->play.ghost);
    activities_play_after(activities, &request->past);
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
    if (!io_claim(io, path.text, false))
        return false;
    if (!stored_game_has_changed(stored, io, name))
        return true;
    io_release(io, path.text);
    return false;
}

static activity_news go_on(game_request *request, activity_set *activities) {
    player_store *store = activities->services.store;
    if (request->is_cut_short)
        return play_on(request, activities, false);
    if (request->past.timeline.replay.is_finished)
        return refuse(request, activities, &(lander_error){0, "that game has been finished"});
    if (game_name_count(request->name) == 0 ||
        !store_owns(store, &request->stored.notes, request->name))
        return play_on(request, activities, false);
    if (!claim_unchanged(&store->io, request->name, &request->stored))
        return refuse(request, activities,
                      &(lander_error){0, "that game is open in another window or tab"});
    return play_on(request, activities, true);
}

static activity_news take_over(game_request *request, activity_set *activities) {
    int32_t view = activities->seat->own_view;
    activities_play_after(activities, &request->past);
    activities->seat->own_view = view;
    notices_remark(activities->services.notices,
                   "You have the ship. This game cannot enter the high scores.");
    return NEWS_RUNNING;
}

// A file that is not sound is never written to. Its sound part is known only once it has been run
// to the fault, and is then run again.
static activity_news run(game_request *request, activity_set *activities) {
    game_past *past = &request->past;
    catalogue *games = &activities->services.store->games;
    bool is_run = past_advance(past);
    bool is_damaged = !request->is_cut_short && (past->verifier.differs || request->has_bad_line);
    if (is_damaged && request->kind == REQUEST_CONTINUE) {
        snprintf(games->selected, sizeof games->selected, "%s", request->name);
        request->is_running = false;
        return NEWS_DAMAGE;
    }
    if (is_damaged && (is_run || past->verifier.differs)) {
        replay_cut(&past->timeline.replay, past->verifier.good_until);
        past_begin(past, replay_take(&past->timeline.replay));
        request->is_cut_short = true;
        is_run = past_advance(past);
    }
    if (!is_run)
        return NEWS_NONE;
    request->is_running = false;
    return request->kind == REQUEST_TAKE_OVER ? take_over(request, activities)
                                              : go_on(request, activities);
}

static activity_news watch(const game_request *request, activity_set *activities,
                           stored_game *stored) {
    if (request->kind == REQUEST_WATCH_SCORE &&
        (replay_check_count(&stored->replay) == 0 ||
         replay_last_check(&stored->replay).check.checksum != request->checksum))
        return refuse(
            request, activities,
            &(lander_error){0, "this score's replay is missing; the file holds another game"});
    activities_watch(activities, request->name, replay_take(&stored->replay));
    activities->watch.is_stored = true;
    activities->watch.text = stored->text;
    activities->watch.is_own =
        store_owns(activities->services.store, &stored->notes, request->name);
    stored->text = (buffer){0};
    return request->kind == REQUEST_RACE ? activities_race(activities) : NEWS_RUNNING;
}

static bool wants_text(const game_request *request) {
    return request->kind == REQUEST_SAVE || request->kind == REQUEST_LINK;
}

static bool wants_to_go_on(const game_request *request) {
    return request->kind == REQUEST_CONTINUE || request->kind == REQUEST_CONTINUE_SOUND_PART;
}

static activity_news use(game_request *request, activity_set *activities, const fault *why) {
    stored_game *stored = &request->stored;
    bool is_text = !why || why->cause == CAUSE_MALFORMED || why->cause == CAUSE_NEWER;
    if (is_text && wants_text(request)) {
        request->text = stored->text;
        stored->text = (buffer){0};
        return request->kind == REQUEST_SAVE ? NEWS_SAVE : NEWS_LINK;
    }
    if (wants_to_go_on(request) && (!why || why->cause == CAUSE_MALFORMED)) {
        request->has_bad_line = why != NULL;
        begin_running(request, replay_take(&stored->replay));
        return NEWS_NONE;
    }
    return why ? refuse(request, activities, &why->error) : watch(request, activities, stored);
}

// A browser lets a page share something only just after a press, so that is read at once.
activity_news request_run(game_request *request, activity_set *activities) {
    store_io *io = &activities->services.store->io;
    activity_news news = NEWS_NONE;
    if (request->kind == REQUEST_NONE)
        return news;
    if (!request->is_running) {
        fault why;
        bool is_loaded = wants_text(request)
                             ? stored_game_load(&request->stored, io, request->name, &why)
                             : stored_game_load_part(&request->stored, io, request->name, &why);
        if (!is_loaded && why.cause == CAUSE_PENDING)
            return news;
        news = use(request, activities, is_loaded ? NULL : &why);
    }
    if (request->is_running)
        news = run(request, activities);
    if (!request->is_running)
        finish(request);
    return news;
}

bool request_is_loading(const game_request *request) {
    return request->is_running || stored_game_is_part_read(&request->stored);
}

float request_progress(const game_request *request) {
    const stored_game *stored = &request->stored;
    if (wants_to_go_on(request) || request->is_running)
        return past_progress(&request->past);
    return 1 - (float)stored->unread / greater((float)stored->text.size, 1);
}

static void begin_continuing(game_request *request, catalogue *games, app_command command,
                             notice_queue *notices) {
    catalogue_refresh(games);
    catalogue_look_at_all(games);
    int index = command.kind == DO_CONTINUE_INVASION ? games->latest_invasion[command.argument != 0]
                                                     : games->latest;
    catalogue_select(games, index);
    if (index != NO_GAME)
        begin(request, REQUEST_CONTINUE, games->selected);
    else
        notices_remark(notices,
                       "That game has been finished, or is open in another window or tab.");
}

static void begin_taking_over(game_request *request, activity_set *activities) {
    const game_timeline *timeline = &activities->watch.timeline;
    notice_queue *notices = activities->services.notices;
    if (activities->current != ACTIVITY_WATCH)
        return;
    simulation_status status = simulation_status_of(&timeline->now);
    game_replay past = {0};
    if (status.phase == LANDER_PHASE_OVER ||
        (status.progress && status.outcome != LANDER_UNFINISHED)) {
        notices_remark(notices, "The game is over here. Go back a little to take over.");
    } else if (!replay_copy(&past, &timeline->replay, timeline->tick)) {
        replay_free(&past);
        notices_report(notices, "There is not enough memory to fly on.");
    } else {
        past.terms.practice = true;
        past.terms.assist = status.craft ? LANDER_ASSIST_OFF : activities_assist(activities);
        begin(request, REQUEST_TAKE_OVER, "");
        begin_running(request, past);
    }
}

activity_news request_obey(game_request *request, activity_set *activities, app_command command) {
    player_store *store = activities->services.store;
    switch (command.kind) {
    case DO_CONTINUE:
    case DO_CONTINUE_INVASION:
        begin_continuing(request, &store->games, command, activities->services.notices);
        break;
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
    case DO_TAKE_OVER: begin_taking_over(request, activities); break;
    case DO_SHARE_COURSE:
        request_drop(request);
        challenge_write(&request->text, play_course(&activities->play));
        return NEWS_LINK;
    default: return NEWS_NONE;
    }
    return request_run(request, activities);
}
