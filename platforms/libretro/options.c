#include "options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

void options_declare(retro_environment_t environment) {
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

void options_apply(options *chosen, retro_environment_t environment, app *lander) {
    for (int i = 0; i < OPTION_COUNT; i++) {
        const char *value = value_of(&definitions[i], environment);
        if (value != chosen->values[i] && i != OPTION_RESOLUTION)
            app_override(lander, definitions[i].key + strlen(KEY_PREFIX),
                         strcmp(value, LEFT_TO_GAME) == 0 ? NULL : value);
        chosen->values[i] = value;
    }
    char *cross = NULL;
    chosen->width = (int)strtol(chosen->values[OPTION_RESOLUTION], &cross, 10);
    chosen->height = (int)strtol(cross + 1, NULL, 10);
}
