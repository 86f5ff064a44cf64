// Each test starts with `game` open at the title, on an empty disk.
#ifndef LANDER_TESTS_APP_FIXTURE_H
#define LANDER_TESTS_APP_FIXTURE_H

#include <string.h>

#include "rig.h"

static disk on;
static app *game;

static inline int set_up(void **state) {
    (void)state;
    game = rig_open(&on, 1);
    return 0;
}

static inline int tear_down(void **state) {
    (void)state;
    rig_close(game);
    disk_free(&on);
    return 0;
}

// Each run has its own entropy.
static inline void reopen(void) {
    static uint64_t runs = 100;
    rig_close(game);
    game = rig_open(&on, runs++);
}

static inline void assert_holds(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("no \"%s\" in \"%s\"", part, text);
}

#define APP_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

#endif
