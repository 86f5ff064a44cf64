#include "common/game_files.h"

#include <errno.h>
#include <strings.h>

#include "common/files.h"

// A pipe cannot tell its size, and is caught by the reader's own count.
static bool is_too_large(FILE *file) {
    bool too_large = fseek(file, LANDER_MAX_REPLAY_FILE, SEEK_SET) == 0 && fgetc(file) != EOF;
    fseek(file, 0, SEEK_SET);
    clearerr(file);
    return too_large;
}

static bool feed(const char *path, lander_replay_reader *reader, lander_error *error) {
    FILE *file = file_open(path, "rb");
    if (!file)
        return problem_from_errno(error, errno, 0);
    bool is_sound = !is_too_large(file) || problem_from_errno(error, EFBIG, LANDER_MAX_REPLAY_FILE);
    char piece[16384];
    for (size_t size; is_sound && (size = fread(piece, 1, sizeof piece, file)) > 0;)
        is_sound = lander_replay_feed(reader, piece, size, error);
    if (is_sound && ferror(file))
        is_sound = problem_from_errno(error, errno, 0);
    fclose(file);
    return is_sound && lander_replay_end(reader, error);
}

bool replay_file_load(const char *path, game_replay *replay, lander_error *error) {
    lander_replay_reader reader;
    fault why;
    replay_begin_reading(replay, &reader);
    if (replay_end_reading(replay, &reader, feed(path, &reader, &why.error), &why))
        return true;
    *error = why.error;
    replay_free(replay);
    return false;
}

// Shapes from files on a disc.

typedef struct {
    const char *wanted;
    buffer path; // of the folder, until the file is found in it
    bool is_found;
} file_search;

static void consider(void *user, const char *name) {
    file_search *search = user;
    if (!search->is_found && strcasecmp(name, search->wanted) == 0) {
        buffer_print(&search->path, "%s", name);
        search->is_found = true;
    }
}

static FILE *open_in_any_case(const char *path) {
    FILE *file = file_open(path, "rb");
    if (file || errno != ENOENT)
        return file;
    char folder[PROBLEM_SIZE];
    file_search search = {.wanted = path_last_part(path)};
    snprintf(folder, sizeof folder, "%.*s.", (int)(search.wanted - path), path);
    buffer_add(&search.path, path, (size_t)(search.wanted - path));
    folder_list(folder, consider, &search);
    file = search.is_found && !search.path.failed ? file_open(search.path.bytes, "rb") : NULL;
    buffer_free(&search.path);
    errno = ENOENT;
    return file;
}

bool read_from_disc(const char *path, size_t enough, buffer *bytes, lander_error *error) {
    FILE *file = open_in_any_case(path);
    if (!file)
        return problem_from_errno(error, errno, 0);
    char piece[1 << 14];
    for (size_t size; bytes->size < enough && !bytes->failed &&
                      (size = fread(piece, 1, sizeof piece, file)) > 0;)
        buffer_add(bytes, piece, size);
    bool is_read = !ferror(file) || problem_from_errno(error, errno, 0);
    fclose(file);
    return is_read;
}
