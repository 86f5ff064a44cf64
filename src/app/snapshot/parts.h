// The small parts of a snapshot. Each is one list of members, which serves to write and to read.
//
// A member may be added at a part's end, and is zero in an older snapshot. Whatever has one entry
// for each value of an enum is stored with its count.
#ifndef LANDER_APP_SNAPSHOT_PARTS_H
#define LANDER_APP_SNAPSHOT_PARTS_H

#include "app/snapshot/snapshot.h"
#include "base/transfer.h"

enum { TAG_SIZE = 4, PART_ROOM = SMALL_PARTS_ROOM }; // no part reads further than this

typedef struct {
    char tag[TAG_SIZE + 1];
    bool may_fail; // it is of use only to the build that wrote it
    void (*transfer)(transfer *stream, snapshot *shot);
} snapshot_part;

// The last has no tag.
extern const snapshot_part SNAPSHOT_PARTS[];

// Version 1 has these in the same form.
void transfer_pace(transfer *stream, pace *time);
void transfer_mouse(transfer *stream, controls *hands);
void transfer_terms(transfer *stream, lander_replay_info *info);

// `count` words of the stream, for a struct of int32_t that may have grown or shrunk since.
void transfer_struct(transfer *stream, void *address, size_t size, int32_t count);

#endif
