#include "app/activities/rival.h"

#include <stdio.h>
#include <stdlib.h>

#include "pilot/racer.h"

enum { LINGERING_TICKS = LANDER_TICKS_PER_SECOND };

void rival_free(rival *ghost) {
    buffer_free(&ghost->path);
    *ghost = (rival){0};
}

static void become(rival *ghost, rival_kind kind, const challenge *course) {
    rival_free(ghost);
    ghost->kind = kind;
    ghost->course = challenge_identity(course);
}

static int32_t penalty_ticks(int32_t penalty) {
    return penalty * LANDER_TICKS_PER_SECOND / HUNDREDTHS;
}

// However long a run waited on the pad, its path starts where its clock did. It stands still for
// as long as each penalty.
static void trace(rival *ghost, simulation *scratch, const game_replay *run) {
    simulation_start(scratch, run->setup);
    simulation_status status = simulation_status_of(scratch);
    int32_t met = 0;
    int32_t served = 0;
    for (uint32_t tick = 0;; tick++) {
        for (; met < status.progress->step; met++)
            ghost->penalties[met] = status.penalty;
        if (status.progress->ticks == 0)
            buffer_cut(&ghost->path, 0);
        for (int32_t i = served; i <= penalty_ticks(status.penalty); i++)
            buffer_add(&ghost->path, &status.ship, sizeof status.ship);
        served = penalty_ticks(status.penalty);
        if (tick == run->ticks || status.progress->outcome != OUTCOME_UNFINISHED)
            break;
        simulation_tick(scratch, replay_input(run, tick));
        status = simulation_status_of(scratch);
    }
    ghost->result = *status.progress;
}

static void fly_pilot(rival *ghost, activity_services *services, const challenge *course,
                      medal prize) {
    rival_kind kind = prize == MEDAL_NONE ? RIVAL_INSTRUCTOR : RIVAL_MEDAL;
    bool has_stand_in = ghost->kind == RIVAL_BEST && prize != MEDAL_NONE;
    if ((ghost->kind == kind || has_stand_in) && ghost->prize == prize &&
        ghost->course == challenge_identity(course))
        return;
    become(ghost, kind, course);
    ghost->prize = prize;
    ghost_run *found = malloc(sizeof *found);
    game_replay run = {0};
    if (found && ghost_find(found, course, prize, &services->scratch) &&
        replay_create(&run, setup_challenge(course), (play_terms){0})) {
        for (uint32_t tick = 0; tick < found->ticks; tick++)
            replay_add(&run, found->inputs[tick]);
        trace(ghost, &services->scratch, &run);
        ghost->result = found->result; // whose splits may be spread
    }
    replay_free(&run);
    free(found);
}

static const challenge_record *best_of(const activity_services *services, const challenge *course) {
    return records_find(&services->store->records.list, challenge_identity(course), false);
}

// Whoever hands it over, the run that holds the record is the player's own.
void rival_from_run(rival *ghost, activity_services *services, const game_replay *run,
                    const char *name, bool is_own) {
    const challenge_record *best = best_of(services, run->setup.course);
    become(ghost, is_own ? RIVAL_OWN : RIVAL_FRIEND, run->setup.course);
    trace(ghost, &services->scratch, run);
    ghost->checksum = simulation_checksum(&services->scratch);
    if (best && best->checksum == ghost->checksum) {
        ghost->kind = RIVAL_OWN;
        name = name[0] ? name : best->replay;
    }
    snprintf(ghost->name, sizeof ghost->name, "%s", name);
    if (ghost->kind == RIVAL_FRIEND && !name[0] &&
        store_keep_rival(services->store, run, ghost->checksum, ghost->name))
        notices_remark(services->notices,
                       "Your friend's run is kept under Games and scores, to race again.");
}

// The modern ship's bronze is for any who finish, so its ghost would be no rival.
static void race_for_next_medal(rival *ghost, activity_services *services,
                                const challenge *course) {
    const challenge_record *best = best_of(services, course);
    medal least = course->ship == SHIP_MODERN ? MEDAL_SILVER : MEDAL_BRONZE;
    medal next =
        (medal)clamp32((int32_t)(best ? best->prize : MEDAL_NONE) + 1, (int32_t)least, MEDALS);
    fly_pilot(ghost, services, course, course->has_medals ? next : MEDAL_NONE);
}

void rival_fetch(rival *ghost, activity_services *services, const challenge *course) {
    if (!ghost->is_awaited)
        return;
    stored_game stored = {0};
    fault why;
    bool is_loaded = stored_game_load(&stored, &services->store->io, ghost->name, &why);
    ghost->is_awaited = !is_loaded && why.cause == CAUSE_PENDING;
    bool is_found = is_loaded && stored.replay.setup.course &&
                    challenge_identity(stored.replay.setup.course) == ghost->course;
    if (is_found)
        trace(ghost, &services->scratch, &stored.replay);
    if (is_found && ghost->kind == RIVAL_BEST)
        is_found = simulation_checksum(&services->scratch) == ghost->checksum;
    else if (is_found && store_owns(services->store, &stored.notes, ghost->name))
        ghost->kind = RIVAL_OWN;
    if (!is_found && !ghost->is_awaited && rival_is_chosen(ghost))
        notices_remark(services->notices, "The run that you were racing is no longer stored.");
    if (!is_found && !ghost->is_awaited)
        race_for_next_medal(ghost, services, course);
    stored_game_free(&stored);
}

