#include "video.h"

#include <ctype.h>
#include <errno.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "child.h"
#include "common/files.h"
#include "console.h"
#include "yuv.h"

static int write_png(void *user, FILE *file) {
    lander_canvas canvas = *(lander_canvas *)user;
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)canvas.width,
                       .height = (png_uint_32)canvas.height,
                       .format = PNG_FORMAT_RGB};
    uint8_t *bytes = malloc((size_t)canvas.width * (size_t)canvas.height * 3);
    if (!bytes)
        return ENOMEM;
    uint8_t *next = bytes;
    for (int y = 0; y < canvas.height; y++)
        for (int x = 0; x < canvas.width; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *next++ =
                    (uint8_t)(canvas.pixels[(size_t)y * (size_t)canvas.pitch + (size_t)x] >> shift);
    errno = EIO;
    int failure = png_image_write_to_stdio(&image, file, false, bytes, 0, NULL) ? 0 : errno;
    free(bytes);
    return failure;
}

int image_save(const char *path, lander_canvas canvas) {
    return file_replace_by(path, write_png, &canvas);
}

// The names of a series of pictures, such as "frames/%04d.png".

enum { USUAL_DIGITS = 5 };

typedef struct {
    const char *start, *end; // NULL if there is none
    int digits;
} placeholder;

// The last in the file's own name. Any other percent sign is only text.
static placeholder find_placeholder(const char *path) {
    placeholder found = {0};
    for (const char *sign = path_last_part(path); (sign = strchr(sign, '%')); sign++) {
        if (sign[1] == 'd')
            found = (placeholder){sign, sign + 2, 1};
        else if (sign[1] == '0' && sign[2] >= '1' && sign[2] <= '9' && sign[3] == 'd')
            found = (placeholder){sign, sign + 4, sign[2] - '0'};
    }
    return found;
}

number_place series_number_place(const char *path) {
    placeholder found = find_placeholder(path);
    if (!found.start)
        return NUMBER_NONE;
    if (found.end == path_extension(path))
        return NUMBER_AT_END;
    unsigned char next = (unsigned char)*found.end;
    bool is_letter = isalpha(next) || next >= 0x80; // of any script, in UTF-8
    return found.start[1] == 'd' && is_letter ? NUMBER_IN_A_WORD : NUMBER_MISPLACED;
}

void series_name(const char *path, unsigned number, buffer *name) {
    const char *extension = path_extension(path);
    placeholder found = find_placeholder(path);
    buffer_cut(name, 0);
    if (found.end == extension)
        buffer_print(name, "%.*s%0*u", (int)(found.start - path), path, found.digits, number);
    else
        buffer_print(name, "%.*s-%0*u", (int)(extension - path), path, USUAL_DIGITS, number);
    buffer_print(name, "%s", extension);
}

// A film's sound as bytes: 16-bit little-endian stereo at APP_SAMPLE_RATE.

enum { FRAME_BYTES = 4 };

uint64_t soundtrack_size(const film *reel) {
    return film_sound_frames(reel) * FRAME_BYTES;
}

int soundtrack_write(film *reel, FILE *file) {
    for (uint32_t tick = reel->first_tick; tick < reel->last_tick; tick++) {
        int16_t samples[2 * LONGEST_TICK_FRAMES];
        uint8_t bytes[sizeof samples];
        size_t frames = film_mix(reel, tick, samples);
        for (size_t i = 0; i < frames * FRAME_BYTES; i++)
            bytes[i] = (uint8_t)((uint16_t)samples[i / 2] >> i % 2 * 8);
        if (fwrite(bytes, FRAME_BYTES, frames, file) != frames)
            return errno;
        if (was_interrupted())
            return EINTR;
        show_progress(tick + 1 - reel->first_tick, reel->last_tick - reel->first_tick);
    }
    return 0;
}

// Pictures go to ffmpeg through a pipe. What else it needs waits in a side file: the sound or, for
// a GIF, a palette, which made in the same run would hold every picture in memory.

