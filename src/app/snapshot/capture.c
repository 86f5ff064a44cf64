#include "app/snapshot/snapshot.h"

#include <stdio.h>
#include <string.h>

#include "app/snapshot/past_search.h"
#include "store/stored_game.h"

save_point save_point_in_replay(game_replay *replay, uint32_t tick) {
    save_point saved = {.start = setup_start(replay->setup),
                        .terms = replay->terms,
                        .is_1987 = replay->is_1987,
                        .tick = tick,
                        .digest = replay_digest(replay, tick),
                        .recent_count = tick < RECENT_INPUTS ? tick : RECENT_INPUTS};
    uint32_t first = tick - saved.recent_count;
    saved.digest_before_recent = replay_digest(replay, first);
    for (uint32_t i = 0; i < saved.recent_count; i++)
        saved.recent[i] = replay_packed(replay, first + i);
    return saved;
}

// Also makes sure that storage holds whatever the save point will need.
static save_point save_point_of_session(play_session *session) {
    store_io *io = &session->store->io;
    if (io->host->is_shared) // each copy knows another part of the past
        return (save_point){.terms = session->timeline.replay.terms, .is_ended = session->is_ended};
    save_point saved = save_point_in_replay(&session->timeline.replay, session->timeline.tick);
    saved.is_ended = session->is_ended;
    saved.keeping = session->keeping;
    saved.assist = session->seat->assist;
    saved.place = session->autosave.place;
    if (session->keeping != KEEP_STORED || io->is_read_only)
        return saved;
    snprintf(saved.name, sizeof saved.name, "%s", autosave_name_game(&session->autosave));
    if (session->journaled < saved.tick - saved.recent_count) {
        journal_file_add_inputs(io, saved.name, &session->timeline.replay, session->journaled);
        session->journaled = saved.tick;
    }
    return saved;
}

// Two games from one seed may begin with the same inputs, and yet be played on other terms.
static bool is_in_hand(play_session *session, const save_point *saved) {
    const play_terms *terms = &session->timeline.replay.terms;
    return session->keeping == saved->keeping && terms->speed == saved->terms.speed &&
           terms->assist == saved->terms.assist && terms->practice == saved->terms.practice &&
           (!saved->name[0] || strcmp(saved->name, session->autosave.first_name) == 0) &&
           save_point_lies_in(saved, &session->timeline.replay);
}

// A front end rewinds by loading a state from just before, again and again.
static void go_back_in_hand(play_session *session, const save_point *saved, const simulation *then,
                            bool is_rerun) {
    bool is_step = session->timeline.tick - saved->tick <= (uint32_t)saved->terms.speed;
    if (is_rerun || is_step) {
        session_go_back(session, saved->tick, then,
                        is_rerun ? WENT_BACK_UNSEEN : WENT_BACK_BY_REWIND);
    } else {
        session_save(session);
        session_go_back(session, saved->tick,
                        timeline_is_near(&session->timeline, saved->tick) ? NULL : then,
                        WENT_BACK_BY_SNAPSHOT);
    }
}

static bool begin_from_storage(play_session *session, const app_snapshot *snapshot,
                               past_search *search) {
    const save_point *saved = &snapshot->saved;
    bool is_other_line = saved->name[0] && strcmp(saved->name, session->autosave.first_name) == 0;
    session_end(session);
    while (!past_search_advance(search, snapshot, session->store))
        ;
    bool is_found = search->stage == SEARCH_FOUND;
    if (is_found) {
        search->past.timeline.replay.terms.rewound |= is_other_line;
        session_begin_after(session, &search->past, saved->keeping);
        autosave_begin_from_snapshot(&session->autosave, session->store, saved->name);
        session->autosave.notes = search->notes;
        session->journaled = saved->tick - saved->recent_count;
    }
    past_search_free(search);
    return is_found;
}