static void await(rival *ghost, activity_services *services, const challenge *course,
                  const char *name) {
    snprintf(ghost->name, sizeof ghost->name, "%s", name);
    ghost->is_awaited = true;
    rival_fetch(ghost, services, course);
}

void rival_from_store(rival *ghost, activity_services *services, const challenge *course,
                      const char *name) {
    become(ghost, RIVAL_FRIEND, course);
    await(ghost, services, course, name);
}

static void race_best(rival *ghost, activity_services *services, const challenge *course,
                      const challenge_record *best) {
    if (ghost->kind == RIVAL_BEST && ghost->checksum == best->checksum)
        return;
    become(ghost, RIVAL_BEST, course);
    ghost->checksum = best->checksum;
    await(ghost, services, course, best->replay);
}

// The best run stands in for a medal that no pilot can earn. `best` may be NULL.
static void race_for_medal_or_best(rival *ghost, activity_services *services,
                                   const challenge *course, const challenge_record *best) {
    race_for_next_medal(ghost, services, course);
    medal prize = ghost->prize;
    if (!best || prize == MEDAL_NONE || (ghost->kind == RIVAL_MEDAL && ghost->path.size > 0))
        return;
    race_best(ghost, services, course, best);
    ghost->prize = prize;
}

void rival_choose(rival *ghost, activity_services *services, const challenge *course,
                  bool is_lesson) {
    int32_t wish = services->settings->value[SETTING_GHOST];
    if (course && rival_is_chosen(ghost) && ghost->course == challenge_identity(course))
        return;
    const challenge_record *best = course ? best_of(services, course) : NULL;
    bool has_all_medals = best && (!course->has_medals || best->prize == MEDAL_ACE);
    if (!course || wish == GHOST_OFF || (is_lesson && course->assist == LANDER_ASSIST_FULL))
        rival_free(ghost);
    else if (best && (wish == GHOST_BEST || has_all_medals))
        race_best(ghost, services, course, best);
    else
        race_for_medal_or_best(ghost, services, course, best);
}

bool rival_ship(const rival *ghost, int32_t ticks, float fraction, lander_ship *ship) {
    const lander_ship *path = (const lander_ship *)ghost->path.bytes;
    int32_t last = (int32_t)(ghost->path.size / sizeof *path) - 1;
    if (last < 0 || ticks == 0 || ticks > last + LINGERING_TICKS)
        return false;
    *ship = ship_between(&path[min32(ticks, last)], &path[min32(ticks + 1, last)], fraction);
    return true;
}

bool rival_on_show(const rival *ghost, const simulation *now, float fraction, lander_ship *ship) {
    simulation_status status = simulation_status_of(now);
    if (!ghost || !status.progress || status.progress->ticks == 0)
        return false;
    // The run's clock stops at its outcome, and the ghost flies on.
    uint32_t ticks =
        status.clock - now->visuals.recent.course_began + (uint32_t)penalty_ticks(status.penalty);
    return ticks < INT16_MAX * 2 && rival_ship(ghost, (int32_t)ticks + 1, fraction, ship);
}

bool rival_gap(const rival *ghost, const challenge_progress *progress, int32_t step,
               int32_t penalty, int32_t *gap) {
    if (ghost->path.size == 0 || step < 0 || step >= ghost->result.step || step >= progress->step)
        return false;
    *gap = progress->splits[step] + penalty - ghost->result.splits[step] - ghost->penalties[step];
    return true;
}

// Moves `tick` on to where the step was met.
static int32_t penalty_at_step(const flight_track *track, int32_t step, uint32_t *tick) {
    while (*tick + 1 < track_length(track) && track_at(track, *tick).leg <= step)
        ++*tick;
    return track_at(track, *tick).penalty;
}

leg_losses rival_losses(const rival *ghost, const challenge_progress *progress,
                        const flight_track *track) {
    leg_losses legs = {.worst = NO_LEG};
    int32_t most = 0;
    uint32_t tick = 0;
    for (int32_t gap, before = 0;
         rival_gap(ghost, progress, legs.count, penalty_at_step(track, legs.count, &tick), &gap);
         before = gap) {
        if (gap - before > most) {
            most = gap - before;
            legs.worst = legs.count;
        }
        legs.losses[legs.count++] = gap - before;
    }
    return legs;
}

const char *rival_name(const rival *ghost) {
    static const char *const MEDAL_GHOSTS[] = {[MEDAL_BRONZE] = "Bronze ghost",
                                               [MEDAL_SILVER] = "Silver ghost",
                                               [MEDAL_GOLD] = "Gold ghost",
                                               [MEDAL_ACE] = "Ace ghost"};
    switch (ghost->path.size > 0 ? ghost->kind : RIVAL_NONE) {
    case RIVAL_MEDAL: return MEDAL_GHOSTS[ghost->prize];
    case RIVAL_BEST: return "Your best";
    case RIVAL_OWN: return "Your run";
    case RIVAL_FRIEND: return "Your friend";
    case RIVAL_INSTRUCTOR: return "Instructor";
    default: return "";
    }
}
