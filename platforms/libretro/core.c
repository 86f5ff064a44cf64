// The entry points of libretro.h. The interface has no handle, so all state is global.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "common/clock.h"
#include "common/files.h"
#include "common/folder_storage.h"
#include "common/threads.h"
#include "controls.h"
#include "options.h"

enum {
    FRAME_RATE = 60,
    FRAME_MICROSECONDS = (1000000 + FRAME_RATE - 1) / FRAME_RATE,
    SAMPLES_PER_FRAME = APP_SAMPLE_RATE / FRAME_RATE,
    MESSAGE_FRAMES = 6 * FRAME_RATE,
};

enum { FAST_STATES = 4 }; // a bit of RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE

static struct {
    retro_environment_t environment;
    retro_video_refresh_t video;
    retro_audio_sample_batch_t audio;
    retro_input_poll_t poll;
    retro_input_state_t input;
} front_end;

static struct loaded_core {
    app *lander;
    storage saves;
    lander_threads threads;
    uint32_t *pixels;
    options chosen;
    controls held;
    float rumble;
    struct retro_rumble_interface motors;
    buffer replay, replay_name; // the content, if any, for a reset to start again
} core;

void retro_set_environment(retro_environment_t environment) {
    static const struct retro_controller_description PAD = {"RetroPad and mouse",
                                                            RETRO_DEVICE_JOYPAD};
    static struct retro_controller_info ports[] = {{&PAD, 1}, {0}};
    front_end.environment = environment;
    environment(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &(bool){true});
    environment(RETRO_ENVIRONMENT_SET_CONTROLLER_INFO, ports);
    options_declare(environment);
}

void retro_set_video_refresh(retro_video_refresh_t video) {
    front_end.video = video;
}

void retro_set_audio_sample(retro_audio_sample_t unused) {
    (void)unused;
}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t audio) {
    front_end.audio = audio;
}

void retro_set_input_poll(retro_input_poll_t poll) {
    front_end.poll = poll;
}

void retro_set_input_state(retro_input_state_t input) {
    front_end.input = input;
}

void retro_init(void) {
}

void retro_deinit(void) {
    retro_unload_game();
}

unsigned retro_api_version(void) {
    return RETRO_API_VERSION;
}

void retro_get_system_info(struct retro_system_info *info) {
    *info = (struct retro_system_info){.library_name = "Lander",
                                       .library_version = LANDER_VERSION,
                                       .valid_extensions = "replay|challenge"};
}

static struct retro_game_geometry geometry(void) {
    return (struct retro_game_geometry){
        .base_width = (unsigned)core.chosen.width,
        .base_height = (unsigned)core.chosen.height,
        .max_width = OPTIONS_MAX_WIDTH,
        .max_height = OPTIONS_MAX_HEIGHT,
        .aspect_ratio = (float)core.chosen.width / (float)core.chosen.height,
    };
}

void retro_get_system_av_info(struct retro_system_av_info *info) {
    *info = (struct retro_system_av_info){geometry(), {FRAME_RATE, APP_SAMPLE_RATE}};
}

// The pad and the mouse are both always read.
void retro_set_controller_port_device(unsigned port, unsigned device) {
    (void)port, (void)device;
}

static void log_problem(void *user, const char *message) {
    (void)user;
    struct retro_log_callback logger = {0};
    if (front_end.environment(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, &logger) && logger.log)
        logger.log(RETRO_LOG_ERROR, "%s\n", message);
    else
        fprintf(stderr, "lander: %s\n", message);
}

static bool refuse(const char *subject, const lander_error *error) {
    static char text[PROBLEM_SIZE];
    error_describe(text, sizeof text, subject, error);
    log_problem(NULL, text);
    front_end.environment(RETRO_ENVIRONMENT_SET_MESSAGE,
                          &(struct retro_message){text, MESSAGE_FRAMES});
    return false;
}

static bool start_replay(void) {
    lander_error error;
    const char *name = core.replay_name.bytes;
    const char *text = core.replay.size > 0 ? core.replay.bytes : "";
    return app_open(core.lander, name, text, core.replay.size, &error) || refuse(name, &error);
}

static bool keep_content(const struct retro_game_info *content) {
    buffer_print(&core.replay_name, "%s", content->path ? path_last_part(content->path) : "replay");
    if (content->data)
        buffer_add(&core.replay, content->data, content->size);
    return !core.replay.failed && !core.replay_name.failed;
}

// A folder of our own within the front end's, if it has one.
static storage open_saves(void) {
    const char *parent = NULL;
    buffer path = {0};
    if (front_end.environment(RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY, &parent) && parent && *parent)
        buffer_print(&path, "%s/lander", parent);
    const char *folder = path.bytes ? path.bytes : "";
    storage saves = folder_storage_open(folder, folder);
    buffer_free(&path);
    return saves;
}

