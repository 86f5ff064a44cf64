#include "clip.h"

#include <SDL.h>
#include <errno.h>
#include <stdlib.h>

#include "base/error.h"
#include "common/drafts.h"
#include "complaint.h"
#include "saving.h"
#include "video.h"

enum { HEIGHT = 720, WIDTH = 1280, CLASSIC_WIDTH = 960, FPS = 60 };

struct clip {
    film reel;
    lander_shape_pack *shapes; // borrowed, so that opening others cannot free them
    buffer stem;               // of the file's name
    buffer path;               // as last tried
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
    failure = video_save(&self->reel, VIDEO_MP4, draft.path.bytes);
    bool is_webm = failure == FFMPEG_LACKS_H264;
    if (is_webm)
        failure = video_save(&self->reel, VIDEO_WEBM, draft.path.bytes);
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
    add_download_stem(&self->stem);
    if (self->stem.failed || !app_clip(lander, reel))
        return false;
    reel->fps = FPS;
    if (!film_open(reel, reel->style.view == VIEW_CLASSIC ? CLASSIC_WIDTH : WIDTH, HEIGHT,
                   (lander_threads){.count = 1}))
        return false;
    self->maker = SDL_CreateThread(make, "clip", self);
    return self->maker != NULL;
}

void clip_begin(clip **running, app *lander, opened_files *opened) {
    if (*running) {
        app_notify(lander, "The last clip is still being saved. Try again when it is done.");
        return;
    }
    clip *self = calloc(1, sizeof *self);
    if (!self || !start(self, lander)) {
        clip_free(self);
        complain_of_failure(lander, "The clip", ENOMEM);
        return;
    }
    self->shapes = opened->shapes;
    opened->shapes = NULL;
    *running = self;
    app_notify(lander, "Saving the clip. You can carry on meanwhile.");
}

static void tell_of_clip(const clip *self, app *lander) {
    if (self->failure == 0) {
        tell_outcome(lander, &self->path, 0);
    } else if (self->failure == FFMPEG_MISSING) {
        complain(lander, "The clip was not saved, as that needs ffmpeg. Install it (" FFMPEG_HINT
                         "), and try again.");
    } else {
        lander_error error;
        error_at(&error, 0, "%s", video_explanation(self->failure));
        complain_of_file(lander, self->stem.bytes, &error);
    }
}

void clip_collect(clip **running, app *lander, opened_files *opened, bool waits) {
    clip *self = *running;
    if (!self || !(waits || SDL_AtomicGet(&self->is_done)))
        return;
    SDL_WaitThread(self->maker, NULL);
    tell_of_clip(self, lander);
    if (opened->shapes)
        free(self->shapes);
    else
        opened->shapes = self->shapes;
    clip_free(self);
    *running = NULL;
}
