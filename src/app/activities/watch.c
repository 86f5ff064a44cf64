#include "app/activities/watch.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "pilot/review.h"

enum {
    LONGEST_CHALLENGE = 3600 * LANDER_MAX_SPEED, // its result is wanted at once, to race against
    SHORTEST_FLIGHT = 8, // a parked ship "lands" every second tick, and that earns no mark
    SKIP_SECONDS = 10,
    FASTEST_HEARD = 2 * NORMAL_RATE,
};

static void mark_events(watch_activity *watch) {
    simulation_status status = simulation_status_of(&watch->scout.now);
    uint8_t *mark = &watch->marks[(uint64_t)(watch->scout.tick - 1) * WATCH_MARKS /
                                  watch->timeline.replay.ticks];
    bool has_landed = status_count_events(&status, LANDER_EVENT_LANDING) > 0;
    if (status_count_events(&status, LANDER_EVENT_CRASH) > 0)
        *mark |= MARK_CRASH;
    else if (has_landed && watch->ticks_aloft >= SHORTEST_FLIGHT)
        *mark |= MARK_LANDING;
    bool is_down = has_landed || status_count_events(&status, LANDER_EVENT_NEW_LIFE) > 0;
    watch->ticks_aloft = is_down ? 0 : watch->ticks_aloft + 1;
}

static void scout(watch_activity *watch, activity_services *services, uint32_t ticks,
                  bool has_told) {
    for (; ticks > 0 && verifier_step(&watch->scout, &watch->timeline.replay); ticks--) {
        timeline_remember(&watch->timeline, &watch->scout.now, watch->scout.tick);
        mark_events(watch);
    }
    if (watch->scout.differs && !has_told) {
        lander_error complaint = verifier_complaint(&watch->scout, &watch->timeline.replay);
        notices_refuse(services->notices, watch->name, &complaint);
    }
}

void watch_open(watch_activity *watch, activity_services *services, const char *name,
                game_replay replay) {
    watch_close(watch);
    timeline_begin(&watch->timeline, replay);
    utf8_print(watch->name, sizeof watch->name, "%s", name);
    watch->is_open = true;
    watch->state = (watch_state){.rate = NORMAL_RATE};
    watch->ticks_aloft = 0;
    memset(watch->marks, 0, sizeof watch->marks);
    flaw_list flaws = review_replay(&replay);
    notices_list(services->notices, name, flaws.found, flaws.count);
    verifier_begin(&watch->scout, &watch->timeline.replay);
    scout(watch, services, replay.setup.course ? LONGEST_CHALLENGE : TICKS_EACH_FRAME, false);
}

void watch_close(watch_activity *watch) {
    timeline_free(&watch->timeline);
    buffer_free(&watch->text);
    watch->is_open = watch->is_stored = watch->is_own = watch->has_clip_mark = false;
}

static bool is_at_end(const watch_activity *watch) {
    return watch->timeline.tick == watch->timeline.replay.ticks;
}

static void approach_goal(watch_activity *watch, activity_services *services) {
    uint32_t goal = watch->state.goal;
    mixer_hush(&services->seat->sound);
    if (goal > watch->scout.tick) {
        uint32_t rest = goal - watch->scout.tick;
        scout(watch, services, rest < TICKS_EACH_FRAME ? rest : TICKS_EACH_FRAME,
              watch->scout.differs);
        timeline_jump(&watch->timeline, watch->scout.tick, &watch->scout.now);
    }
    if (goal <= watch->scout.tick || is_at_end(watch))
        watch_seek(watch, goal);
}

void watch_advance(watch_activity *watch, activity_services *services, uint32_t microseconds) {
    watch_state *state = &watch->state;
    if (state->goal > 0) {
        approach_goal(watch, services);
        return;
    }
    scout(watch, services, TICKS_EACH_FRAME, watch->scout.differs);
    int quarter_rate = state->is_paused ? 0 : state->rate * watch->timeline.replay.terms.speed;
    for (uint32_t due = tick_clock_advance(&state->time, microseconds, quarter_rate); due > 0;
         due--) {
        state->is_paused = is_at_end(watch);
        if (state->is_paused)
            break;
        timeline_step(&watch->timeline);
        simulation_status status = simulation_status_of(&watch->timeline.now);
        if (state->rate <= FASTEST_HEARD)
            mixer_hear(&services->seat->sound, &status);
    }
    if (state->is_paused || state->rate > FASTEST_HEARD)
        mixer_hush(&services->seat->sound);
}

instant watch_instant(const watch_activity *watch, activity_services *services) {
    const game_timeline *timeline = &watch->timeline;
    if (watch->state.is_paused || is_at_end(watch))
        return instant_at(&timeline->now);
    return tick_clock_look_ahead(&watch->state.time, &timeline->now,
                                 replay_inputs(&timeline->replay, timeline->tick),
                                 &services->scratch);
}

void watch_seek(watch_activity *watch, int64_t tick) {
    game_timeline *timeline = &watch->timeline;
    uint32_t goal = tick < 0                        ? 0
                    : tick < timeline->replay.ticks ? (uint32_t)tick
                                                    : timeline->replay.ticks;
    bool is_in_reach = goal <= watch->scout.tick || timeline_is_near(timeline, goal);
    if (is_in_reach)
        timeline_seek(timeline, goal);
    watch->state.goal = is_in_reach ? 0 : goal;
    watch->state.time = (tick_clock){0};
}

void watch_press(watch_activity *watch, transport_button button) {
    watch_state *state = &watch->state;
    int64_t now = watch->timeline.tick;
    int64_t skip = (int64_t)SKIP_SECONDS * watch->timeline.replay.terms.speed;
    switch (button) {
    case TRANSPORT_PLAY:
        state->is_paused = !state->is_paused;
        watch_seek(watch, !state->is_paused && is_at_end(watch) ? 0 : now);
        break;
    case TRANSPORT_STEP_BACK:
    case TRANSPORT_STEP:
        state->is_paused = true;
        watch_seek(watch, button == TRANSPORT_STEP ? now + 1 : now - 1);
        break;
    case TRANSPORT_SLOWER: state->rate = max32(state->rate / 2, SLOWEST_RATE); break;
    case TRANSPORT_FASTER: state->rate = min32(state->rate * 2, FASTEST_RATE); break;
    case TRANSPORT_SKIP_BACK: watch_seek(watch, now - skip); break;
    case TRANSPORT_SKIP: watch_seek(watch, now + skip); break;
    case TRANSPORT_START: watch_seek(watch, 0); break;
    case TRANSPORT_END: watch_seek(watch, LANDER_MAX_REPLAY_TICKS); break;
    }
}

bool watch_mark_clip(watch_activity *watch) {
    uint32_t now = watch->timeline.tick;
    watch->has_clip_mark = !watch->has_clip_mark;
    if (watch->has_clip_mark)
        watch->clip_mark = now;
    if (watch->clip_mark == now)
        return false;
    watch->clip_first = now < watch->clip_mark ? now : watch->clip_mark;
    watch->clip_last = now < watch->clip_mark ? watch->clip_mark : now;
    return true;
}

bool watch_is_in_doubt(const watch_activity *watch) {
    return watch->scout.differs && watch->timeline.tick >= verifier_first_doubtful(&watch->scout);
}
