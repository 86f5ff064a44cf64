#include "app/snapshot/capture.h"

#include <stdio.h>

#include "app/screens/stack.h"

static int32_t instance_of(const app_host *host) {
    return (int32_t)(host->entropy ^ host->entropy >> 32);
}

void snapshot_take_mirror(snapshot *shot, const store *kept) {
    shot->instance = instance_of(kept->io.host);
    shot->mirror = (snapshot_mirror){true, kept->settings.in_force, *kept->io.notices};
}

void snapshot_restore_mirror(const snapshot *shot, store *kept, session *game, bool is_rerun) {
    store_io *io = &kept->io;
    bool is_shadow = is_rerun && shot->instance != instance_of(io->host);
    if (is_shadow != io->is_read_only)
        session_end(game);
    io->is_read_only = is_shadow;
    if (is_shadow && shot->mirror.is_present) {
        kept->settings.in_force = shot->mirror.in_force;
        *io->notices = shot->mirror.board;
        io->notices->host = io->host;
    }
}

void snapshot_take_activities(snapshot *shot, activities *all) {
    watch_activity *watch = &all->watch;
    shot->seeds = all->services.seeds;
    shot->activity = all->current;
    shot->own_view = all->seat->own_view;
    shot->orbit = all->seat->orbit;
    shot->demo = all->demo.state;
    shot->play = all->play.state;
    shot->watch = watch->state;
    shot->now = *activities_simulation(all);
    if (all->current == ACTIVITY_PLAY) {
        shot->mark = bookmark_session(&all->play.game);
    } else if (all->current == ACTIVITY_WATCH) {
        shot->mark = bookmark_in_replay(&watch->line.replay, watch->line.tick);
        snprintf(shot->mark.name, sizeof shot->mark.name, "%s",
                 watch->is_stored ? watch->name : "");
    }
}

static bool open_stored_replay(activities *all, const bookmark *mark) {
    stored_game stored = {0};
    fault why;
    bool is_found = mark->name[0] &&
                    stored_game_load(&stored, &all->services.kept->io, mark->name, &why) &&
                    bookmark_lies_in(mark, &stored.replay);
    if (is_found) {
        activities_watch(all, mark->name, stored.replay);
        all->watch.is_stored = true;
        stored.replay = (game_replay){0};
    }
    stored_game_free(&stored);
    return is_found;
}

static bool restore_watch(const snapshot *shot, activities *all, bool is_rerun, fault *why) {
    watch_activity *watch = &all->watch;
    bool is_open = watch->is_open && bookmark_lies_in(&shot->mark, &watch->line.replay);
    if (!is_open && !open_stored_replay(all, &shot->mark))
        return FAULT(why, CAUSE_MISSING, 0, "this state belongs to a replay that is not open");
    if (is_rerun)
        timeline_jump(&watch->line, shot->mark.tick, &shot->now);
    else
        timeline_seek(&watch->line, shot->mark.tick);
    watch->state = shot->watch;
    return true;
}

static void restore_play(const snapshot *shot, activities *all, bool is_rerun) {
    if (!bookmark_return(&all->play.game, &shot->mark, &shot->now, is_rerun))
        notices_report(
            all->services.notices,
            "The past of this state is not stored here, so the game goes on unrecorded.");
    all->play.state = shot->play;
    if (!play_course(&all->play) || !session_is_finished(&all->play.game))
        all->play.state.epilogue = 0;
    play_take_bearings(&all->play, &all->services);
}

bool snapshot_restore_activities(const snapshot *shot, activities *all, bool is_rerun, fault *why) {
    if (shot->activity == ACTIVITY_WATCH && !restore_watch(shot, all, is_rerun, why))
        return false;
    if (shot->activity == ACTIVITY_PLAY)
        restore_play(shot, all, is_rerun);
    else if (all->current == ACTIVITY_PLAY)
        session_end(&all->play.game);
    if (shot->activity == ACTIVITY_DEMO) {
        all->demo.state = shot->demo;
        all->demo.now = shot->now;
    }
    all->services.seeds = shot->seeds;
    all->current = shot->activity;
    all->seat->own_view = shot->own_view;
    all->seat->orbit = orbit_limited(shot->orbit);
    return true;
}

void snapshot_take_screens(snapshot *shot, const screen_stack *stack, const catalogue *games) {
    shot->screens = stack->trail;
    snprintf(shot->selected_game, sizeof shot->selected_game, "%s", games->selected);
}

void snapshot_restore_screens(const snapshot *shot, screen_stack *stack, store *kept) {
    screen_id top_before = stack_top(stack)->id;
    stack->trail = shot->screens;
    stack->trail.frames[0].id = screen_of_activity(shot->activity);
    snprintf(kept->games.selected, sizeof kept->games.selected, "%s", shot->selected_game);
    if (stack_top(stack)->id != top_before)
        refresh_store(kept, stack_top_type(stack)->content);
}

void snapshot_take_seat(snapshot *shot, const player_seat *seat) {
    shot->hands = seat->input.hands;
    shot->repeat = seat->input.repeat;
    shot->sound = seat->sound;
    shot->flying = seat->flying;
}

void snapshot_restore_seat(const snapshot *shot, player_seat *seat) {
    controls_restore(&seat->input.hands, &shot->hands);
    seat->input.repeat = shot->repeat;
    seat->sound = shot->sound;
    seat->flying = shot->flying;
}
