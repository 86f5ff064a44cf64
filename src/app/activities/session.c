#include "app/activities/session.h"

#include <string.h>

#include "modes/original/rules.h"

// What happened in each tick of a game, for its statistics and its route.

enum { PLACE_BITS = 16 };

uint32_t track_length(const flight_track *track) {
    return (uint32_t)(track->entries.size / sizeof(track_point));
}

track_point track_at(const flight_track *track, uint32_t index) {
    return index < track_length(track) ? ((const track_point *)track->entries.bytes)[index]
                                       : (track_point){0};
}

static void track_add(flight_track *track, const simulation *now, int32_t score_before) {
    simulation_status status = simulation_status_of(now);
    track_point entry = track_totals(track);
    bool is_flying = status.phase == LANDER_PHASE_FLY && !status.is_parked;
    float speed = is_flying ? point_length(point_from(status.ship.velocity)) : 0;
    entry.x = (uint16_t)((uint32_t)status.ship.position.x >> PLACE_BITS);
    entry.z = (uint16_t)((uint32_t)status.ship.position.z >> PLACE_BITS);
    entry.is_fresh =
        track_length(track) == 0 || status_count_events(&status, LANDER_EVENT_NEW_LIFE) > 0;
    entry.island = status.invasion ? invasion_island(status.invasion) : 0;
    entry.leg = status.progress ? status.progress->step : 0;
    entry.penalty = status.penalty;
    entry.is_crash = status_count_events(&status, LANDER_EVENT_CRASH) > 0;
    entry.landings += entry.is_airborne && status_count_events(&status, LANDER_EVENT_LANDING) > 0;
    entry.is_airborne = is_flying;
    entry.distance += speed;
    entry.top_speed = greater(entry.top_speed, speed);
    entry.is_wreck = status.phase != LANDER_PHASE_FLY;
    int shots = status_count_events(&status, LANDER_EVENT_SHOT);
    entry.shots += shots;
    // Told by the score, since the events also count what rocks destroy.
    entry.hits += (wrap_sub(status.score, score_before) + shots * SHOT_COST) / OBJECT_SCORE;
    buffer_add(&track->entries, &entry, sizeof entry);
}

static void track_cut(flight_track *track, uint32_t ticks) {
    buffer_cut(&track->entries, ticks * sizeof(track_point));
}

static bool has_begun(const game_timeline *timeline, const simulation *now) {
    simulation_status status = simulation_status_of(now);
    return !status.is_parked || (status.friend && !status.friend->is_parked) ||
           status.score != timeline->replay.setup.score ||
           status.lives != simulation_status_of(&timeline->origin).lives ||
           (status.progress && status.progress->ticks > 0);
}

static bool ends_a_second(const game_replay *replay, uint32_t tick) {
    return tick % (uint32_t)replay->terms.speed == 0;
}

// A game that is being run from its start, so that it can be played on.

void past_begin(game_past *past, game_replay replay) {
    past_free(past);
    timeline_begin(&past->timeline, replay);
    verifier_begin(&past->verifier, &past->timeline.replay);
}

bool past_advance(game_past *past) {
    game_timeline *timeline = &past->timeline;
    replay_verifier *ahead = &past->verifier;
    for (int i = 0; i < TICKS_EACH_FRAME && ahead->tick < timeline->replay.ticks; i++) {
        int32_t score_before = simulation_status_of(&ahead->now).score;
        verifier_step(ahead, &timeline->replay);
        timeline_remember(timeline, &ahead->now, ahead->tick);
        track_add(&past->track, &ahead->now, score_before);
        past->has_begun = past->has_begun || has_begun(timeline, &ahead->now);
        if (ends_a_second(&timeline->replay, ahead->tick))
            replay_check_state(&timeline->replay, &ahead->now, ahead->tick);
    }
    if (ahead->tick < timeline->replay.ticks)
        return false;
    timeline_jump(timeline, ahead->tick, &ahead->now);
    return true;
}

float past_progress(const game_past *past) {
    return (float)past->verifier.tick / greater((float)past->timeline.replay.ticks, 1);
}

void past_free(game_past *past) {
    timeline_free(&past->timeline);
    buffer_free(&past->track.entries);
    past->has_begun = false;
    past->verifier.tick = 0;
}

// One game being played: its past, its assist, and its recording.

static bool has_outcome(const play_session *session) {
    simulation_status status = simulation_status_of(&session->timeline.now);
    return status.progress && status.outcome != LANDER_UNFINISHED;
}

bool session_is_finished(const play_session *session) {
    return session->is_ended || has_outcome(session) ||
           simulation_status_of(&session->timeline.now).phase == LANDER_PHASE_OVER;
}

void session_end(play_session *session) {
    session_save(session);
    autosave_end(&session->autosave);
    timeline_free(&session->timeline);
    buffer_free(&session->track.entries);
    memset(session->seat->history, 0, sizeof session->seat->history);
    session->seat->assist = (assist_memory){0};
    session->keeping = KEEP_NOTHING;
    session->is_ended = session->has_begun = session->is_worth_storing = session->has_sent_result =
        false;
    session->journaled = session->sent = 0;
}