// Takes the session to a snapshot's save point. If the past cannot be found the game goes on
// unrecorded, and this gives false.
static bool save_point_return(play_session *session, const app_snapshot *snapshot,
                              past_search *search, bool is_rerun) {
    const save_point *saved = &snapshot->saved;
    const simulation *then = &snapshot->now;
    bool is_found = true;
    if (session->store->io.is_read_only) {
        session_begin_midway(session, saved->start, saved->terms, then);
        session->keeping =
            saved->keeping; // so that its menus are those of the copy that it shadows
    } else if (is_in_hand(session, saved)) {
        go_back_in_hand(session, saved, then, is_rerun);
    } else if (!begin_from_storage(session, snapshot, search)) {
        session_begin_midway(session, saved->start, saved->terms, then);
        is_found = saved->keeping != KEEP_STORED;
    }
    session->timeline.replay.is_1987 = saved->is_1987;
    session->is_ended = saved->is_ended;
    session->seat->assist = saved->assist;
    session->autosave.place = saved->place;
    return is_found;
}

// Taking a snapshot of the whole app, and going back to one.

static int32_t instance_of(const app_host *host) {
    return (int32_t)(host->entropy ^ host->entropy >> 32);
}

// A copy of the app that reruns another's snapshot only runs ahead of that one, so it shows what
// that one would, and stores nothing.
static void restore_mirror(const app_snapshot *snapshot, player_store *store, play_session *session,
                           bool is_rerun) {
    store_io *io = &store->io;
    bool is_shadow =
        io->host->is_shared || (is_rerun && snapshot->instance != instance_of(io->host));
    if (is_shadow != io->is_read_only)
        session_end(session);
    io->is_read_only = is_shadow;
    if (is_shadow && snapshot->mirror.is_present) {
        store->settings.in_force = snapshot->mirror.in_force;
        *io->notices = snapshot->mirror.notices;
        io->notices->host = io->host;
    }
}

void snapshot_take(app_snapshot *snapshot, activity_set *activities, const screen_stack *stack) {
    const player_store *store = activities->services.store;
    const player_seat *seat = activities->seat;
    watch_activity *watch = &activities->watch;
    snapshot->instance = instance_of(store->io.host);
    snapshot->seeds = activities->services.seeds;
    snapshot->activity = activities->current;
    snapshot->own_view = seat->own_view;
    snapshot->orbit = seat->orbit;
    snapshot->screens = stack->trail;
    snprintf(snapshot->selected_game, sizeof snapshot->selected_game, "%s", store->games.selected);
    snapshot->controls = seat->input.controls;
    snapshot->friend = activities->services.friend;
    snapshot->repeat = seat->input.repeat;
    snapshot->sound = seat->sound;
    snapshot->music = activities->music;
    snapshot->flying = seat->flying;
    snapshot->demo = activities->demo.state;
    snapshot->play = activities->play.state;
    snapshot->watch = watch->state;
    snapshot->now = *activities_simulation(activities);
    if (activities->current == ACTIVITY_PLAY) {
        snapshot->saved = save_point_of_session(&activities->play.session);
    } else if (activities->current == ACTIVITY_WATCH) {
        snapshot->saved = save_point_in_replay(&watch->timeline.replay, watch->timeline.tick);
        snprintf(snapshot->saved.name, sizeof snapshot->saved.name, "%s",
                 watch->is_stored ? watch->name : "");
    }
    snapshot->mirror = (snapshot_mirror){true, store->settings.in_force, *store->io.notices};
}

static bool open_stored_replay(activity_set *activities, const save_point *saved) {
    stored_game stored = {0};
    fault why;
    bool is_found = saved->name[0] &&
                    stored_game_load(&stored, &activities->services.store->io, saved->name, &why) &&
                    save_point_lies_in(saved, &stored.replay);
    if (is_found) {
        activities_watch(activities, saved->name, replay_take(&stored.replay));
        activities->watch.is_stored = true;
    }
    stored_game_free(&stored);
    return is_found;
}

