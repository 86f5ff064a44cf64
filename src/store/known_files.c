#include "store/known_files.h"

#include <stdio.h>
#include <string.h>

// The last place serves for a name that is not there.
static size_t place_of(const known_files *known, const char *name) {
    size_t place = 0;
    while (place < MOST_KNOWN_FILES - 1 && strcmp(known->files[place].name, name) != 0)
        place++;
    return place;
}

void known_files_add(known_files *known, const char *name, game_replay *replay, bool is_torn) {
    size_t place = place_of(known, name);
    replay_free(&known->files[place].replay);
    memmove(known->files + 1, known->files, place * sizeof *known->files);
    known->files[0] = (known_file){.replay = replay_take(replay), .is_torn = is_torn};
    snprintf(known->files[0].name, sizeof known->files[0].name, "%s", name);
}

// A check gives the tick and the whole state, so a file that has been played on or rewound ends in
// another.
static const known_file *find_unchanged(const known_files *known, store_io *io, const char *name) {
    const known_file *file = &known->files[place_of(known, name)];
    placed_check last = replay_last_check(&file->replay);
    char line[LANDER_LINE_SIZE];
    size_t size = lander_replay_write_check(line, last.check);
    storage_glimpse ends;
    bool is_unchanged = strcmp(file->name, name) == 0 && last.after == file->replay.ticks &&
                        io_glimpse(io, replay_path(name).text, &ends) == STORAGE_OK &&
                        ends.size >= size && memcmp(ends.tail + ends.size - size, line, size) == 0;
    return is_unchanged ? file : NULL;
}

const known_file *known_files_load(known_files *known, store_io *io, const char *name) {
    const known_file *file = find_unchanged(known, io, name);
    stored_game stored = {0};
    if (!file && stored_game_load(&stored, io, name, &(fault){0})) {
        known_files_add(known, name, &stored.replay, stored.is_torn);
        file = &known->files[0];
    }
    stored_game_free(&stored);
    return file;
}

void known_files_free(known_files *known) {
    for (int i = 0; i < MOST_KNOWN_FILES; i++)
        replay_free(&known->files[i].replay);
    *known = (known_files){0};
}
