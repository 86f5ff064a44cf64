// liblander: the rules of Lander, its two renderers and its file formats.
//
//     static lander_game game;
//     static lander_scene scene;
//     static lander_classic_frame frame;
//
//     lander_game_start(&game, &scene, lander_original_start());
//     for (int i = 0; i < 15; i++)
//         lander_game_tick(&game, &scene, (lander_input){512, 512, LANDER_THRUST});
//     lander_classic_draw(&frame, &game, &scene, lander_builtin_shapes());
//
// The library has no globals, and never allocates, opens a file or reads a clock. Calls that
// share no memory may run on different threads.
#ifndef LANDER_H
#define LANDER_H

#include "classic.h"
#include "game.h"
#include "horizon.h"
#include "replay.h"
#include "shapes.h"
#include "simulation.h"
#include "world.h"

#endif