// This stops ffmpeg from reading a name's dash as an option, or its colon as a protocol.
#define FILE_SCHEME "file:"

enum { MAX_ARGUMENTS = 64, PALETTE_SAMPLES = 100 };

typedef struct {
    const char *list[MAX_ARGUMENTS];
    int count;
} arguments;

static void add_all(arguments *line, const char *const *more) {
    while (*more)
        line->list[line->count++] = *more++;
}

#define LIST(...) ((const char *const[]){__VA_ARGS__, NULL})
#define ADD(line, ...) add_all(line, LIST(__VA_ARGS__))

// Best first. Some systems leave out libx264, and have a libopenh264 that may be only a stub.
static const char *const *const H264_ENCODERS[] = {
    LIST("-c:v", "libx264", "-preset", "superfast", "-crf", "20"),
    LIST("-c:v", "libopenh264", "-b:v", "50M", "-qmin", "18", "-qmax", "24"),
};

// ffmpeg 5 exits with 0 after a failed write unless it has -xerror, and even then after one that
// was put off until the file was closed.
static void add_output(arguments *line, const char *format, const char *url) {
    ADD(line, "-xerror", "-flush_packets", "1", "-f", format, url);
}

static int start_ffmpeg(child *ffmpeg, const arguments *line) {
    int failure = child_start(ffmpeg, line->list);
    return failure == ENOENT ? FFMPEG_MISSING : failure;
}

static bool feed(FILE *pipe, lander_canvas canvas, uint8_t *planes) {
    size_t pixels = (size_t)canvas.width * (size_t)canvas.height;
    if (!planes)
        return fwrite(canvas.pixels, sizeof *canvas.pixels, pixels, pipe) == pixels;
    yuv_convert(planes, canvas);
    return fwrite(planes, yuv_size(canvas), 1, pipe) == 1;
}

// Runs ffmpeg on every `stride`-th picture. Unless `planes` is NULL, they go through it as YUV.
static int encode(film *reel, const arguments *rest, uint64_t stride, uint8_t *planes) {
    char size[32];
    char rate[16];
    snprintf(size, sizeof size, "%dx%d", reel->canvas.width, reel->canvas.height);
    snprintf(rate, sizeof rate, "%u", (unsigned)reel->fps);
    const char *layout = *(const uint8_t *)&(uint32_t){1} ? "bgr0" : "0rgb";
    arguments all = {0};
    ADD(&all, "ffmpeg", "-v", "error", "-y", "-f", "rawvideo", "-video_size", size, "-framerate",
        rate);
    add_all(&all, planes ? LIST("-pixel_format", "yuv420p", "-colorspace", "bt709")
                         : LIST("-pixel_format", layout));
    ADD(&all, "-i", "pipe:0");
    add_all(&all, rest->list);

    child ffmpeg;
    int failure = start_ffmpeg(&ffmpeg, &all);
    if (failure)
        return failure;
    bool is_fed = true;
    for (uint64_t frame = 0; frame < film_frames(reel) && is_fed && !was_interrupted();
         frame += stride) {
        film_draw(reel, frame);
        is_fed = feed(ffmpeg.input, reel->canvas, planes);
        show_progress(frame + stride, film_frames(reel));
    }
    bool succeeded = child_end(&ffmpeg, was_interrupted()) && is_fed;
    if (was_interrupted())
        return EINTR;
    return succeeded ? 0 : FFMPEG_FAILED;
}

static int encode_gif(film *reel, const char *palette, const char *out) {
    arguments first = {0};
    ADD(&first, "-vf", "palettegen", "-c:v", "png");
    add_output(&first, "image2pipe", palette);
    arguments second = {0};
    ADD(&second, "-f", "png_pipe", "-i", palette, "-lavfi",
        "paletteuse=dither=bayer:bayer_scale=5");
    add_output(&second, "gif", out);
    int failure = encode(reel, &first, film_frames(reel) / PALETTE_SAMPLES + 1, NULL);
    return failure ? failure : encode(reel, &second, 1, NULL);
}

