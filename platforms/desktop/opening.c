#include "opening.h"

#include <stdlib.h>

#include "common/files.h"
#include "common/problem.h"
#include "common/replay_file.h"
#include "common/shape_file.h"
#include "complaint.h"

bool open_replay(app *lander, const char *path) {
    tape replay = {0};
    lander_error error;
    if (!replay_file_load(path, &replay, &error))
        return complain_of_file(lander, path, &error);
    app_watch_tape(lander, path_last_part(path), replay);
    return true;
}

bool open_shapes(app *lander, opened_files *opened, const char *path, bool remember) {
    char message[PROBLEM_SIZE];
    lander_shape_pack *shapes = shape_file_load(path, message, sizeof message);
    if (!shapes)
        return complain(lander, message);
    app_use_shapes(lander, &shapes->shapes, remember ? path : NULL);
    free(opened->shapes);
    opened->shapes = shapes;
    return true;
}

void open_dropped(app *lander, opened_files *opened, const char *path) {
    char start[4096];
    FILE *file = file_open(path, "rb");
    size_t size = file ? fread(start, 1, sizeof start, file) : 0;
    if (file)
        fclose(file);
    if (app_is_replay(path, start, size))
        open_replay(lander, path);
    else if (open_shapes(lander, opened, path, true))
        app_notify(lander, "The shapes are loaded. Settings can bring back the built-in ones.");
}

void opened_files_free(opened_files *opened) {
    free(opened->shapes);
}
