#include "saving.h"

#include <SDL.h>
#include <errno.h>
#include <stdlib.h>
#include <time.h>

#include "base/error.h"
#include "common/clock.h"
#include "common/files.h"
#include "common/system.h"
#include "console.h"
#include "formats/file_kind.h"
#include "video.h"

static void add_date_and_time(buffer *name) {
    app_time now = clock_now(NULL);
    const struct tm *local = gmtime(&(time_t){now.seconds + now.offset});
    char stamp[32];
    buffer_add(name, stamp, local ? strftime(stamp, sizeof stamp, "%Y-%m-%d-%H%M%S", local) : 0);
}

// `failure` is 0 or an errno value.
static void tell_outcome(app *lander, const buffer *path, int failure) {
    const char *name = path->size > 0 ? path->bytes : "The file";
    if (failure) {
        report_failure(lander, name, failure);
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

// The path of a download that is made now, all but its extension.
static void add_download_stem(const app *lander, buffer *path) {
    if (!system_downloads_folder(path))
        buffer_print(path, ".");
    buffer_print(path, "/lander-");
    app_file_label(lander, path);
    add_date_and_time(path);
}

static void save_download(app *lander, const buffer *text, const char *extension) {
    buffer wanted = {0};
    buffer used = {0};
    add_download_stem(lander, &wanted);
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
        save_download(lander, &replay,
                      file_kind_of("", (slice){replay.bytes, replay.size}) == FILE_CHALLENGE
                          ? "challenge"
                          : "replay");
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

// A stretch of the replay on show, saved as a video in the folder for downloads.

enum { HEIGHT = 720, WIDTH = 1280, CLASSIC_WIDTH = 960, FPS = 60 };

struct clip {
    film reel;
    buffer stem; // of the file's name
    buffer path; // as last tried
    int failure;
    SDL_Thread *maker;
    SDL_atomic_t is_done;
};

// The name is chosen only when the video is whole, and by a move that replaces nothing.
static int give_name(clip *self, const char *draft, const char *extension) {
    int failure = EEXIST;
    for (int number = 1; failure == EEXIST; number++) {
        buffer_cut(&self->path, 0);
        buffer_print(&self->path, "%s", self->stem.bytes);
        if (number > 1)
            buffer_print(&self->path, "-%d", number);
        buffer_print(&self->path, "%s", extension);
        failure = self->path.failed ? ENOMEM : file_rename(draft, self->path.bytes);
    }
    return failure;
}

static int save(clip *self) {
    file_draft draft;
    drafts_clear_beside(self->stem.bytes);
    int failure = draft_begin_scratch(&draft, self->stem.bytes);
    if (failure)
        return failure;
    failure = video_fill(&self->reel, VIDEO_MP4, &draft);
    bool is_webm = failure == FFMPEG_LACKS_H264;
    if (is_webm)
        failure = video_fill(&self->reel, VIDEO_WEBM, &draft);
    if (!failure)
        failure = give_name(self, draft.path.bytes, is_webm ? ".webm" : ".mp4");
    draft_abandon(&draft);
    return failure;
}

static int make(void *user) {
    clip *self = user;
    self->failure = save(self);
    SDL_AtomicSet(&self->is_done, 1);
    return 0;
}

static void clip_free(clip *self) {
    if (!self)
        return;
    film_close(&self->reel);
    buffer_free(&self->stem);
    buffer_free(&self->path);
    free(self);
}

static bool start(clip *self, app *lander) {
    film *reel = &self->reel;
    add_download_stem(lander, &self->stem);
    if (self->stem.failed || !app_clip(lander, reel))
        return false;
    reel->fps = FPS;
    if (!film_open(reel, reel->style.view == VIEW_CLASSIC ? CLASSIC_WIDTH : WIDTH, HEIGHT,
                   (lander_threads){.count = 1}))
        return false;
    self->maker = SDL_CreateThread(make, "clip", self);
    return self->maker != NULL;
}

void clip_begin(clip **running, app *lander) {
    if (*running) {
        app_notify(lander, "The last clip is still being saved. Try again when it is done.");
        return;
    }
    clip *self = calloc(1, sizeof *self);
    if (!self || !start(self, lander)) {
        clip_free(self);
        report_failure(lander, "The clip", ENOMEM);
        return;
    }
    *running = self;
    app_notify(lander, "Saving the clip. You can carry on meanwhile.");
}

static void tell_of_clip(const clip *self, app *lander) {
    if (self->failure == 0) {
        tell_outcome(lander, &self->path, 0);
    } else if (self->failure == FFMPEG_MISSING) {
        report(lander, "The clip was not saved, as that needs ffmpeg. Install it (" FFMPEG_HINT
                       "), and try again.");
    } else {
        lander_error error;
        error_at(&error, 0, "%s", video_explanation(self->failure));
        report_error(lander, self->stem.bytes, &error);
    }
}

void clip_collect(clip **running, app *lander, bool waits) {
    clip *self = *running;
    if (!self || !(waits || SDL_AtomicGet(&self->is_done)))
        return;
    SDL_WaitThread(self->maker, NULL);
    tell_of_clip(self, lander);
    clip_free(self);
    *running = NULL;
}
