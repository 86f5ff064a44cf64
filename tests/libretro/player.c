#include "player.h"

#include <string.h>

#include "common/files.h"
#include "common/game_files.h"

int set_up(void **folder) {
    front_end = (front_end_state){.resolution = "320x240", .wishes = VIDEO | AUDIO};
    return scratch_enter(folder);
}

int tear_down(void **folder) {
    front_end_close();
    return scratch_leave(folder);
}

void start_with(const char *replay) {
    front_end_open();
    struct retro_game_info content = {"/games/hop.replay", replay, replay ? strlen(replay) : 0,
                                      NULL};
    assert_true(core.load_game(replay ? &content : NULL));
}

void tap(unsigned button) {
    run_frames(2, button);
    run_frames(2, 0);
}

// Free flight is the second row under the 1987 ship, which is third from the title's end.
void start_game(void) {
    start_with(NULL);
    for (int row = 0; row < 3; row++)
        tap(BUTTON(UP));
    tap(BUTTON(B));
    tap(BUTTON(DOWN));
    tap(BUTTON(B));
}

static void read_replay(void *flight, const char *name) {
    buffer path = {0};
    lander_error error;
    buffer_print(&path, "lander/replays/%s", name);
    assert_true(replay_file_load(path.bytes, flight, &error));
    buffer_free(&path);
}

outcome stored_outcome(void) {
    static lander_game game;
    static lander_scene scene;
    game_replay flight = {0};
    core.unload_game();
    assert_int_equal(count_entries("lander/replays"), 1);
    folder_list("lander/replays", read_replay, &flight);
    lander_game_start(&game, &scene, setup_start(flight.setup));
    lander_vec3 from = game.ship.position;
    for (uint32_t tick = 0; tick < flight.ticks; tick++)
        lander_game_tick(&game, &scene, replay_input(&flight, tick));
    lander_vec3 end = game.ship.position;
    outcome result = {flight.terms, {end.x - from.x, end.y - from.y, end.z - from.z}, game.score};
    replay_free(&flight);
    return result;
}
