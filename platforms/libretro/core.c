// The libretro core: the RetroPad and the mouse, the options, and the calls that a front end makes.
#include <libretro.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "app/app.h"
#include "common/clock.h"
#include "common/files.h"
#include "common/folder_storage.h"
#include "common/threads.h"

// The two RetroPads and the mouse, as the app's events.

enum { PORT = 0, FULL_TRAVEL = 0x7FFF, MOUSE_BUTTON_COUNT = MOUSE_RIGHT + 1 };

// It is all bytes, so that netplay's states can hold it as it is.
typedef struct {
    uint8_t buttons[PAD_BUTTON_COUNT];
    uint8_t axes[PAD_AXIS_COUNT][2]; // the low byte first
} pad_state;

// What the app was last told. Zero it to begin.
typedef struct {
    pad_state pads[APP_SEATS];
    bool mouse_buttons[MOUSE_BUTTON_COUNT];
    int16_t pointer_x, pointer_y;
    // Until this is set the app is told everything, as it trusts only an axis that it has seen at
    // rest. Clear it after loading a state, which has its own idea of what is held.
    bool is_known;
} control_state;

// By position: the RetroPad has B where an Xbox pad has A.
static const struct {
    unsigned id;
    pad_button button;
} BUTTONS[] = {
    {RETRO_DEVICE_ID_JOYPAD_B, PAD_SOUTH},         {RETRO_DEVICE_ID_JOYPAD_A, PAD_EAST},
    {RETRO_DEVICE_ID_JOYPAD_Y, PAD_WEST},          {RETRO_DEVICE_ID_JOYPAD_X, PAD_NORTH},
    {RETRO_DEVICE_ID_JOYPAD_SELECT, PAD_BACK},     {RETRO_DEVICE_ID_JOYPAD_START, PAD_START},
    {RETRO_DEVICE_ID_JOYPAD_L3, PAD_LEFT_STICK},   {RETRO_DEVICE_ID_JOYPAD_R3, PAD_RIGHT_STICK},
    {RETRO_DEVICE_ID_JOYPAD_L, PAD_LEFT_SHOULDER}, {RETRO_DEVICE_ID_JOYPAD_R, PAD_RIGHT_SHOULDER},
    {RETRO_DEVICE_ID_JOYPAD_UP, PAD_UP},           {RETRO_DEVICE_ID_JOYPAD_DOWN, PAD_DOWN},
    {RETRO_DEVICE_ID_JOYPAD_LEFT, PAD_LEFT},       {RETRO_DEVICE_ID_JOYPAD_RIGHT, PAD_RIGHT},
};

static const unsigned MOUSE_BUTTONS[MOUSE_BUTTON_COUNT] = {
    [MOUSE_LEFT] = RETRO_DEVICE_ID_MOUSE_LEFT,
    [MOUSE_MIDDLE] = RETRO_DEVICE_ID_MOUSE_MIDDLE,
    [MOUSE_RIGHT] = RETRO_DEVICE_ID_MOUSE_RIGHT,
};

#define JOYPAD(name) PORT, RETRO_DEVICE_JOYPAD, 0, RETRO_DEVICE_ID_JOYPAD_##name
#define STICK(side, axis)                                                                          \
    PORT, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_##side, RETRO_DEVICE_ID_ANALOG_##axis
#define MOUSE(name) PORT, RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_##name

