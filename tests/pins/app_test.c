// The menus, the gauges and the sound, reached through app.h alone.
#include <stdio.h>
#include <string.h>

#include "../app/rig.h"
#include "pins.h"

static app *game;

static void picture_at(const char *name, int width, int height) {
    static uint32_t pixels[1280 * 720];
    char full_name[64];
    app_draw(game, (lander_canvas){pixels, width, height, width});
    snprintf(full_name, sizeof full_name, "%s %dx%d", name, width, height);
    pin_picture(full_name, pixels, width, height);
}

static void pictures(const char *name) {
    picture_at(name, 390, 844);
    picture_at(name, 1280, 720);
}

static void sound(const char *name, int frames) {
    static int16_t samples[600][2 * 800];
    for (int frame = 0; frame < frames; frame++) {
        app_advance(game, FRAME);
        app_mix(game, samples[frame], 800);
    }
    pin(name, samples, sizeof *samples * (size_t)frames);
}

static void visit(const char *label) {
    choose(game, label);
    pictures(label);
    tap(game, KEY_ESCAPE);
}

static void menus(void) {
    run_seconds(game, 5);
    pictures("Title");
    visit("Help");
    visit("High scores");
    choose(game, "Settings");
    pictures("Settings");
    visit("Keys and buttons");
    tap(game, KEY_ESCAPE);
    sound("sound of menus", 30);
}

static void flight(void) {
    choose(game, "Play");
    key(game, KEY_LETTER('W'), true);
    key(game, KEY_LETTER('F'), true);
    sound("sound of flight", 600);
    key(game, KEY_LETTER('W'), false);
    key(game, KEY_LETTER('F'), false);
    app_override(game, "view", "horizon");
    pictures("gauges");
    app_handle(game, (app_event){APP_TOUCH, 0, 1, true, 200, 500});
    pictures("touch");
    app_handle(game, (app_event){APP_TOUCH, 0, 1, false, 200, 500});
    app_override(game, "view", "classic");
    tap(game, KEY_ESCAPE);
    pictures("Paused");
    choose(game, "Title");
}

static void ending(void) {
    choose(game, "1987");
    app_handle(game, (app_event){APP_MOUSE_MOTION, .x = 2000});
    sound("sound of a crash", 120);
    lose_all_lives(game);
    pictures("Game over");
    visit("High scores");
    run_seconds(game, 1);
    choose(game, "Watch the replay");
    run_seconds(game, 2);
    pictures("replay");
    tap(game, KEY_ESCAPE);
    pictures("Replay");
    choose(game, "Title");
}

static void lesson_one(void) {
    choose(game, "Flight school");
    pictures("Flight school");
    choose(game, "1.");
    pictures("lesson");
    key(game, KEY_SPACE, true);
    sound("sound of a lesson", 240);
    pictures("Lesson passed");
}

static void race(void) {
    static challenge course;
    builtin_load(builtin_named(slice_of("wave-hopper")), &course);
    app_override(game, "view", "chase");
    app_play_challenge(game, &course);
    pictures("briefing");
    fly_for(game, 4);
    pictures("race");
}

static void battle(void) {
    app_new_invasion(game);
    defend_for(game, 20);
    pictures("battle");
}

static void make_all(void) {
    static disk on;
    game = rig_open(&on, 1);
    app_override(game, "view", "classic");
    menus();
    flight();
    ending();
    lesson_one();
    race();
    battle();
    rig_close(game);
    disk_free(&on);
}

int main(void) {
    return pins_run(SOURCE_DIR "/tests/pins/app.tsv", make_all);
}