static bool restore_watch(const app_snapshot *snapshot, activity_set *activities, bool is_rerun,
                          fault *why) {
    watch_activity *watch = &activities->watch;
    bool is_open = watch->is_open && save_point_lies_in(&snapshot->saved, &watch->timeline.replay);
    if (!is_open && !open_stored_replay(activities, &snapshot->saved))
        return FAULT(why, CAUSE_MISSING, 0, "this state belongs to a replay that is not open");
    if (is_rerun || !timeline_is_near(&watch->timeline, snapshot->saved.tick))
        timeline_jump(&watch->timeline, snapshot->saved.tick, &snapshot->now);
    else
        timeline_seek(&watch->timeline, snapshot->saved.tick);
    watch->state = snapshot->watch;
    return true;
}

static void restore_play(const app_snapshot *snapshot, past_search *search,
                         activity_set *activities, bool is_rerun) {
    if (!save_point_return(&activities->play.session, snapshot, search, is_rerun))
        notices_report(
            activities->services.notices,
            "The past of this state is not stored here, so the game goes on unrecorded.");
    activities->play.state = snapshot->play;
    if (!play_course(&activities->play) || !session_is_finished(&activities->play.session))
        activities->play.state.epilogue = 0;
    play_take_bearings(&activities->play, &activities->services);
}

static void restore_screens(const app_snapshot *snapshot, screen_stack *stack,
                            player_store *store) {
    screen_id top_before = stack_top(stack)->id;
    stack->trail = snapshot->screens;
    stack->trail.frames[0].id = screen_of_activity(snapshot->activity);
    snprintf(store->games.selected, sizeof store->games.selected, "%s", snapshot->selected_game);
    if (stack_top(stack)->id != top_before)
        refresh_store(store, stack_top_type(stack)->content);
}

bool snapshot_prepare_search(app_snapshot *snapshot, activity_set *activities) {
    play_session *session = &activities->play.session;
    if (snapshot->activity != ACTIVITY_PLAY || session->store->io.is_read_only ||
        is_in_hand(session, &snapshot->saved))
        return false;
    session_save(session);
    snapshot->instance = instance_of(session->store->io.host);
    return true;
}

// Who holds which pad is this machine's affair, unless the frames are only being run again.
static void restore_devices(const app_snapshot *snapshot, activity_services *services,
                            bool is_rerun) {
    friends_seat *friend = &services->friend;
    controls_restore(seat_controls(services), &snapshot->controls);
    controls_restore(&friend->controls, &snapshot->friend.controls);
    friend->rumble = snapshot->friend.rumble;
    if (is_rerun)
        friend->seats = snapshot->friend.seats;
    if (is_shared(services)) {
        *seat_controls(services) = snapshot->controls;
        friend->controls = snapshot->friend.controls;
    }
}

bool snapshot_restore(const app_snapshot *snapshot, past_search *search, activity_set *activities,
                      screen_stack *stack, bool is_rerun, fault *why) {
    player_seat *seat = activities->seat;
    restore_mirror(snapshot, activities->services.store, &activities->play.session, is_rerun);
    if (snapshot->activity == ACTIVITY_WATCH && !restore_watch(snapshot, activities, is_rerun, why))
        return false;
    if (snapshot->activity == ACTIVITY_PLAY)
        restore_play(snapshot, search, activities, is_rerun);
    else if (activities->current == ACTIVITY_PLAY)
        session_end(&activities->play.session);
    if (snapshot->activity == ACTIVITY_DEMO) {
        activities->demo.state = snapshot->demo;
        activities->demo.now = snapshot->now;
    }
    activities->services.seeds = snapshot->seeds;
    activities->current = snapshot->activity;
    restore_screens(snapshot, stack, activities->services.store);
    seat->own_view = snapshot->own_view;
    seat->orbit = orbit_limited(snapshot->orbit);
    restore_devices(snapshot, &activities->services, is_rerun);
    seat->input.repeat = snapshot->repeat;
    seat->sound = snapshot->sound;
    activities->services.friend.sound = snapshot->friend.sound;
    activities->music = snapshot->music;
    seat->flying = snapshot->flying;
    return true;
}