static void controls_describe(retro_environment_t environment) {
    static const struct retro_input_descriptor FIRST[] = {
        {JOYPAD(UP), "Steer away"},
        {JOYPAD(DOWN), "Steer nearer"},
        {JOYPAD(LEFT), "Steer left"},
        {JOYPAD(RIGHT), "Steer right"},
        {JOYPAD(B), "Thrust / Choose"},
        {JOYPAD(A), "Hover / Back"},
        {JOYPAD(Y), "Fire"},
        {JOYPAD(X), "Land / Winch"},
        {JOYPAD(L), "Rewind"},
        {JOYPAD(R), "Missile"},
        {JOYPAD(L2), "Hover"},
        {JOYPAD(R2), "Thrust"},
        {JOYPAD(L3), "Blast / Winch"},
        {JOYPAD(R3), "Try again"},
        {JOYPAD(SELECT), "Change view"},
        {JOYPAD(START), "Pause"},
        {STICK(LEFT, X), "Steer left and right"},
        {STICK(LEFT, Y), "Steer away and nearer"},
        {STICK(RIGHT, X), "Look round"},
        {STICK(RIGHT, Y), "Missile, and aim down or boost"},
        {MOUSE(X), "Steer left and right"},
        {MOUSE(Y), "Steer away and nearer"},
        {MOUSE(LEFT), "Thrust / Choose"},
        {MOUSE(MIDDLE), "Hover"},
        {MOUSE(RIGHT), "Fire"},
    };
    enum { COUNT = sizeof FIRST / sizeof *FIRST };
    static struct retro_input_descriptor descriptors[APP_SEATS * COUNT + 1];
    struct retro_input_descriptor *next = descriptors;
    for (unsigned i = 0; i < APP_SEATS * COUNT; i++) {
        if (i < COUNT || FIRST[i % COUNT].device != RETRO_DEVICE_MOUSE) {
            *next = FIRST[i % COUNT];
            next++->port = i / COUNT;
        }
    }
    environment(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, descriptors);
}

static float travel(int16_t reading) {
    return reading < -FULL_TRAVEL ? -1 : (float)reading / FULL_TRAVEL;
}

// A front end without analogue buttons reads them as 0.
static int16_t read_axis(retro_input_state_t input, unsigned port, pad_axis axis) {
    if (axis < PAD_LEFT_TRIGGER)
        return input(port, RETRO_DEVICE_ANALOG,
                     axis < PAD_RIGHT_X ? RETRO_DEVICE_INDEX_ANALOG_LEFT
                                        : RETRO_DEVICE_INDEX_ANALOG_RIGHT,
                     axis % 2 ? RETRO_DEVICE_ID_ANALOG_Y : RETRO_DEVICE_ID_ANALOG_X);
    unsigned id = axis == PAD_LEFT_TRIGGER ? RETRO_DEVICE_ID_JOYPAD_L2 : RETRO_DEVICE_ID_JOYPAD_R2;
    int16_t pull = input(port, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_BUTTON, id);
    return (int16_t)(pull == 0 && input(port, RETRO_DEVICE_JOYPAD, 0, id) ? FULL_TRAVEL : pull);
}

static void read_pad(pad_state *held, unsigned port, retro_input_state_t input, app *lander,
                     bool is_known) {
    for (pad_axis axis = 0; axis < PAD_AXIS_COUNT; axis++) {
        int16_t reading = read_axis(input, port, axis);
        const uint8_t bytes[] = {(uint8_t)reading, (uint8_t)((uint16_t)reading >> 8)};
        if (!is_known || memcmp(bytes, held->axes[axis], sizeof bytes) != 0)
            app_handle(lander,
                       (app_event){APP_PAD_AXIS, (int)port, (int)axis, .x = travel(reading)});
        memcpy(held->axes[axis], bytes, sizeof bytes);
    }
    for (size_t i = 0; i < sizeof BUTTONS / sizeof *BUTTONS; i++) {
        app_event event = {APP_PAD_BUTTON, (int)port, (int)BUTTONS[i].button,
                           .down = input(port, RETRO_DEVICE_JOYPAD, 0, BUTTONS[i].id)};
        if (!is_known || event.down != held->buttons[event.code])
            app_handle(lander, event);
        held->buttons[event.code] = event.down;
    }
}

static void read_pads(control_state *held, retro_input_state_t input, app *lander) {
    for (unsigned port = 0; port < APP_SEATS; port++)
        read_pad(&held->pads[port], port, input, lander, held->is_known);
}

static void read_mouse_buttons(control_state *held, retro_input_state_t input, app *lander) {
    for (int button = 0; button < MOUSE_BUTTON_COUNT; button++) {
        app_event event = {.kind = APP_MOUSE_BUTTON, .code = button};
        event.down = input(PORT, RETRO_DEVICE_MOUSE, 0, MOUSE_BUTTONS[button]);
        if (!held->is_known || event.down != held->mouse_buttons[button])
            app_handle(lander, event);
        held->mouse_buttons[button] = event.down;
    }
}

