// `lander render`: the output's extension decides what is made.
#include <errno.h>
#include <stdlib.h>

#include "app/app.h"
#include "base/error.h"
#include "base/little_endian.h"
#include "commands.h"
#include "common/files.h"
#include "common/threads.h"
#include "console.h"
#include "opening.h"
#include "pilot/assist.h"
#include "system_font.h"
#include "video.h"

enum { FASTEST_GIF = 50, WAV_HEADER_SIZE = 44 };

typedef enum { OUTPUT_PICTURE, OUTPUT_SERIES, OUTPUT_SOUND, OUTPUT_VIDEO } output_kind;

typedef struct {
    int width, height;
} extent;

typedef struct {
    const char *extension;
    output_kind kind;
    video_kind video;
    uint32_t fps; // 0 for one picture each tick
    extent size, classic_size;
    bool needs_even_size; // for colour at half the resolution, which is what every player can show
} output_format;

static const output_format FORMATS[] = {
    {.extension = ".png",
     .kind = OUTPUT_PICTURE,
     .size = {1920, 1080},
     .classic_size = {LANDER_CLASSIC_WIDTH, LANDER_CLASSIC_HEIGHT}},
    {.extension = ".wav", .kind = OUTPUT_SOUND},
    {.extension = ".gif",
     .kind = OUTPUT_VIDEO,
     .video = VIDEO_GIF,
     .fps = 25,
     .size = {640, 360},
     .classic_size = {480, 360}},
    {.extension = ".mp4",
     .kind = OUTPUT_VIDEO,
     .video = VIDEO_MP4,
     .fps = 60,
     .size = {1920, 1080},
     .classic_size = {1440, 1080},
     .needs_even_size = true},
    {.extension = ".webm",
     .kind = OUTPUT_VIDEO,
     .video = VIDEO_WEBM,
     .fps = 60,
     .size = {1920, 1080},
     .classic_size = {1440, 1080},
     .needs_even_size = true},
};

static bool find_format(const char *path, output_format *format) {
    for (size_t i = 0; i < sizeof FORMATS / sizeof *FORMATS; i++)
        if (slice_match(slice_of(path_extension(path)), FORMATS[i].extension)) {
            *format = FORMATS[i];
            return true;
        }
    return usage_error("%s: the output must end in .png, .wav, .gif, .mp4 or .webm", path);
}

static bool has_stretch(const options *given) {
    return given->start != NOT_GIVEN || given->end != NOT_GIVEN || given->fps != NOT_GIVEN;
}

static bool choose_picture_or_series(const options *given, output_format *format) {
    number_place place = series_number_place(given->output);
    if (place == NUMBER_MISPLACED || (place == NUMBER_IN_A_WORD && has_stretch(given)))
        return usage_error("%s: a series needs its %%d or %%04d just before .png; for one picture "
                           "of this name, give --tick",
                           given->output);
    if (place == NUMBER_AT_END || has_stretch(given))
        format->kind = OUTPUT_SERIES;
    return true;
}

static uint32_t given_or(int64_t value, uint32_t otherwise) {
    return value == NOT_GIVEN ? otherwise : (uint32_t)value;
}

static bool choose_format(const options *given, output_format *format) {
    if (!find_format(given->output, format))
        return false;
    if (given->tick != NOT_GIVEN)
        return (format->kind == OUTPUT_PICTURE && !has_stretch(given)) ||
               usage_error("--tick is for a single .png; for more, use --from and --to");
    if (given->end != NOT_GIVEN && given->end <= given_or(given->start, 0))
        return usage_error("--to must come after --from");
    if (format->kind == OUTPUT_VIDEO && format->video == VIDEO_GIF && given->fps > FASTEST_GIF)
        return usage_error("a GIF can show at most %d pictures a second", FASTEST_GIF);
    return format->kind != OUTPUT_PICTURE || choose_picture_or_series(given, format);
}

static bool choose_stretch(film *reel, const options *given, const output_format *format) {
    uint32_t ticks = reel->timeline.replay.ticks;
    bool is_single = format->kind == OUTPUT_PICTURE;
    reel->last_tick = given_or(is_single ? given->tick : given->end, ticks);
    reel->first_tick = is_single ? reel->last_tick : given_or(given->start, 0);
    reel->fps = given_or(given->fps, format->fps > 0 ? format->fps
                                                     : (uint32_t)reel->timeline.replay.terms.speed);
    if (reel->last_tick <= ticks && (is_single || reel->first_tick < reel->last_tick))
        return true;
    lander_error error;
    error_at(&error, 0, "the replay ends at tick %u", (unsigned)ticks);
    return report_error(NULL, given->files[0], &error);
}

