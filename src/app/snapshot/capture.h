// Each part's share of a snapshot: taking it, and going back to it.
#ifndef LANDER_APP_SNAPSHOT_CAPTURE_H
#define LANDER_APP_SNAPSHOT_CAPTURE_H

#include "app/snapshot/snapshot.h"

void snapshot_take_mirror(snapshot *shot, const store *kept);
void snapshot_take_activities(snapshot *shot, activities *all);
void snapshot_take_screens(snapshot *shot, const screen_stack *stack, const catalogue *games);
void snapshot_take_seat(snapshot *shot, const player_seat *seat);

// `is_rerun` is as for app_snapshot_load. A copy of the app that reruns another's snapshot only
// runs ahead of that one, so it shows what that one would, and stores nothing. Call this first.
void snapshot_restore_mirror(const snapshot *shot, store *kept, session *game, bool is_rerun);

// On failure, nothing is changed.
bool snapshot_restore_activities(const snapshot *shot, activities *all, bool is_rerun, fault *why);

void snapshot_restore_screens(const snapshot *shot, screen_stack *stack, store *kept);
void snapshot_restore_seat(const snapshot *shot, player_seat *seat);

#endif
