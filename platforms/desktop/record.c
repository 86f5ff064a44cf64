#include "record.h"

#include <errno.h>
#include <string.h>

#include "common/files.h"
#include "console.h"

static bool has_size(const char *path, size_t size) {
    file_facts facts;
    return file_inspect(path, &facts) == 0 && facts.size == size;
}

// /dev/stdout may lead to an empty plain file, which can be kept up to date like any other.
static int open_device(record_file *record) {
    record->is_device = true;
    if (has_size(record->path, 0))
        return 0;
    record->stream = file_open(record->path, "ab");
    return record->stream ? 0 : errno;
}

int record_open(record_file *record, const char *path) {
    *record = (record_file){.path = path};
    if (path_is_device(path))
        return open_device(record);
    drafts_clear_beside(path);
    file_draft trial;
    int failure = draft_begin_scratch(&trial, path);
    if (!failure)
        draft_abandon(&trial);
    return failure;
}

static int begin_file(record_file *record, app *lander) {
    int failure =
        file_write_new(record->path, record->text.bytes, record->text.size, &record->name);
    if (failure) {
        buffer_cut(&record->name, 0);
    } else if (strcmp(record->name.bytes, record->path) != 0) {
        char message[PROBLEM_SIZE];
        snprintf(message, sizeof message, "%s is taken, so this game is recorded in %s",
                 path_last_part(record->path), record->name.bytes);
        report(lander, message);
    }
    return failure;
}

// A file that has been moved or changed meanwhile is no longer ours, so the game gets another.
static int update_file(record_file *record, app *lander) {
    const buffer *text = &record->text;
    const char *name = record->is_device ? record->path : record->name.bytes;
    if (text->failed)
        return ENOMEM;
    if (!record->is_device && (record->name.size == 0 || !has_size(name, record->file_size)))
        return begin_file(record, lander);
    if (record->is_outdated)
        return file_replace(name, text->bytes, text->size);
    return file_append(name, text->bytes + record->file_size, text->size - record->file_size);
}

static void catch_up(record_file *record, app *lander) {
    int failure = update_file(record, lander);
    if (failure && !record->is_behind)
        report_failure(lander, record->name.size > 0 ? record->name.bytes : record->path, failure);
    record->is_behind = failure != 0;
    if (!failure) {
        record->file_size = record->text.size;
        record->is_outdated = false;
    }
}

static void pour_into_stream(record_file *record, app *lander) {
    int failure = record->text.failed
                      ? ENOMEM
                      : file_put(record->stream, record->text.bytes, record->text.size);
    if (fclose(record->stream) != 0 && !failure)
        failure = errno;
    record->stream = NULL;
    if (failure)
        report_failure(lander, record->path, failure);
    record->has_lost_a_game |= failure != 0;
}

static void end_game(record_file *record, app *lander) {
    if (record->stream)
        pour_into_stream(record, lander);
    else if (record->is_behind)
        catch_up(record, lander);
    record->has_lost_a_game |= record->is_behind;
    record->is_behind = false;
    buffer_free(&record->text);
    buffer_free(&record->name);
}

static void end_device(record_file *record, app *lander) {
    char message[PROBLEM_SIZE];
    snprintf(message, sizeof message,
             "%s takes one game, so later ones are only under Games and scores", record->path);
    report(lander, message);
    record->path = NULL;
}

void record_write(record_file *record, app *lander, int game_number, const char *text, size_t size,
                  bool is_whole) {
    if (record->path && record->game_number != 0 && record->game_number != game_number) {
        end_game(record, lander);
        if (record->is_device)
            end_device(record, lander);
    }
    if (!record->path)
        return;
    record->game_number = game_number;
    if (is_whole) {
        buffer_free(&record->text);
        record->is_outdated = true;
    }
    buffer_add(&record->text, text, size);
    if (!record->stream)
        catch_up(record, lander);
}

bool record_close(record_file *record) {
    end_game(record, NULL);
    return !record->has_lost_a_game;
}
