// An app with its storage in memory, and the means to play it as a person would.
#ifndef LANDER_TESTS_APP_RIG_H
#define LANDER_TESTS_APP_RIG_H

#include "app/navigation.h"
#include "testing.h"

enum { MAX_FILES = 256, FRAME = SECOND / 60, PAD = 7 };

// Several apps may share one.
typedef struct {
    struct stored_file {
        char name[96];
        buffer bytes;
    } files[MAX_FILES];
    char claims[16][96];
    bool is_full;
    int problems; // logged by any app that uses it
    char last_problem[NOTICE_SIZE];
} disk;

// NULL if there is none.
buffer *disk_file(disk *on, const char *name);
void disk_put(disk *on, const char *name, const char *text);
int disk_count_replays(disk *on);
void disk_free(disk *on);

// All that would be left if the apps on it were killed now.
void disk_copy(disk *to, const disk *from);

app *rig_open(disk *on, uint64_t entropy);

void key(app *game, control which, bool down);
void tap(app *game, control which);
void click(app *game, place at);
void pad_axis_to(app *game, pad_axis axis, float value);
void run_seconds(app *game, float seconds);
void run_ticks(app *game, uint32_t ticks);

// Works the menu by keyboard, and fails if no item's label starts with this.
void move_to(app *game, const char *label);
void choose(app *game, const char *label);

// Rolls the ship over on the pad until no life is left. Needs a game without an assist.
void lose_all_lives(app *game);

// Runs a replay's text, asserting each of its checks.
void replay_run(const buffer *text, tape *read, world *end);

// The replay of the game in hand, as stored.
buffer *stored_replay(app *game, disk *on);

#endif
