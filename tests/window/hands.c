// Preloaded into the real program, this does what xdotool cannot: it plugs in and works a gamepad,
// and drops files on the window. It takes one order a line from the file named by LANDER_HANDS.
#define _GNU_SOURCE
#include <SDL.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(clang-analyzer-unix.Malloc): the program frees the name of a dropped file
static void obey(const char *order, char *rest) {
    static SDL_Joystick *pad;
    static int index;
    if (strcmp(order, "plug") == 0) {
        index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
        pad = SDL_JoystickOpen(index);
    } else if (strcmp(order, "unplug") == 0) {
        SDL_JoystickDetachVirtual(index);
    } else if (strcmp(order, "drop") == 0) {
        SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(rest)}});
    } else {
        int which = (int)strtol(rest, &rest, 10);
        long value = strtol(rest, NULL, 10);
        if (strcmp(order, "axis") == 0)
            SDL_JoystickSetVirtualAxis(pad, which, (Sint16)value);
        else
            SDL_JoystickSetVirtualButton(pad, which, (Uint8)value);
    }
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
