#include "common/replay_file.h"

#include <errno.h>

#include "common/files.h"
#include "common/problem.h"

// A pipe cannot tell its size, and is caught by the reader's own count.
static bool is_too_large(FILE *file) {
    bool too_large = fseek(file, LANDER_MAX_REPLAY_FILE, SEEK_SET) == 0 && fgetc(file) != EOF;
    fseek(file, 0, SEEK_SET);
    clearerr(file);
    return too_large;
}

static bool feed(const char *path, replay_reader *reader, lander_error *error) {
    FILE *file = file_open(path, "rb");
    if (!file)
        return problem_from_errno(error, errno, 0);
    bool is_sound = !is_too_large(file) || problem_from_errno(error, EFBIG, LANDER_MAX_REPLAY_FILE);
    char piece[16384];
    for (size_t size; is_sound && (size = fread(piece, 1, sizeof piece, file)) > 0;)
        is_sound = replay_feed(reader, piece, size, error);
    if (is_sound && ferror(file))
        is_sound = problem_from_errno(error, errno, 0);
    fclose(file);
    return is_sound && replay_end(reader, error);
}

bool replay_file_load(const char *path, tape *replay, lander_error *error) {
    replay_reader reader;
    fault why;
    tape_begin_reading(replay, &reader);
    if (tape_end_reading(replay, &reader, feed(path, &reader, &why.error), &why))
        return true;
    *error = why.error;
    tape_free(replay);
    return false;
}
