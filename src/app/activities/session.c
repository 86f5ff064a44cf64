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

// One game being played: its past, its assist, and its recording.

static bool ends_a_second(const timeline *line) {
    return line->tick % (uint32_t)line->replay.terms.speed == 0;
}

static bool has_outcome(const session *game) {
    const challenge_progress *progress = simulation_status_of(&game->line.now).progress;
    return progress && progress->outcome != OUTCOME_UNFINISHED;
}

bool session_is_finished(const session *game) {
    return game->is_ended || has_outcome(game) ||
           simulation_status_of(&game->line.now).phase == LANDER_PHASE_OVER;
}

void session_end(session *game) {
    session_save(game);
    recording_end(&game->record);
    timeline_free(&game->line);
    buffer_free(&game->track.entries);
    memset(game->seat->history, 0, sizeof game->seat->history);
    game->seat->assist = (assist_memory){0};
    game->keeping = KEEP_NOTHING;
    game->is_ended = game->has_begun = game->is_worth_storing = game->has_announced_result = false;
    game->journaled = game->announced = 0;
}

static void step(session *game) {
    timeline *line = &game->line;
    int32_t score_before = simulation_status_of(&line->now).score;
    timeline_step(line);
    track_add(&game->track, &line->now, score_before);
    simulation_status status = simulation_status_of(&line->now);
    game->has_begun |= !status.is_parked || status.score != line->replay.setup.score ||
                       status.lives != simulation_status_of(&line->origin).lives ||
                       (status.progress && status.progress->ticks > 0);
}

void session_begin(session *game, game_replay past, session_keeping keeping) {
    timeline *line = &game->line;
    session_end(game);
    game->number++;
    game->keeping = keeping;
    recording_begin(&game->record, game->kept);
    timeline_begin(line, past);
    while (line->tick < line->replay.ticks) {
        step(game);
        if (ends_a_second(line))
            timeline_add_check(line);
    }
}

void session_begin_midway(session *game, lander_start start, play_terms terms,
                          const simulation *now) {
    session_end(game);
    timeline_begin_midway(&game->line, start, terms, now);
    game->has_begun = true;
}

// On the pad an assisted ship turns to face away from the camera, ready to fly into the picture.
static lander_input assisted(const timeline *line, assist_memory *memory, intent wish) {
    simulation_status status = simulation_status_of(&line->now);
    if (status.is_parked)
        memory->nose = (int32_t)chase_heading(&line->now.show.camera);
    return assist_choose(line->replay.terms.assist, memory, &status, wish);
}

lander_input session_preview(const session *game, intent wish) {
    assist_memory memory = game->seat->assist;
    return assisted(&game->line, &memory, wish);
}

bool session_tick(session *game, intent wish) {
    timeline *line = &game->line;
    game->seat->history[line->tick % ASSIST_HISTORY].tick = line->tick;
    game->seat->history[line->tick % ASSIST_HISTORY].assist = game->seat->assist;
    if (!replay_add(&line->replay, assisted(line, &game->seat->assist, wish)))
        return false;
    step(game);
    game->is_worth_storing |= game->has_begun;
    // A challenge's outcome waits to be stored, since this may be a frame that is only run ahead.
    if ((ends_a_second(line) || session_is_finished(game)) && !has_outcome(game))
        session_save(game);
    return true;
}

void session_go_back(session *game, uint32_t tick, const simulation *then, way_back way) {
    timeline *line = &game->line;
    if (tick >= line->tick)
        return;
    if (then)
        timeline_jump(line, tick, then);
    else
        timeline_seek(line, tick);
    timeline_cut(line);
    track_cut(&game->track, tick);
    line->replay.terms.rewound |= way != WENT_BACK_UNSEEN && game->has_begun;
    bool is_remembered = game->seat->history[tick % ASSIST_HISTORY].tick == tick;
    game->seat->assist =
        is_remembered ? game->seat->history[tick % ASSIST_HISTORY].assist : (assist_memory){0};
    game->journaled = tick < game->journaled ? tick : game->journaled;
    game->announced = 0;
    game->has_announced_result = false;
    recording_go_back(&game->record, tick, way);
}

void session_undo_ending(session *game) {
    game->is_ended = game->has_announced_result = false;
    game->announced = 0;
    recording_undo_ending(&game->record);
}

static void announce(session *game) {
    const app_host *host = game->kept->io.host;
    const game_replay *replay = &game->line.replay;
    bool is_finished = session_is_finished(game);
    bool is_whole = game->announced == 0;
    if (!host->recorded || (!is_whole && game->announced == replay->ticks &&
                            game->has_announced_result == is_finished))
        return;
    buffer text = {0};
    if (is_whole)
        recording_write(&game->record, replay, is_finished, &text);
    else
        replay_write_after(&text, replay, game->announced, is_finished);
    if (!text.failed)
        host->recorded(host->user, game->number, text.bytes, text.size, is_whole);
    game->announced = text.failed ? 0 : replay->ticks;
    game->has_announced_result = is_finished;
    buffer_free(&text);
}

void session_save(session *game) {
    if (game->keeping == KEEP_NOTHING || game->kept->io.is_read_only)
        return;
    if (game->line.tick > 0 || game->is_ended)
        timeline_add_check(&game->line);
    announce(game);
    game->is_worth_storing |= game->has_begun && game->is_ended;
    if (game->keeping == KEEP_STORED && game->is_worth_storing)
        recording_save(&game->record, &game->line, session_is_finished(game));
}

bool session_write_replay(session *game, buffer *out) {
    if (game->keeping == KEEP_NOTHING)
        return false;
    session_save(game);
    recording_write(&game->record, &game->line.replay, session_is_finished(game), out);
    return !out->failed;
}
