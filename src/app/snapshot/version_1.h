// Snapshots of release 1.0, which are one run of words with no tags.
#ifndef LANDER_APP_SNAPSHOT_VERSION_1_H
#define LANDER_APP_SNAPSHOT_VERSION_1_H

#include "app/snapshot/snapshot.h"

enum { VERSION_1_SIZE = 112604 };

// `bytes` are those after the version. `shot` must be zeroed.
bool version_1_read(snapshot *shot, const uint8_t *bytes);

#endif
