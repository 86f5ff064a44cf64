// The activities' share of a snapshot: taking it, and going back to it.
#ifndef LANDER_APP_SNAPSHOT_CAPTURE_H
#define LANDER_APP_SNAPSHOT_CAPTURE_H

#include "app/snapshot/snapshot.h"

void snapshot_take_activities(snapshot *shot, activities *all);

// `is_rerun` is as for app_snapshot_load. On failure, nothing is changed.
bool snapshot_restore_activities(const snapshot *shot, activities *all, bool is_rerun, fault *why);

#endif
