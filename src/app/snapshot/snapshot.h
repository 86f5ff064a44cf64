// The app at an instant, as bytes. docs/stored-data.md gives the layout.
#ifndef LANDER_APP_SNAPSHOT_SNAPSHOT_H
#define LANDER_APP_SNAPSHOT_SNAPSHOT_H

#include "app/screens/stack.h"
#include "app/snapshot/bookmark.h"
#include "modes/simulation.h"

enum { SMALL_PARTS_ROOM = 16 << 10, SNAPSHOT_SIZE = SIMULATION_BYTES + SMALL_PARTS_ROOM };

// What a second copy of the app needs as well, to show all that the first would. No other load
// touches these, or an old state would undo the player's settings.
typedef struct {
    bool is_present;
    settings in_force;
    notices board;
} snapshot_mirror;

typedef struct {
    int32_t instance; // tells one running app from another
    lander_random seeds;
    activity_kind activity;
    int32_t own_view;
    camera_orbit orbit;
    screen_trail screens; // the bottom one follows from the activity
    char selected_game[FILE_NAME_SIZE];
    controls hands; // without its pads
    key_repeat repeat;
    mixer sound;
    demo_state demo; // only the activity's own of these three counts
    play_state play;
    seat_flight flying; // it goes with `play`
    watch_state watch;
    bookmark mark;
    snapshot_mirror mirror;
    simulation now;
} snapshot;

// Writes SNAPSHOT_SIZE bytes.
void snapshot_write(uint8_t *bytes, snapshot *shot);

// Reads any version, and passes over what follows it. On failure `shot` holds nothing of use.
bool snapshot_read(snapshot *shot, const uint8_t *bytes, size_t size, fault *why);

#endif