// Tries each on one blank picture.
static int add_h264_encoder(arguments *line) {
    for (size_t i = 0; i < sizeof H264_ENCODERS / sizeof *H264_ENCODERS; i++) {
        arguments trial = {0};
        ADD(&trial, "ffmpeg", "-v", "quiet", "-f", "lavfi", "-i", "color", "-frames:v", "1");
        add_all(&trial, H264_ENCODERS[i]);
        ADD(&trial, "-f", "null", "-");
        child ffmpeg;
        int failure = start_ffmpeg(&ffmpeg, &trial);
        if (failure)
            return failure;
        if (child_end(&ffmpeg, false)) {
            add_all(line, H264_ENCODERS[i]);
            return 0;
        }
    }
    return was_interrupted() ? EINTR : FFMPEG_LACKS_H264;
}

static int write_sound(void *reel, FILE *file) {
    return soundtrack_write(reel, file);
}

static int encode_with_sound(film *reel, video_kind kind, const char *sound, const char *out) {
    char rate[16];
    snprintf(rate, sizeof rate, "%d", APP_SAMPLE_RATE);
    arguments rest = {0};
    ADD(&rest, "-f", "s16le", "-ar", rate, "-ac", "2", "-i", sound, "-colorspace", "bt709");
    int failure = 0;
    if (kind == VIDEO_MP4) {
        failure = add_h264_encoder(&rest);
        ADD(&rest, "-c:a", "aac", "-movflags", "+faststart");
    } else {
        ADD(&rest, "-c:v", "libvpx-vp9", "-deadline", "realtime", "-cpu-used", "8", "-row-mt", "1",
            "-crf", "26", "-b:v", "0", "-c:a", "libopus");
    }
    add_output(&rest, kind == VIDEO_MP4 ? "mp4" : "webm", out);
    if (!failure)
        failure = file_write(sound + strlen(FILE_SCHEME), write_sound, reel);
    uint8_t *planes = malloc(yuv_size(reel->canvas));
    if (!failure)
        failure = planes ? encode(reel, &rest, 1, planes) : ENOMEM;
    free(planes);
    return failure;
}

static int make(film *reel, video_kind kind, const char *side_path, const char *out_path) {
    buffer side = {0};
    buffer out = {0};
    buffer_print(&side, FILE_SCHEME "%s", side_path);
    buffer_print(&out, FILE_SCHEME "%s", out_path);
    int failure = side.failed || out.failed ? ENOMEM : 0;
    if (!failure && kind == VIDEO_GIF)
        failure = encode_gif(reel, side.bytes, out.bytes);
    else if (!failure)
        failure = encode_with_sound(reel, kind, side.bytes, out.bytes);
    buffer_free(&side);
    buffer_free(&out);
    return failure;
}

int video_fill(film *reel, video_kind kind, const file_draft *draft) {
    file_draft side;
    int failure = draft_begin_scratch(&side, draft->path.bytes);
    if (failure)
        return failure;
    failure = make(reel, kind, side.path.bytes, draft->path.bytes);
    draft_abandon(&side);
    return failure;
}

int video_save(film *reel, video_kind kind, const char *path) {
    file_draft draft;
    int failure = draft_begin(&draft, path);
    return failure ? failure : draft_end(&draft, video_fill(reel, kind, &draft));
}

const char *video_explanation(int failure) {
    switch (failure) {
    case EINTR: return "interrupted, and not written";
    case FFMPEG_FAILED: return "ffmpeg could not write it";
    case FFMPEG_MISSING:
        return "this needs ffmpeg; install it (" FFMPEG_HINT "), or render .png and .wav";
    case FFMPEG_LACKS_H264:
        return "this ffmpeg cannot make H.264, as it has neither libx264 nor libopenh264; render "
               "WebM instead, by a name that ends in .webm";
    default: return strerror(failure);
    }
}