// Run-ahead may load a second copy of the core, which the app tells apart by its entropy.
static bool create_app(void) {
    time_t now = time(NULL);
    core.saves = open_saves();
    core.threads = threads_start(0);
    core.pixels = calloc((size_t)OPTIONS_MAX_WIDTH * OPTIONS_MAX_HEIGHT, sizeof *core.pixels);
    core.lander = app_create(&(app_host){
        .store = core.saves,
        .threads = core.threads,
        .abilities = APP_HAS_RETROPAD,
        .now = clock_now,
        .entropy = (uint64_t)now << 32 ^ clock_microseconds(),
        .log = log_problem,
    });
    return core.lander && core.pixels;
}

bool retro_load_game(const struct retro_game_info *content) {
    enum retro_pixel_format format = RETRO_PIXEL_FORMAT_XRGB8888;
    if (!front_end.environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format))
        return refuse("Lander", &(lander_error){0, "this front end cannot show 32-bit pictures"});
    controls_describe(front_end.environment);
    front_end.environment(RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE, &core.motors);

    bool has_content = content && (content->data || (content->path && *content->path));
    bool is_loaded = create_app() && (!has_content || keep_content(content));
    if (is_loaded) {
        options_apply(&core.chosen, front_end.environment, core.lander);
        is_loaded = !has_content || start_replay();
    } else {
        refuse("Lander", &(lander_error){0, "there is not enough memory"});
    }
    if (!is_loaded)
        retro_unload_game();
    return is_loaded;
}

bool retro_load_game_special(unsigned game_type, const struct retro_game_info *info,
                             size_t num_info) {
    (void)game_type, (void)info, (void)num_info;
    return false;
}

static void rumble(float strength) {
    if (core.motors.set_rumble_state && strength != core.rumble)
        core.motors.set_rumble_state(0, RETRO_RUMBLE_STRONG, (uint16_t)(strength * UINT16_MAX));
    core.rumble = strength;
}

void retro_unload_game(void) {
    rumble(0);
    app_destroy(core.lander);
    if (core.threads.count > 0)
        threads_stop(core.threads);
    folder_storage_close(core.saves);
    free(core.pixels);
    buffer_free(&core.replay);
    buffer_free(&core.replay_name);
    core = (struct loaded_core){0};
}

void retro_reset(void) {
    if (core.replay.size > 0)
        start_replay();
    else
        app_new_game(core.lander);
}

static void follow_options(void) {
    bool changed = false;
    if (!front_end.environment(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, &changed) || !changed)
        return;
    options_apply(&core.chosen, front_end.environment, core.lander);
    struct retro_game_geometry size = geometry();
    front_end.environment(RETRO_ENVIRONMENT_SET_GEOMETRY, &size);
}

static void play_sound(void) {
    int16_t samples[2 * SAMPLES_PER_FRAME];
    app_mix(core.lander, samples, SAMPLES_PER_FRAME);
    for (size_t done = 0, taken = 1; done < SAMPLES_PER_FRAME && taken > 0; done += taken)
        taken = front_end.audio(samples + 2 * done, SAMPLES_PER_FRAME - done);
}

// It draws even if told that video is off: RetroArch says so with no display, yet takes
// screenshots.
void retro_run(void) {
    follow_options();
    lander_canvas canvas = {core.pixels, core.chosen.width, core.chosen.height, core.chosen.width};
    front_end.poll();
    controls_read(&core.held, front_end.input, core.lander, canvas,
                  app_poll(core.lander).capture_mouse);
    app_advance(core.lander, FRAME_MICROSECONDS);

    rumble(app_poll(core.lander).rumble);
    app_draw(core.lander, canvas);
    front_end.video(canvas.pixels, (unsigned)canvas.width, (unsigned)canvas.height,
                    (size_t)canvas.pitch * sizeof *canvas.pixels);
    play_sound();
}

size_t retro_serialize_size(void) {
    return app_snapshot_size();
}

bool retro_serialize(void *data, size_t size) {
    if (!core.lander || size < app_snapshot_size())
        return false;
    app_snapshot_save(core.lander, data);
    return true;
}

// Run-ahead and netplay undo frames that the player never saw, which is no rewinding.
static bool is_rerun(void) {
    int context = RETRO_SAVESTATE_CONTEXT_NORMAL;
    if (front_end.environment(RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT, &context))
        return context != RETRO_SAVESTATE_CONTEXT_NORMAL &&
               context != RETRO_SAVESTATE_CONTEXT_UNKNOWN;
    int wishes = 0;
    return front_end.environment(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, &wishes) &&
           wishes & FAST_STATES;
}

// The size says nothing: a state of version 1 has another, and a front end may have padded it.
bool retro_unserialize(const void *data, size_t size) {
    if (!core.lander)
        return false;
    lander_error error;
    if (!app_snapshot_load(core.lander, data, size, is_rerun(), &error))
        return refuse("Save state", &error);
    core.held.is_known = false;
    return true;
}

void retro_cheat_reset(void) {
}

void retro_cheat_set(unsigned index, bool enabled, const char *code) {
    (void)index, (void)enabled, (void)code;
}

unsigned retro_get_region(void) {
    return RETRO_REGION_NTSC;
}

void *retro_get_memory_data(unsigned id) {
    (void)id;
    return NULL;
}

size_t retro_get_memory_size(unsigned id) {
    (void)id;
    return 0;
}