static void read_motion(retro_input_state_t input, app *lander) {
    int16_t x = input(PORT, RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_X);
    int16_t y = input(PORT, RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_Y);
    if (x != 0 || y != 0)
        app_handle(lander, (app_event){.kind = APP_MOUSE_MOTION, .x = x, .y = y});
}

static void read_pointer(control_state *held, retro_input_state_t input, app *lander,
                         lander_canvas canvas) {
    int16_t x = input(PORT, RETRO_DEVICE_POINTER, 0, RETRO_DEVICE_ID_POINTER_X);
    int16_t y = input(PORT, RETRO_DEVICE_POINTER, 0, RETRO_DEVICE_ID_POINTER_Y);
    if (x != held->pointer_x || y != held->pointer_y)
        app_handle(lander, (app_event){.kind = APP_POINTER,
                                       .x = (travel(x) + 1) * (float)canvas.width / 2,
                                       .y = (travel(y) + 1) * (float)canvas.height / 2});
    held->pointer_x = x;
    held->pointer_y = y;

    int notches = (input(PORT, RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_WHEELDOWN) != 0) -
                  (input(PORT, RETRO_DEVICE_MOUSE, 0, RETRO_DEVICE_ID_MOUSE_WHEELUP) != 0);
    if (notches != 0)
        app_handle(lander, (app_event){.kind = APP_WHEEL, .y = (float)notches});
}

// Tells the app what has changed. `canvas` gives the pointer its scale.
static void controls_read(control_state *held, retro_input_state_t input, app *lander,
                          lander_canvas canvas, bool is_mouse_captured) {
    if (is_mouse_captured)
        read_motion(input, lander);
    else
        read_pointer(held, input, lander, canvas);
    read_pads(held, input, lander);
    read_mouse_buttons(held, input, lander);
    held->is_known = true;
}

// The core options that a front end shows in its menu.

enum { OPTIONS_MAX_WIDTH = 1920, OPTIONS_MAX_HEIGHT = 1080 };

typedef enum {
    OPTION_VIEW,
    OPTION_RESOLUTION,
    OPTION_ASSIST,
    OPTION_SPEED,
    OPTION_COUNT
} option_id;

// Zero it to begin.
typedef struct {
    const char *values[OPTION_COUNT];
    int width, height;
} core_options;

#define KEY_PREFIX "lander_"
#define LEFT_TO_GAME "game"
#define AS_IN_GAME                                                                                 \
    { LEFT_TO_GAME, "As set in the game" }

// After its prefix, a key is the name of one of the app's settings. Each default stands first.
static struct retro_core_option_definition definitions[OPTION_COUNT + 1] = {
    [OPTION_VIEW] =
        {KEY_PREFIX "view",
         "View",
         "From behind the ship, facing north, or the picture of 1987.",
         {AS_IN_GAME, {"chase", "Chase"}, {"horizon", "Horizon"}, {"classic", "Classic"}},
         LEFT_TO_GAME},
    [OPTION_RESOLUTION] = {KEY_PREFIX "resolution",
                           "Resolution",
                           "Lower it if the game runs slowly.",
                           {{"1280x720", NULL},
                            {"1920x1080", NULL},
                            {"1280x800", NULL},
                            {"1024x768", NULL},
                            {"960x540", NULL},
                            {"720x720", NULL},
                            {"640x480", NULL},
                            {"640x360", NULL},
                            {"480x320", NULL},
                            {"320x240", NULL}},
                           "1280x720"},
    [OPTION_ASSIST] = {KEY_PREFIX "assist",
                       "Assist",
                       "How much help there is with the flying.",
                       {AS_IN_GAME, {"off", "Off"}, {"steady", "Steady"}, {"full", "Full"}},
                       LEFT_TO_GAME},
    [OPTION_SPEED] = {KEY_PREFIX "speed",
                      "Speed",
                      "Ticks a second. The usual pace is 15.",
                      {AS_IN_GAME,
                       {"10", NULL},
                       {"15", NULL},
                       {"20", NULL},
                       {"25", NULL},
                       {"30", NULL},
                       {"40", NULL},
                       {"50", NULL}},
                      LEFT_TO_GAME},
};

