// A look inside the app, for tests and benchmarks. No platform needs it.
#ifndef LANDER_APP_INSPECT_H
#define LANDER_APP_INSPECT_H

#include "app/app.h"
#include "app/screens/stack.h"

typedef struct {
    screen_context context; // all that a screen may see
    screen_stack *screens;
    game_view hud; // what the next picture would show
} app_inspection;

app_inspection app_inspect(app *self);

#endif
