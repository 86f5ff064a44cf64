// A libretro front end for tests, which saves in the current folder.
#ifndef LANDER_TESTS_LIBRETRO_FRONT_END_H
#define LANDER_TESTS_LIBRETRO_FRONT_END_H

#include <libretro.h>

#include "base/buffer.h"

// The bits of RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE.
enum { VIDEO = 1, AUDIO = 2, FAST_STATES = 4 };

#define BUTTON(name) (1U << RETRO_DEVICE_ID_JOYPAD_##name)

typedef struct {
    // For the test to set.
    const char *view, *resolution, *assist, *speed;
    bool options_changed, knows_only_variables, has_no_saves;
    int wishes;
    bool is_netplay;
    unsigned buttons, second_buttons;
    int16_t stick_x, second_stick_x, mouse_x;
    bool mouse_left;

    // What the core has done.
    unsigned width, height, geometry_width;
    uint32_t picture_hash;
    size_t frames, polls, samples, loud_samples, errors;
    uint32_t described, polled; // a bit for each of the pad's buttons and axes
    bool supports_no_game;
    char message[256];
    buffer options; // a line for each value: the key, a space and the value
} front_end_state;

extern front_end_state front_end;

typedef struct {
    bool (*load_game)(const struct retro_game_info *);
    void (*unload_game)(void);
    void (*get_system_av_info)(struct retro_system_av_info *);
    void (*run)(void);
    void (*reset)(void);
    size_t (*serialize_size)(void);
    bool (*serialize)(void *, size_t);
    bool (*unserialize)(const void *, size_t);
} core_functions;

extern core_functions core;

// Loads the library, with the front end as the test has set it.
void front_end_open(void);

// Unloads the library, and zeroes the front end.
void front_end_close(void);

void run_frames(int count, unsigned buttons);

#endif
