#include "saving.h"

#include <SDL.h>
#include <errno.h>
#include <time.h>

#include "common/clock.h"
#include "common/drafts.h"
#include "common/problem.h"
#include "common/system.h"
#include "complaint.h"
#include "image.h"

static void add_date_and_time(buffer *name) {
    app_time now = clock_now(NULL);
    const struct tm *local = gmtime(&(time_t){now.seconds + now.offset});
    char stamp[32];
    buffer_add(name, stamp, local ? strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", local) : 0);
}

void tell_outcome(app *lander, const buffer *path, int failure) {
    const char *name = path->size > 0 ? path->bytes : "The file";
    if (failure) {
        complain_of_failure(lander, name, failure);
        return;
    }
    char message[PROBLEM_SIZE];
    snprintf(message, sizeof message, "Saved %s", name);
    app_notify(lander, message);
}

void save_screenshot(app *lander, const char *data_folder, lander_canvas canvas) {
    buffer path = {0};
    buffer_print(&path, "%s/screenshots/", *data_folder ? data_folder : ".");
    int failure = path.failed ? ENOMEM : folder_make(path.bytes);
    if (!failure) {
        drafts_clear(path.bytes);
        add_date_and_time(&path);
        buffer_print(&path, "-%03u.png", (unsigned)(clock_microseconds() / 1000 % 1000));
        failure = path.failed ? ENOMEM : image_save(path.bytes, canvas);
    }
    tell_outcome(lander, &path, failure);
    buffer_free(&path);
}

void add_download_stem(buffer *path) {
    if (!system_downloads_folder(path))
        buffer_print(path, ".");
    buffer_print(path, "/lander-");
    add_date_and_time(path);
}

static void save_download(app *lander, const buffer *text, const char *extension) {
    buffer wanted = {0};
    buffer used = {0};
    add_download_stem(&wanted);
    buffer_print(&wanted, ".%s", extension);
    int failure = wanted.failed || text->failed
                      ? ENOMEM
                      : file_write_new(wanted.bytes, text->bytes, text->size, &used);
    tell_outcome(lander, &used, failure);
    buffer_free(&wanted);
    buffer_free(&used);
}

void save_replay(app *lander) {
    buffer replay = {0};
    if (app_replay_text(lander, &replay) || replay.failed)
        save_download(lander, &replay, "replay");
    buffer_free(&replay);
}

void save_backup(app *lander) {
    buffer text = app_take_backup(lander);
    if (text.size > 0)
        save_download(lander, &text, "backup");
    buffer_free(&text);
}

void copy_caption(app *lander) {
    buffer caption = {0};
    app_caption(lander, &caption);
    bool is_copied = caption.size > 0 && SDL_SetClipboardText(caption.bytes) == 0;
    app_notify(lander, is_copied ? "The result has been copied." : "The clipboard cannot be used.");
    buffer_free(&caption);
}
