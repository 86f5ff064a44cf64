// What the core's tests do again and again: start a game, and see what became of it.
#ifndef LANDER_TESTS_LIBRETRO_PLAYER_H
#define LANDER_TESTS_LIBRETRO_PLAYER_H

#include <lander/replay.h>

#include "common/scratch.h"
#include "front_end.h"
#include "modes/setup.h"

enum { SECOND = 60 }; // in frames

#define core_test(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int set_up(void **folder);
int tear_down(void **folder);

// `replay` is the content's text, or NULL for none.
void start_with(const char *replay);
void start_game(void);
void tap(unsigned button);

typedef struct {
    play_terms terms;
    lander_vec3 travel;
    int32_t score;
} outcome;

// Ends the game, and flies the one replay that it stored.
outcome stored_outcome(void);

#endif