// The first form of options, which is all that many front ends know: "Name; one|two".
static void declare_as_variables(retro_environment_t environment) {
    static char texts[OPTION_COUNT][256];
    static struct retro_variable variables[OPTION_COUNT + 1];
    for (int i = 0; i < OPTION_COUNT; i++) {
        const struct retro_core_option_definition *option = &definitions[i];
        int length = snprintf(texts[i], sizeof texts[i], "%s;", option->desc);
        for (int v = 0; option->values[v].value; v++)
            length += snprintf(texts[i] + length, sizeof texts[i] - (size_t)length, "%c%s",
                               v == 0 ? ' ' : '|', option->values[v].value);
        variables[i] = (struct retro_variable){option->key, texts[i]};
    }
    environment(RETRO_ENVIRONMENT_SET_VARIABLES, variables);
}

static void options_declare(retro_environment_t environment) {
    unsigned version = 0;
    if (environment(RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION, &version) && version >= 1)
        environment(RETRO_ENVIRONMENT_SET_CORE_OPTIONS, definitions);
    else
        declare_as_variables(environment);
}

// Always one of the definition's own values, so that it can be kept and compared as a pointer.
static const char *value_of(const struct retro_core_option_definition *option,
                            retro_environment_t environment) {
    struct retro_variable variable = {option->key, NULL};
    if (environment(RETRO_ENVIRONMENT_GET_VARIABLE, &variable) && variable.value)
        for (const struct retro_core_option_value *known = option->values; known->value; known++)
            if (strcmp(known->value, variable.value) == 0)
                return known->value;
    return option->values[0].value;
}

// Passes on only those that have changed, so as not to undo what was chosen in the game's menus.
static void options_apply(core_options *options, retro_environment_t environment, app *lander) {
    for (int i = 0; i < OPTION_COUNT; i++) {
        const char *value = value_of(&definitions[i], environment);
        if (value != options->values[i] && i != OPTION_RESOLUTION)
            app_override(lander, definitions[i].key + strlen(KEY_PREFIX),
                         strcmp(value, LEFT_TO_GAME) == 0 ? NULL : value);
        options->values[i] = value;
    }
    char *cross = NULL;
    options->width = (int)strtol(options->values[OPTION_RESOLUTION], &cross, 10);
    options->height = (int)strtol(cross + 1, NULL, 10);
}

// The entry points of libretro.h. The interface has no handle, so all state is global.

enum {
    FRAME_RATE = 60,
    FRAME_MICROSECONDS = (1000000 + FRAME_RATE - 1) / FRAME_RATE,
    SAMPLES_PER_FRAME = APP_SAMPLE_RATE / FRAME_RATE,
    MESSAGE_FRAMES = 6 * FRAME_RATE,
};

enum { SHOWS_VIDEO = 1, FAST_STATES = 4 }; // bits of RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE

// Netplay takes a state in every frame, so when none has been taken for a while, it is over. Both
// sides have one size of picture, since menus scroll by it.
enum { NETPLAY_PATIENCE = FRAME_RATE / 2, NETPLAY_WIDTH = 960, NETPLAY_HEIGHT = 540 };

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
    core_options options;
    control_state held;
    app *shared; // in netplay, during which `lander` waits with the player's own game and data
    storage nothing;
    int frames_alone;
    float rumbles[APP_SEATS];
    struct retro_rumble_interface motors;
    buffer replay, replay_name; // the content, if any, for a reset to start again
} core;

