#include "play_record.h"

#include <errno.h>
#include <string.h>

#include "common/files.h"

int record_file_check(const record_file *record) {
    file_draft draft;
    int failure = draft_begin(&draft, record->path);
    if (!failure)
        draft_abandon(&draft);
    return failure;
}

static bool exists(const char *path) {
    FILE *file = file_open(path, "rb");
    if (file)
        fclose(file);
    return file != NULL;
}

static void numbered_name(const char *path, int number, buffer *name) {
    const char *extension = strrchr(path, '.');
    if (!extension || strpbrk(extension, "/\\"))
        extension = path + strlen(path);
    buffer_cut(name, 0);
    if (number == 1)
        buffer_print(name, "%s", path);
    else
        buffer_print(name, "%.*s-%d%s", (int)(extension - path), path, number, extension);
}

int record_file_write(record_file *record, int game, const char *text, size_t size, bool is_whole,
                      buffer *name) {
    if (game != record->game) {
        // Only the file that the player named is ever replaced.
        do
            numbered_name(record->path, ++record->number, name);
        while (record->number > 1 && !name->failed && exists(name->bytes));
        record->game = game;
    }
    numbered_name(record->path, record->number, name);
    if (name->failed)
        return ENOMEM;
    return (is_whole ? file_replace : file_append)(name->bytes, text, size);
}
