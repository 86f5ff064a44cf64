// Preloaded into the real program, this does what xdotool cannot: it plugs in and works a gamepad,
// drops files on the window, and tells what SDL has been asked. It takes one order a line from the
// file named by LANDER_HANDS, and answers on standard error.
#define _GNU_SOURCE
#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static SDL_Joystick *pad;
static int pad_index;
static char before_capture[1024]; // a shell command

static void plug(SDL_JoystickType type, int hats) {
    pad_index = SDL_JoystickAttachVirtual(type, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, hats);
    pad = SDL_JoystickOpen(pad_index);
}

static void work_pad(const char *part, char *numbers) {
    int which = (int)strtol(numbers, &numbers, 10);
    long value = strtol(numbers, NULL, 10);
    if (strcmp(part, "axis") == 0)
        SDL_JoystickSetVirtualAxis(pad, which, (Sint16)value);
    else if (strcmp(part, "hat") == 0)
        SDL_JoystickSetVirtualHat(pad, which, (Uint8)value);
    else
        SDL_JoystickSetVirtualButton(pad, which, (Uint8)value);
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): the program frees the name of a dropped file
static void drop(char *paths) {
    for (char *path; (path = strsep(&paths, "|"));)
        SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
}

static void obey(const char *order, char *rest) {
    if (strcmp(order, "plug") == 0)
        plug(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 0);
    else if (strcmp(order, "plug-unknown") == 0)
        plug(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 1);
    else if (strcmp(order, "unplug") == 0)
        SDL_JoystickDetachVirtual(pad_index);
    else if (strcmp(order, "drop") == 0)
        drop(rest);
    else if (strcmp(order, "saver") == 0)
        fprintf(stderr, "saver %s: %s\n", rest, SDL_IsScreenSaverEnabled() ? "free" : "held");
    else if (strcmp(order, "before-capture") == 0)
        snprintf(before_capture, sizeof before_capture, "%s", rest);
    else
        work_pad(order, rest);
}
// NOLINTEND(clang-analyzer-unix.Malloc)

// At most one order is obeyed for each picture, so that no press is over before it is seen.
int SDL_PollEvent(SDL_Event *event) {
    static FILE *orders;
    int (*poll)(SDL_Event *) = (int (*)(SDL_Event *))dlsym(RTLD_NEXT, "SDL_PollEvent");
    if (poll(event))
        return 1;
    if (!orders)
        orders = fopen(getenv("LANDER_HANDS"), "r");
    char line[1024];
    if (fgets(line, sizeof line, orders)) {
        char *rest = line;
        char *order = strsep(&rest, " \n");
        obey(order, strsep(&rest, "\n"));
    }
    clearerr(orders);
    return 0;
}

// Pictures that nobody looks at are most of a story's work, so the display is said to be slow.
int SDL_GetCurrentDisplayMode(int displayIndex, SDL_DisplayMode *mode) {
    int (*get)(int, SDL_DisplayMode *) =
        (int (*)(int, SDL_DisplayMode *))dlsym(RTLD_NEXT, "SDL_GetCurrentDisplayMode");
    int result = get(displayIndex, mode);
    mode->refresh_rate = 20;
    return result;
}

// A test cannot otherwise hit the moment between the last event read and the mouse's capture.
int SDL_SetRelativeMouseMode(SDL_bool enabled) {
    int (*set)(SDL_bool) = (int (*)(SDL_bool))dlsym(RTLD_NEXT, "SDL_SetRelativeMouseMode");
    if (enabled && *before_capture && system(before_capture) != 0) // NOLINT(cert-env33-c)
        abort();
    return set(enabled);
}