void retro_set_environment(retro_environment_t environment) {
    static const struct retro_controller_description PAD = {"RetroPad and mouse",
                                                            RETRO_DEVICE_JOYPAD};
    static const struct retro_controller_description FRIENDS_PAD = {"RetroPad",
                                                                    RETRO_DEVICE_JOYPAD};
    static struct retro_controller_info ports[] = {{&PAD, 1}, {&FRIENDS_PAD, 1}, {0}};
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

static lander_canvas canvas_in_use(void) {
    int width = core.shared ? NETPLAY_WIDTH : core.options.width;
    return (lander_canvas){core.pixels, width, core.shared ? NETPLAY_HEIGHT : core.options.height,
                           width};
}

static struct retro_game_geometry geometry(void) {
    lander_canvas canvas = canvas_in_use();
    return (struct retro_game_geometry){
        .base_width = (unsigned)canvas.width,
        .base_height = (unsigned)canvas.height,
        .max_width = OPTIONS_MAX_WIDTH,
        .max_height = OPTIONS_MAX_HEIGHT,
        .aspect_ratio = (float)canvas.width / (float)canvas.height,
    };
}

static void tell_geometry(void) {
    struct retro_game_geometry size = geometry();
    front_end.environment(RETRO_ENVIRONMENT_SET_GEOMETRY, &size);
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
static app *create_app(storage saves, bool is_shared) {
    return app_create(&(app_host){
        .store = saves,
        .threads = core.threads,
        .abilities = APP_HAS_RETROPAD,
        .is_shared = is_shared,
        .now = clock_now,
        .entropy = (uint64_t)time(NULL) << 32 ^ clock_microseconds(),
        .log = log_problem,
    });
}

static bool open_core(void) {
    core.saves = open_saves();
    core.threads = threads_start(0);
    core.pixels = calloc((size_t)OPTIONS_MAX_WIDTH * OPTIONS_MAX_HEIGHT, sizeof *core.pixels);
    core.lander = create_app(core.saves, false);
    return core.lander && core.pixels;
}

static bool join_netplay(void) {
    core.frames_alone = 0;
    if (core.shared)
        return true;
    core.nothing = folder_storage_open("", "");
    core.shared = create_app(core.nothing, true);
    if (!core.shared) {
        folder_storage_close(core.nothing);
        return false;
    }
    app_suspend(core.lander);
    app_draw(core.shared, canvas_in_use());
    core.held = (control_state){.is_known = true};
    tell_geometry();
    return true;
}

static void close_shared(void) {
    if (!core.shared)
        return;
    app_destroy(core.shared);
    folder_storage_close(core.nothing);
    core.shared = NULL;
}

static void leave_netplay(void) {
    close_shared();
    app_resume(core.lander);
    core.held.is_known = false;
    tell_geometry();
}

bool retro_load_game(const struct retro_game_info *content) {
    enum retro_pixel_format format = RETRO_PIXEL_FORMAT_XRGB8888;
    if (!front_end.environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format))
        return refuse("Lander", &(lander_error){0, "this front end cannot show 32-bit pictures"});
    controls_describe(front_end.environment);
    front_end.environment(RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE, &core.motors);

    bool has_content = content && (content->data || (content->path && *content->path));
    bool is_loaded = open_core() && (!has_content || keep_content(content));
    if (is_loaded) {
        options_apply(&core.options, front_end.environment, core.lander);
        is_loaded = !has_content || start_replay();
    } else {
        refuse("Lander", &(lander_error){0, NO_MEMORY_MESSAGE});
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

static void rumble(app_requests asked) {
    float strengths[APP_SEATS] = {0};
    for (int seat = 0; seat < APP_SEATS; seat++)
        strengths[asked.rumbles[seat].device != 0] += asked.rumbles[seat].strength;
    for (unsigned port = 0; port < APP_SEATS; port++) {
        if (core.motors.set_rumble_state && strengths[port] != core.rumbles[port])
            core.motors.set_rumble_state(port, RETRO_RUMBLE_STRONG,
                                         (uint16_t)(strengths[port] * UINT16_MAX));
        core.rumbles[port] = strengths[port];
    }
}

void retro_unload_game(void) {
    rumble((app_requests){0});
    close_shared();
    app_destroy(core.lander);
    threads_stop(core.threads);
    folder_storage_close(core.saves);
    free(core.pixels);
    buffer_free(&core.replay);
    buffer_free(&core.replay_name);
    core = (struct loaded_core){0};
}

void retro_reset(void) {
    if (core.shared)
        app_handle(core.shared, (app_event){APP_BACK, .down = true});
    else if (core.replay.size > 0)
        start_replay();
    else
        app_new_game(core.lander);
}

static void follow_options(void) {
    bool changed = false;
    if (!front_end.environment(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, &changed) || !changed)
        return;
    options_apply(&core.options, front_end.environment, core.lander);
    tell_geometry();
}

static void play_sound(app *lander) {
    int16_t samples[2 * SAMPLES_PER_FRAME];
    app_mix(lander, samples, SAMPLES_PER_FRAME);
    for (size_t done = 0, taken = 1; done < SAMPLES_PER_FRAME && taken > 0; done += taken)
        taken = front_end.audio(samples + 2 * done, SAMPLES_PER_FRAME - done);
}

// Netplay runs many frames again, unseen. Otherwise it draws even if told that video is off:
// RetroArch says so with no display, yet takes screenshots.
static bool is_worth_drawing(void) {
    int wishes = SHOWS_VIDEO;
    front_end.environment(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, &wishes);
    return !core.shared || wishes & SHOWS_VIDEO;
}

void retro_run(void) {
    if (core.shared && ++core.frames_alone > NETPLAY_PATIENCE)
        leave_netplay();
    follow_options();
    app *lander = core.shared ? core.shared : core.lander;
    lander_canvas canvas = canvas_in_use();
    front_end.poll();
    if (core.shared)
        read_pads(&core.held, front_end.input, lander);
    else
        controls_read(&core.held, front_end.input, lander, canvas, app_poll(lander).capture_mouse);
    app_advance(lander, FRAME_MICROSECONDS);

    rumble(app_poll(lander));
    if (is_worth_drawing())
        app_draw(lander, canvas);
    front_end.video(canvas.pixels, (unsigned)canvas.width, (unsigned)canvas.height,
                    (size_t)canvas.pitch * sizeof *canvas.pixels);
    play_sound(lander);
}

// After the snapshot comes what the pads held, which counts only in netplay.
size_t retro_serialize_size(void) {
    return app_snapshot_size() + sizeof core.held.pads;
}

// Run-ahead and netplay undo frames that the player never saw, which is no rewinding.
static int state_context(void) {
    int context = RETRO_SAVESTATE_CONTEXT_NORMAL;
    if (front_end.environment(RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT, &context))
        return context == RETRO_SAVESTATE_CONTEXT_UNKNOWN ? RETRO_SAVESTATE_CONTEXT_NORMAL
                                                          : context;
    int wishes = 0;
    front_end.environment(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, &wishes);
    return wishes & FAST_STATES ? RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE
                                : RETRO_SAVESTATE_CONTEXT_NORMAL;
}

// NULL if there is none.
static app *app_of_state(int context) {
    if (core.lander && context == RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY && !join_netplay())
        return NULL;
    return core.shared ? core.shared : core.lander;
}

bool retro_serialize(void *data, size_t size) {
    int context = state_context();
    app *lander = app_of_state(context);
    if (!lander || size < retro_serialize_size())
        return false;
    if (context != RETRO_SAVESTATE_CONTEXT_NORMAL)
        app_finish_loading(lander);
    app_snapshot_save(lander, data);
    memcpy((char *)data + app_snapshot_size(), core.held.pads, sizeof core.held.pads);
    return true;
}

// The size says nothing: a state of version 1 has another, and a front end may have padded it. A
// player's own state has no place in netplay.
bool retro_unserialize(const void *data, size_t size) {
    int context = state_context();
    app *lander = app_of_state(context);
    lander_error error = {0, "it cannot be loaded during netplay"};
    if (!lander)
        return false;
    bool is_foreign =
        core.shared && (context == RETRO_SAVESTATE_CONTEXT_NORMAL || size < retro_serialize_size());
    if (is_foreign ||
        !app_snapshot_load(lander, data, size, context != RETRO_SAVESTATE_CONTEXT_NORMAL, &error))
        return refuse("Save state", &error);
    if (core.shared)
        memcpy(core.held.pads, (const char *)data + app_snapshot_size(), sizeof core.held.pads);
    core.held.is_known = core.shared != NULL;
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