static void begin_recording(play_session *session, session_keeping keeping) {
    session_end(session);
    session->number++;
    session->keeping = keeping;
    autosave_begin(&session->autosave, session->store);
}

void session_begin(play_session *session, game_replay replay, session_keeping keeping) {
    begin_recording(session, keeping);
    timeline_begin(&session->timeline, replay);
}

void session_begin_after(play_session *session, game_past *past, session_keeping keeping) {
    begin_recording(session, keeping);
    session->timeline = past->timeline;
    session->track = past->track;
    session->has_begun = past->has_begun;
    memset(past, 0, sizeof *past);
}

void session_begin_midway(play_session *session, lander_start start, play_terms terms,
                          const simulation *now) {
    session_end(session);
    timeline_begin_midway(&session->timeline, start, terms, now);
    session->has_begun = true;
}

// On the pad an assisted ship turns to face away from the camera, ready to fly into the picture.
static lander_input assisted(const game_timeline *timeline, assist_memory *memory, intent wish) {
    simulation_status status = simulation_status_of(&timeline->now);
    if (status.is_parked)
        memory->nose = (int32_t)chase_heading(&timeline->now.visuals.camera);
    return assist_choose(timeline->replay.terms.assist, memory, &status, wish);
}

lander_input session_preview(const play_session *session, intent wish) {
    assist_memory memory = session->seat->assist;
    return assisted(&session->timeline, &memory, wish);
}

bool session_tick(play_session *session, intent wish, lander_input friends) {
    game_timeline *timeline = &session->timeline;
    session->seat->history[timeline->tick % ASSIST_HISTORY].tick = timeline->tick;
    session->seat->history[timeline->tick % ASSIST_HISTORY].assist = session->seat->assist;
    seat_inputs inputs = {{assisted(timeline, &session->seat->assist, wish), friends}};
    if (!replay_add_seats(&timeline->replay, inputs))
        return false;
    int32_t score_before = simulation_status_of(&timeline->now).score;
    timeline_step(timeline);
    track_add(&session->track, &timeline->now, score_before);
    session->has_begun = session->has_begun || has_begun(timeline, &timeline->now);
    session->is_worth_storing |= session->has_begun;
    // A challenge's outcome waits to be stored, since this may be a frame that is only run ahead.
    if ((ends_a_second(&timeline->replay, timeline->tick) || session_is_finished(session)) &&
        !has_outcome(session))
        session_save(session);
    return true;
}

void session_go_back(play_session *session, uint32_t tick, const simulation *then, way_back way) {
    game_timeline *timeline = &session->timeline;
    if (tick >= timeline->tick)
        return;
    if (then)
        timeline_jump(timeline, tick, then);
    else
        timeline_seek(timeline, tick);
    timeline_cut(timeline);
    track_cut(&session->track, tick);
    timeline->replay.terms.rewound |= way != WENT_BACK_UNSEEN && session->has_begun;
    bool is_remembered = session->seat->history[tick % ASSIST_HISTORY].tick == tick;
    session->seat->assist =
        is_remembered ? session->seat->history[tick % ASSIST_HISTORY].assist : (assist_memory){0};
    session->journaled = tick < session->journaled ? tick : session->journaled;
    session->sent = 0;
    session->has_sent_result = false;
    autosave_go_back(&session->autosave, tick, way);
}

void session_undo_ending(play_session *session) {
    session->is_ended = session->has_sent_result = false;
    session->sent = 0;
    autosave_undo_ending(&session->autosave);
}

static void send_to_host(play_session *session) {
    const app_host *host = session->store->io.host;
    const game_replay *replay = &session->timeline.replay;
    bool is_finished = session_is_finished(session);
    bool is_whole = session->sent == 0;
    if (!host->recorded ||
        (!is_whole && session->sent == replay->ticks && session->has_sent_result == is_finished))
        return;
    buffer text = {0};
    if (is_whole)
        autosave_write(&session->autosave, replay, is_finished, &text);
    else
        replay_write_after(&text, replay, session->sent, is_finished);
    if (!text.failed)
        host->recorded(host->user, session->number, text.bytes, text.size, is_whole);
    session->sent = text.failed ? 0 : replay->ticks;
    session->has_sent_result = is_finished;
    buffer_free(&text);
}

void session_save(play_session *session) {
    if (session->keeping == KEEP_NOTHING || session->store->io.is_read_only)
        return;
    if (session->timeline.tick > 0 || session->is_ended)
        timeline_add_check(&session->timeline);
    send_to_host(session);
    session->is_worth_storing |= session->has_begun && session->is_ended;
    if (session->keeping == KEEP_STORED && session->is_worth_storing)
        autosave_save(&session->autosave, &session->timeline, session_is_finished(session));
}

bool session_write_replay(play_session *session, buffer *out) {
    if (session->keeping == KEEP_NOTHING)
        return false;
    session_save(session);
    autosave_write(&session->autosave, &session->timeline.replay, session_is_finished(session),
                   out);
    return !out->failed;
}
