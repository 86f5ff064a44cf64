// The app at an instant, as bytes. docs/stored-data.md gives the layout.
#ifndef LANDER_APP_SNAPSHOT_SNAPSHOT_H
#define LANDER_APP_SNAPSHOT_SNAPSHOT_H

#include "app/activities/session.h"
#include "app/screens/stack.h"
#include "modes/simulation.h"

// A snapshot has no room for a game's inputs. It holds a save point, by which they are found again:
// in the game in hand, or else in the game's journal or its replay.

// The last inputs go into the save point itself, so the journal is written only this often.
enum { RECENT_INPUTS = 64 };

typedef struct {
    lander_start start;
    play_terms terms;
    bool is_1987, is_ended;
    session_keeping keeping;
    char name[FILE_NAME_SIZE]; // "" for a game that is not stored
    uint32_t tick, digest;
    uint32_t recent_count, digest_before_recent;
    packed_inputs recent[RECENT_INPUTS];
    assist_memory assist;
    int32_t place;
} save_point;

// The part of a save point that a replay gives.
save_point save_point_in_replay(game_replay *replay, uint32_t tick);

static inline bool save_point_lies_in(const save_point *saved, game_replay *replay) {
    return replay->ticks >= saved->tick && replay_digest(replay, saved->tick) == saved->digest;
}

enum { SMALL_PARTS_ROOM = 16 << 10, SNAPSHOT_SIZE = SIMULATION_BYTES + SMALL_PARTS_ROOM };

// What a second copy of the app needs as well, to show all that the first would. No other load
// touches these, or an old state would undo the player's settings.
typedef struct {
    bool is_present;
    player_settings in_force;
    notice_queue notices;
} snapshot_mirror;

typedef struct {
    int32_t instance; // tells one running app from another
    lander_random seeds;
    activity_kind activity;
    int32_t own_view;
    camera_orbit orbit;
    screen_trail screens; // the bottom one follows from the activity
    char selected_game[FILE_NAME_SIZE];
    control_state controls; // its pads count only in a shared app
    friends_seat friend;    // likewise
    key_repeat repeat;
    mixer sound;
    music_player music;
    demo_state demo; // only the activity's own of these three counts
    play_state play;
    seat_flight flying; // it goes with `play`
    watch_state watch;
    save_point saved;
    snapshot_mirror mirror;
    simulation now;
} app_snapshot;

// Writes SNAPSHOT_SIZE bytes.
void snapshot_write(uint8_t *bytes, app_snapshot *snapshot);

// Reads any version, and passes over what follows it. On failure `snapshot` holds nothing of use.
bool snapshot_read(app_snapshot *snapshot, const uint8_t *bytes, size_t size, fault *why);

void snapshot_take(app_snapshot *snapshot, activity_set *activities, const screen_stack *stack);

typedef struct past_search past_search;

// Whether restoring it would seek its past in storage. If so, the game in hand is stored first, and
// the snapshot becomes this app's own, so that it can stand for the app during the search.
bool snapshot_prepare_search(app_snapshot *snapshot, activity_set *activities);

// `is_rerun` is as for app_snapshot_load. If the past must be sought, it finishes `search`, which
// is idle or was begun for this snapshot. On failure, the game on show stays as it is.
bool snapshot_restore(const app_snapshot *snapshot, past_search *search, activity_set *activities,
                      screen_stack *stack, bool is_rerun, fault *why);

#endif
