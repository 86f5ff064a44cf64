// `lander render`: the output's extension decides what is made.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "app/app.h"
#include "base/error.h"
#include "base/little_endian.h"
#include "commands.h"
#include "common/files.h"
#include "common/threads.h"
#include "console.h"
#include "image.h"
#include "material.h"
#include "video.h"

typedef enum {
    OUTPUT_GIF = VIDEO_GIF,
    OUTPUT_MP4 = VIDEO_MP4,
    OUTPUT_WEBM = VIDEO_WEBM,
    OUTPUT_WAV,
    OUTPUT_PICTURE,
    OUTPUT_SERIES
} output_kind;

enum { VIDEO_FPS = 60, GIF_FPS = 25, FASTEST_GIF = 50, SERIES_DIGITS = 5, WAV_HEADER_SIZE = 44 };

// Where the number goes in the names of a series.
typedef struct {
    const char *start, *end;
    int digits;
} number_place;

// Only %d, or such as %04d, in the file's own name is a place for a number. All else stays text.
static number_place find_number_place(const char *path) {
    for (const char *at = path_last_part(path); (at = strchr(at, '%')); at++) {
        if (at[1] == 'd')
            return (number_place){at, at + 2, 1};
        if (at[1] == '0' && at[2] >= '1' && at[2] <= '9' && at[3] == 'd')
            return (number_place){at, at + 4, at[2] - '0'};
    }
    const char *extension = strrchr(path, '.');
    return (number_place){extension, extension, 0};
}

static bool choose_kind(const options *given, output_kind *kind) {
    static const char *const EXTENSIONS[] = {".gif", ".mp4", ".webm", ".wav", ".png"};
    const char *extension = strrchr(given->output, '.');
    *kind = 0;
    while (*kind < OUTPUT_SERIES &&
           !(extension && slice_match(slice_of(extension), EXTENSIONS[*kind])))
        ++*kind;
    if (*kind == OUTPUT_SERIES)
        return usage_error("%s: the output must end in .png, .wav, .gif, .mp4 or .webm",
                           given->output);
    bool has_stretch =
        given->from != NOT_GIVEN || given->to != NOT_GIVEN || given->fps != NOT_GIVEN;
    if (given->tick != NOT_GIVEN && (has_stretch || *kind != OUTPUT_PICTURE))
        return usage_error("--tick is for a single .png; for more, use --from and --to");
    if (given->to != NOT_GIVEN && given->to <= (given->from == NOT_GIVEN ? 0 : given->from))
        return usage_error("--to must come after --from");
    if (*kind == OUTPUT_GIF && given->fps > FASTEST_GIF)
        return usage_error("a GIF can show at most %d pictures a second", FASTEST_GIF);
    if (*kind == OUTPUT_PICTURE && given->tick == NOT_GIVEN &&
        (has_stretch || find_number_place(given->output).digits))
        *kind = OUTPUT_SERIES;
    return true;
}

static uint32_t given_or(int64_t value, uint32_t otherwise) {
    return value == NOT_GIVEN ? otherwise : (uint32_t)value;
}

static bool choose_stretch(film *reel, const options *given, output_kind kind) {
    uint32_t ticks = reel->line.tape.ticks;
    bool is_single = kind == OUTPUT_PICTURE;
    reel->to = given_or(is_single ? given->tick : given->to, ticks);
    reel->from = is_single ? reel->to : given_or(given->from, 0);
    uint32_t video_fps = kind == OUTPUT_GIF ? GIF_FPS : VIDEO_FPS;
    reel->fps = given_or(given->fps,
                         kind == OUTPUT_SERIES ? (uint32_t)reel->line.tape.info.speed : video_fps);
    if (reel->to <= ticks && (is_single || reel->from < reel->to))
        return true;
    lander_error error;
    error_at(&error, 0, "the replay ends at tick %u", (unsigned)ticks);
    return report_error(given->files[0], &error);
}

static void choose_size(film *reel, const options *given, output_kind kind) {
    lander_canvas usual = kind == OUTPUT_GIF ? (lander_canvas){.width = 640, .height = 360}
                                             : (lander_canvas){.width = 1920, .height = 1080};
    if (reel->style.view == VIEW_CLASSIC && kind >= OUTPUT_PICTURE)
        usual = (lander_canvas){.width = LANDER_CLASSIC_WIDTH, .height = LANDER_CLASSIC_HEIGHT};
    else if (reel->style.view == VIEW_CLASSIC)
        usual.width = usual.height * 4 / 3;
    reel->canvas.width = reel->canvas.pitch = (int)given_or(given->width, (uint32_t)usual.width);
    reel->canvas.height = (int)given_or(given->height, (uint32_t)usual.height);
}

