#include "front_end.h"

#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#include "common/scratch.h"

front_end_state front_end;
core_functions core;

static void *library;

static bool get_variable(struct retro_variable *variable) {
    const struct retro_variable known[] = {
        {"lander_view", front_end.view},
        {"lander_resolution", front_end.resolution},
        {"lander_assist", front_end.assist},
        {"lander_speed", front_end.speed},
    };
    for (size_t i = 0; i < sizeof known / sizeof *known; i++)
        if (strcmp(known[i].key, variable->key) == 0)
            variable->value = known[i].value;
    return true;
}

static void note_options(const struct retro_core_option_definition *option) {
    for (; option->key; option++)
        for (const struct retro_core_option_value *each = option->values; each->value; each++)
            buffer_print(&front_end.options, "%s %s\n", option->key, each->value);
}

static void note_variables(const struct retro_variable *variable) {
    for (; variable->key; variable++)
        for (const char *next = strstr(variable->value, "; ") + 1; next; next = strchr(next, '|')) {
            next++;
            buffer_print(&front_end.options, "%s %.*s\n", variable->key, (int)strcspn(next, "|"),
                         next);
        }
}

// A bit for each of the RetroPad's buttons and axes, and none for anything else.
static uint32_t pad_bit(unsigned device, unsigned index, unsigned id) {
    bool is_analogue = device == RETRO_DEVICE_ANALOG;
    if (is_analogue && index != RETRO_DEVICE_INDEX_ANALOG_BUTTON)
        return 1U << (16 + 2 * index + id);
    return is_analogue || device == RETRO_DEVICE_JOYPAD ? 1U << id : 0;
}

static void note_descriptors(const struct retro_input_descriptor *each) {
    for (; each->description; each++)
        front_end.described |= pad_bit(each->device, each->index, each->id);
}

static void count_errors(enum retro_log_level level, const char *format, ...) {
    (void)format;
    front_end.errors += level == RETRO_LOG_ERROR;
}

static bool environment(unsigned command, void *data) {
    switch (command) {
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
        return *(enum retro_pixel_format *)data == RETRO_PIXEL_FORMAT_XRGB8888;
    case RETRO_ENVIRONMENT_GET_VARIABLE: return get_variable(data);
    case RETRO_ENVIRONMENT_GET_CORE_OPTIONS_VERSION:
        *(unsigned *)data = front_end.knows_only_variables ? 0 : 1;
        break;
    case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
        *(bool *)data = front_end.options_changed;
        front_end.options_changed = false;
        break;
    case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY:
        *(const char **)data = front_end.has_no_saves ? NULL : ".";
        break;
    case RETRO_ENVIRONMENT_GET_LOG_INTERFACE:
        ((struct retro_log_callback *)data)->log = count_errors;
        break;
    case RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE: *(int *)data = front_end.wishes; break;
    case RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT:
        *(int *)data = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
        return front_end.is_netplay;
    case RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME: front_end.supports_no_game = *(bool *)data; break;
    case RETRO_ENVIRONMENT_SET_CORE_OPTIONS: note_options(data); break;
    case RETRO_ENVIRONMENT_SET_VARIABLES: note_variables(data); break;
    case RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS: note_descriptors(data); break;
    case RETRO_ENVIRONMENT_SET_GEOMETRY:
        front_end.geometry_width = ((struct retro_game_geometry *)data)->base_width;
        break;
    case RETRO_ENVIRONMENT_SET_MESSAGE:
        snprintf(front_end.message, sizeof front_end.message, "%s",
                 ((struct retro_message *)data)->msg);
        break;
    default: return false;
    }
    return true;
}

static void show(const void *data, unsigned width, unsigned height, size_t pitch) {
    front_end.frames++;
    front_end.width = width;
    front_end.height = height;
    if (!(front_end.wishes & VIDEO))
        return;
    front_end.picture_hash = 0;
    const uint32_t *row = data;
    for (unsigned y = 0; y < height; y++, row += pitch / sizeof *row)
        for (unsigned x = 0; x < width; x++)
            front_end.picture_hash = front_end.picture_hash * 31 + row[x];
}

// Takes only part of what it is offered, as a front end may.
static size_t play(const int16_t *samples, size_t frames) {
    size_t taken = frames < 512 ? frames : 512;
    for (size_t i = 0; i < taken; i++)
        front_end.loud_samples += samples[2 * i] > 100;
    front_end.samples += taken;
    return taken;
}

static void count_poll(void) {
    front_end.polls++;
}

static int16_t read_input(unsigned port, unsigned device, unsigned index, unsigned id) {
    assert_in_range(port, 0, 1);
    front_end.polled |= pad_bit(device, index, id);
    if (device == RETRO_DEVICE_JOYPAD)
        return (int16_t)((port ? front_end.second_buttons : front_end.buttons) >> id & 1);
    if (device == RETRO_DEVICE_ANALOG && index == RETRO_DEVICE_INDEX_ANALOG_LEFT &&
        id == RETRO_DEVICE_ID_ANALOG_X)
        return (int16_t)(port ? front_end.second_stick_x : front_end.stick_x);
    if (device == RETRO_DEVICE_MOUSE && id == RETRO_DEVICE_ID_MOUSE_X)
        return front_end.mouse_x;
    return (int16_t)(device == RETRO_DEVICE_MOUSE && id == RETRO_DEVICE_ID_MOUSE_LEFT &&
                     front_end.mouse_left);
}

static void *symbol(const char *name) {
    void *address = dlsym(library, name);
    assert_non_null(address);
    return address;
}

#define EXPORTED(name) ((__typeof__(retro_##name) *)symbol("retro_" #name))

void front_end_open(void) {
    library = dlopen(CORE_PATH, RTLD_NOW);
    assert_non_null(library);
    assert_null(dlsym(library, "lander_game_tick"));
    assert_int_equal(EXPORTED(api_version)(), RETRO_API_VERSION);
    core = (core_functions){
        EXPORTED(load_game), EXPORTED(unload_game), EXPORTED(get_system_av_info),
        EXPORTED(run),       EXPORTED(reset),       EXPORTED(serialize_size),
        EXPORTED(serialize), EXPORTED(unserialize),
    };
    EXPORTED(set_environment)(environment);
    EXPORTED(init)();
    EXPORTED(set_video_refresh)(show);
    EXPORTED(set_audio_sample_batch)(play);
    EXPORTED(set_input_poll)(count_poll);
    EXPORTED(set_input_state)(read_input);
}

void front_end_close(void) {
    core.unload_game();
    EXPORTED(deinit)();
    dlclose(library);
    buffer_free(&front_end.options);
    front_end = (front_end_state){0};
}

void run_frames(int count, unsigned buttons) {
    front_end.buttons = buttons;
    for (int i = 0; i < count; i++)
        core.run();
}