static extent choose_size(const options *given, const output_format *format) {
    if (given->width == NOT_GIVEN)
        return given->view == VIEW_CLASSIC ? format->classic_size : format->size;
    extent size = {(int)given->width, (int)given->height};
    if (format->needs_even_size && (size.width % 2 || size.height % 2)) {
        size = (extent){size.width + size.width % 2, size.height + size.height % 2};
        fprintf(stderr, "lander: %s: made %dx%d, since players need even sides\n", given->output,
                size.width, size.height);
    }
    return size;
}

static int write_wav(void *reel, FILE *file) {
    uint8_t header[WAV_HEADER_SIZE] = "RIFF....WAVEfmt \20\0\0\0\1\0\2\0........\4\0\20\0data";
    uint32_t size = (uint32_t)soundtrack_size(reel);
    word_write(header + 4, size + WAV_HEADER_SIZE - 8);
    word_write(header + 24, APP_SAMPLE_RATE);
    word_write(header + 28, APP_SAMPLE_RATE * 4);
    word_write(header + 40, size);
    return fwrite(header, sizeof header, 1, file) == 1 ? soundtrack_write(reel, file) : errno;
}

static int save_wav(film *reel, const char *path) {
    bool fits = soundtrack_size(reel) <= UINT32_MAX - WAV_HEADER_SIZE;
    return fits ? file_replace_by(path, write_wav, reel) : EFBIG;
}

// Leaves in `name` the last file or folder that it tried.
static int save_series(film *reel, const char *path, buffer *name) {
    path_add_folder(path, name);
    int failure = name->failed ? ENOMEM : folder_make(name->bytes);
    for (uint64_t frame = 0; frame < film_frames(reel) && !failure; frame++) {
        series_name(path, (unsigned)(frame + 1), name);
        if (name->failed || was_interrupted())
            return name->failed ? ENOMEM : EINTR;
        film_draw(reel, frame);
        failure = image_save(name->bytes, reel->canvas);
        show_progress(frame + 1, film_frames(reel));
    }
    return failure;
}

static int save(film *reel, const output_format *format, const char *path, buffer *name) {
    switch (format->kind) {
    case OUTPUT_SERIES: return save_series(reel, path, name);
    case OUTPUT_SOUND: return save_wav(reel, path);
    case OUTPUT_VIDEO: return video_save(reel, format->video, path);
    default: film_draw(reel, 0); return image_save(path, reel->canvas);
    }
}

static bool shoot(film *reel, const options *given, const output_format *format) {
    lander_threads threads = threads_start(0);
    extent size = choose_size(given, format);
    bool has_memory =
        format->kind == OUTPUT_SOUND || film_open(reel, size.width, size.height, threads);

    buffer name = {0};
    int failure = has_memory ? save(reel, format, given->output, &name) : ENOMEM;
    if (failure) {
        lander_error error;
        error_at(&error, 0, "%s", video_explanation(failure));
        report_error(NULL, name.size > 0 ? name.bytes : given->output, &error);
    }
    buffer_free(&name);
    threads_stop(threads);
    return !failure;
}

int command_render(const options *given) {
    static film reel;
    output_format format = {0};
    material loaded;
    if (!choose_format(given, &format))
        return EXIT_USAGE;
    if (!material_load(&loaded, given))
        return EXIT_FAILURE;
    timeline_begin(&reel.timeline, loaded.replay);
    loaded.replay = (game_replay){0};
    reel.has_gauges = given->gauges;
    reel.font = DESKTOP_FONT;
    reel.style = (picture_style){.view = given->view,
                                 .keeps_nose_forward =
                                     assist_flies_itself(reel.timeline.replay.terms.assist),
                                 .shapes = loaded.shapes,
                                 .enemy_shapes = &loaded.opened.enemies};

    bool saved = choose_stretch(&reel, given, &format);
    if (saved) {
        timeline_seek(&reel.timeline,
                      reel.first_tick); // while Ctrl-C can still simply end the program
        catch_interruptions();
        drafts_clear_beside(given->output);
        saved = shoot(&reel, given, &format);
    }
    film_close(&reel);
    material_free(&loaded);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
