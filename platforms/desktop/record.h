// --record: a second copy of each game's replay, where the player asks. It replaces nothing.
//
// Each game gets the first free name of "run.replay", "run-2.replay" and so on. A device, such as
// /dev/stdout, has no such neighbours and takes only the first game.
#ifndef LANDER_DESKTOP_RECORD_H
#define LANDER_DESKTOP_RECORD_H

#include <stdio.h>

#include "app/app.h"

typedef struct {
    const char *path;
    bool is_device;
    FILE *stream; // a pipe or the like cannot take a rewind back, so it gets the game at its end

    int game_number;
    buffer text;      // all of this game's replay, so that a failed write can be made good
    buffer name;      // of this game's file; empty until there is one
    size_t file_size; // as it was left
    bool is_outdated; // the file is not the start of `text`
    bool is_behind;   // the last write failed

    bool has_lost_a_game;
} record_file;

// Finds out whether recording will work, and makes no file. Returns 0, or an errno value.
int record_open(record_file *record, const char *path);

// Takes what app_host's `recorded` is given. `lander` shows any news, and may be NULL.
void record_write(record_file *record, app *lander, int game_number, const char *text, size_t size,
                  bool is_whole);

// False if any game's copy is missing or cut short.
bool record_close(record_file *record);

#endif
