// A backup that is refused must change nothing, and one that is restored must add nothing the
// second time. The input is tried as it is, and then as files to make a sound backup of: each is a
// name on a line, then its bytes, then a form feed.
#include <stdio.h>
#include <string.h>

#include "app/rig.h"
#include "base/crc.h"
#include "fuzz.h"

static uint32_t checksum_of_disk(const disk *on) {
    uint32_t sum = 0;
    for (int i = 0; i < on->file_count; i++) {
        const stored_file *file = &on->files[i];
        require(file->name[0] != '/' && !strstr(file->name, "../") && !strchr(file->name, '\\'));
        sum += crc32_add(crc32_add(0, file->name, strlen(file->name)), file->bytes.bytes,
                         file->bytes.size);
    }
    return sum;
}

static bool restore(app *game, const disk *on, slice text) {
    uint32_t before = checksum_of_disk(on);
    lander_error error = {0};
    if (!app_restore(game, text.start, text.size, &error)) {
        require(error.message[0] && checksum_of_disk(on) == before);
        return false;
    }
    const char *outcome;
    app_finish_backup(game, &outcome);
    require(outcome[0]);
    return true;
}

static buffer backup_of(slice files) {
    backup_writer writer = {0};
    while (files.size > 0) {
        slice first = slice_take_line(&files);
        const char *end = memchr(files.start, '\f', files.size);
        slice bytes = {files.start, end ? (size_t)(end - files.start) : files.size};
        char name[2 * FILE_NAME_SIZE];
        snprintf(name, sizeof name, "%.*s", (int)first.size, first.start);
        backup_write_file(&writer, name, (int64_t)bytes.size * 1000, bytes);
        size_t taken = bytes.size + (end != NULL);
        files = (slice){files.start + taken, files.size - taken};
    }
    backup_write_end(&writer);
    return writer.text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    slice input = {(const char *)data, size};
    disk on = {0};
    app *game = rig_open(&on, 1);
    restore(game, &on, input);

    buffer text = backup_of(input);
    if (restore(game, &on, (slice){text.bytes, text.size})) {
        uint32_t once = checksum_of_disk(&on);
        require(restore(game, &on, (slice){text.bytes, text.size}));
        require(checksum_of_disk(&on) == once);
    }
    buffer_free(&text);
    rig_close(game);
    disk_free(&on);
    return 0;
}