static int write_wav(void *reel, FILE *file) {
    uint8_t header[WAV_HEADER_SIZE] = "RIFF....WAVEfmt \20\0\0\0\1\0\2\0........\4\0\20\0data";
    uint32_t size = (uint32_t)film_sound_size(reel);
    word_write(header + 4, size + WAV_HEADER_SIZE - 8);
    word_write(header + 24, APP_SAMPLE_RATE);
    word_write(header + 28, APP_SAMPLE_RATE * 4);
    word_write(header + 40, size);
    return fwrite(header, sizeof header, 1, file) == 1 ? film_write_sound(reel, file) : errno;
}

static int save_wav(film *reel, const char *path) {
    bool fits = film_sound_size(reel) <= UINT32_MAX - WAV_HEADER_SIZE;
    return fits ? file_replace_by(path, write_wav, reel) : EFBIG;
}

// Leaves in `name` the last file that it tried.
static int save_series(film *reel, const char *path, buffer *name) {
    number_place place = find_number_place(path);
    int failure = 0;
    for (uint64_t frame = 0; frame < film_frames(reel) && !failure; frame++) {
        buffer_cut(name, 0);
        buffer_print(name, "%.*s%s%0*u%s", (int)(place.start - path), path, place.digits ? "" : "-",
                     place.digits ? place.digits : SERIES_DIGITS, (unsigned)(frame + 1), place.end);
        if (name->failed || was_interrupted())
            return name->failed ? ENOMEM : EINTR;
        film_draw(reel, frame);
        failure = image_save(name->bytes, reel->canvas);
        show_progress(frame + 1, film_frames(reel));
    }
    return failure;
}

static bool explain(const char *path, int failure) {
    switch (failure) {
    case 0: return true;
    case EINTR: return report_error(path, &(lander_error){0, "interrupted, and not written"});
    case FFMPEG_FAILED: return report_error(path, &(lander_error){0, "ffmpeg could not write it"});
    case FFMPEG_MISSING:
        return report_error(
            path,
            &(lander_error){0, "this needs ffmpeg; install it (apt install ffmpeg, brew install "
                               "ffmpeg or winget install ffmpeg), or render .png and .wav"});
    default: return report_failure(path, failure);
    }
}

static bool save(film *reel, output_kind kind, const char *path) {
    buffer name = {0};
    int failure;
    if (!reel->painter || !reel->canvas.pixels) {
        failure = ENOMEM;
    } else if (kind == OUTPUT_PICTURE) {
        film_draw(reel, 0);
        failure = image_save(path, reel->canvas);
    } else if (kind == OUTPUT_SERIES) {
        failure = save_series(reel, path, &name);
    } else {
        failure =
            kind == OUTPUT_WAV ? save_wav(reel, path) : video_save(reel, (video_kind)kind, path);
    }
    bool saved = explain(name.size > 0 ? name.bytes : path, failure);
    buffer_free(&name);
    return saved;
}

int command_render(const options *given) {
    static film reel;
    output_kind kind;
    material loaded;
    if (!choose_kind(given, &kind))
        return EXIT_USAGE;
    if (!material_load(&loaded, given))
        return EXIT_FAILURE;
    timeline_begin(&reel.line, loaded.replay);
    loaded.replay = (tape){0};
    bool is_classic = given->view && slice_match(slice_of(given->view), "classic");
    reel.style = (picture_style){is_classic ? VIEW_CLASSIC : VIEW_HORIZON, loaded.shapes, 0};
    choose_size(&reel, given, kind);

    bool saved = choose_stretch(&reel, given, kind);
    if (saved) {
        timeline_seek(&reel.line, reel.from); // while Ctrl-C can still simply end the program
        catch_interruptions();
        lander_threads threads = threads_start(0);
        reel.painter = picture_create(threads);
        reel.canvas.pixels =
            malloc((size_t)reel.canvas.width * (size_t)reel.canvas.height * sizeof(uint32_t));
        saved = save(&reel, kind, given->output);
        free(reel.canvas.pixels);
        picture_destroy(reel.painter);
        threads_stop(threads);
    }
    timeline_free(&reel.line);
    material_free(&loaded);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
