// Pictures go to ffmpeg through a pipe. What else it needs waits in a side file: the sound or, for
// a GIF, a palette, which made in the same run would hold every picture in memory.
#include "video.h"

#include <errno.h>

#include "app/app.h"
#include "child.h"
#include "common/files.h"
#include "console.h"

enum { MAX_ARGUMENTS = 64, PALETTE_SAMPLES = 100 };

typedef struct {
    const char *list[MAX_ARGUMENTS];
    int count;
} arguments;

static void add_all(arguments *to, const char *const *more) {
    while (*more)
        to->list[to->count++] = *more++;
}

#define ADD(to, ...) add_all(to, (const char *const[]){__VA_ARGS__, NULL})

// Runs ffmpeg on every `stride`-th picture.
static int encode(film *reel, const arguments *rest, uint64_t stride) {
    char size[32];
    char rate[16];
    snprintf(size, sizeof size, "%dx%d", reel->canvas.width, reel->canvas.height);
    snprintf(rate, sizeof rate, "%u", (unsigned)reel->fps);
    const char *layout = *(const uint8_t *)&(uint32_t){1} ? "bgr0" : "0rgb";
    arguments all = {0};
    ADD(&all, "ffmpeg", "-v", "error", "-y", "-f", "rawvideo", "-pixel_format", layout,
        "-video_size", size, "-framerate", rate, "-i", "pipe:0");
    add_all(&all, rest->list);

    child ffmpeg;
    int failure = child_start(&ffmpeg, all.list);
    if (failure)
        return failure == ENOENT ? FFMPEG_MISSING : failure;
    size_t pixels = (size_t)reel->canvas.width * (size_t)reel->canvas.height;
    bool is_fed = true;
    for (uint64_t frame = 0; frame < film_frames(reel) && is_fed && !was_interrupted();
         frame += stride) {
        film_draw(reel, frame);
        is_fed = fwrite(reel->canvas.pixels, sizeof(uint32_t), pixels, ffmpeg.input) == pixels;
        show_progress(frame + stride, film_frames(reel));
    }
    bool succeeded = child_end(&ffmpeg, was_interrupted()) && is_fed;
    if (was_interrupted())
        return EINTR;
    return succeeded ? 0 : FFMPEG_FAILED;
}

static int encode_gif(film *reel, const char *palette, const char *out) {
    arguments first = {0};
    arguments second = {0};
    ADD(&first, "-vf", "palettegen", "-f", "image2pipe", "-c:v", "png", palette);
    ADD(&second, "-f", "png_pipe", "-i", palette, "-lavfi", "paletteuse=dither=bayer:bayer_scale=5",
        "-f", "gif", out);
    int failure = encode(reel, &first, film_frames(reel) / PALETTE_SAMPLES + 1);
    return failure ? failure : encode(reel, &second, 1);
}

static int encode_with_sound(film *reel, video_kind kind, const char *sound, const char *out) {
    char rate[16];
    snprintf(rate, sizeof rate, "%d", APP_SAMPLE_RATE);
    // Colour at half the resolution, which every player can show, needs even sides.
    bool is_even = reel->canvas.width % 2 == 0 && reel->canvas.height % 2 == 0;
    arguments rest = {0};
    ADD(&rest, "-f", "s16le", "-ar", rate, "-ac", "2", "-i", sound, "-vf",
        "scale=out_color_matrix=bt709", "-colorspace", "bt709", "-pix_fmt",
        is_even ? "yuv420p" : "yuv444p");
    if (kind == VIDEO_MP4)
        ADD(&rest, "-c:v", "libx264", "-preset", "fast", "-crf", "18", "-c:a", "aac", "-movflags",
            "+faststart", "-f", "mp4", out);
    else
        ADD(&rest, "-c:v", "libvpx-vp9", "-deadline", "realtime", "-cpu-used", "6", "-row-mt", "1",
            "-crf", "26", "-b:v", "0", "-c:a", "libopus", "-f", "webm", out);
    return encode(reel, &rest, 1);
}

static int write_sound(void *reel, FILE *file) {
    return film_write_sound(reel, file);
}

// "file:" stops ffmpeg from reading a name's dash as an option, or its colon as a protocol.
static int make(film *reel, video_kind kind, const char *side_path, const char *out_path) {
    buffer side = {0};
    buffer out = {0};
    buffer_print(&side, "file:%s", side_path);
    buffer_print(&out, "file:%s", out_path);
    int failure = side.failed || out.failed ? ENOMEM : 0;
    if (!failure && kind == VIDEO_GIF)
        failure = encode_gif(reel, side.bytes, out.bytes);
    else if (!failure && !(failure = file_write(side_path, write_sound, reel)))
        failure = encode_with_sound(reel, kind, side.bytes, out.bytes);
    buffer_free(&side);
    buffer_free(&out);
    return failure;
}

int video_save(film *reel, video_kind kind, const char *path) {
    file_draft out;
    file_draft side;
    int failure = draft_begin(&out, path);
    if (failure)
        return failure;
    failure = draft_begin(&side, path);
    if (!failure) {
        failure = make(reel, kind, side.path.bytes, out.path.bytes);
        draft_abandon(&side);
    }
    return draft_end(&out, failure);
}
