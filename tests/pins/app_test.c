// The menus, the gauges and the sound, reached through app.h alone. Screens are drawn over a plain
// backdrop, so that what flies behind one does not move its pin.
#include <stdio.h>

#include "../app/rig.h"
#include "pins.h"

enum { BACKDROP = 0x406080 };

static app *game;
static uint32_t pixels[1280 * 720];
static const lander_canvas UPRIGHT = {pixels, 390, 844, 390}, WIDE = {pixels, 1280, 720, 1280};
static int stride;

static void lay_over_backdrop(int left, int top, lander_canvas part) {
    for (int i = 0; i < part.width * part.height; i++) {
        uint32_t pixel = part.pixels[i], clearness = 255 - (pixel >> 24);
        for (int shift = 0; shift < 24; shift += 8)
            pixel += (BACKDROP >> shift & 255) * clearness / 255 << shift;
        pixels[(top + i / part.width) * stride + left + i % part.width] = pixel;
    }
}

static void screen_on(lander_canvas canvas, const char *name, const char *shape) {
    for (int i = 0; i < canvas.width * canvas.height; i++)
        pixels[i] = BACKDROP;
    stride = canvas.width;
    assert_true(app_draw_overlay(game, canvas.width, canvas.height, true, lay_over_backdrop));
    char full_name[64];
    snprintf(full_name, sizeof full_name, "%s %s", name, shape);
    pin_screen(full_name, canvas);
}

static void screen(const char *name) {
    screen_on(UPRIGHT, name, "upright");
    screen_on(WIDE, name, "wide");
}

static void world(const char *name) {
    char full_name[64];
    for (int i = 0; i < 2; i++) {
        snprintf(full_name, sizeof full_name, "world %s %s", name, i ? "wide" : "upright");
        app_draw_world(game, i ? WIDE : UPRIGHT, false, NULL);
        pin_world(full_name, i ? WIDE : UPRIGHT);
    }
}

static void sound(const char *name, int frames) {
    static int16_t samples[600][2 * 800];
    for (int frame = 0; frame < frames; frame++) {
        app_advance(game, FRAME);
        app_mix(game, samples[frame], 800);
    }
    pin_sound(name, samples, sizeof *samples * (size_t)frames);
}

static void visit(const char *label) {
    choose(game, label);
    screen(label);
    tap(game, KEY_ESCAPE);
}

static void menus(void) {
    run_seconds(game, 5);
    screen("Title");
    visit("The 1987 ship");
    choose(game, "Games and scores");
    visit("High scores");
    tap(game, KEY_ESCAPE);
    choose(game, "Settings");
    screen("Settings");
    visit("Help");
    visit("Keys and buttons");
    tap(game, KEY_ESCAPE);
    sound("sound of menus", 30);
}

static void flight(void) {
    go_to(game, "Free flight");
    key(game, KEY_LETTER('W'), true);
    key(game, KEY_LETTER('F'), true);
    sound("sound of flight", 600);
    key(game, KEY_LETTER('W'), false);
    key(game, KEY_LETTER('F'), false);
    app_override(game, "view", "horizon");
    screen("gauges");
    world("horizon");
    app_handle(game, (app_event){APP_TOUCH, 0, 1, true, 200, 500});
    screen("touch");
    app_handle(game, (app_event){APP_TOUCH, 0, 1, false, 200, 500});
    app_override(game, "view", "classic");
    tap(game, KEY_ESCAPE);
    screen("Paused");
    world("classic");
    choose(game, "Title");
}

static void ending(void) {
    go_to(game, "The original");
    app_handle(game, (app_event){APP_MOUSE_MOTION, .x = 2000});
    sound("sound of a crash", 120);
    lose_all_lives(game);
    screen("Game over");
    world("wreck");
    go_to(game, "High scores");
    screen("High scores with one");
    tap(game, KEY_ESCAPE);
    run_seconds(game, 1);
    choose(game, "Watch the replay");
    run_seconds(game, 2);
    screen("watching");
    tap(game, KEY_ESCAPE);
    screen("Replay");
    choose(game, "Title");
}

static void lesson_one(void) {
    go_to(game, "Flight school");
    screen("Flight school");
    choose(game, "1.");
    screen("lesson");
    world("lesson");
    key(game, KEY_SPACE, true);
    sound("sound of a lesson", 240);
    screen("Lesson passed");
}

static void race(void) {
    static challenge course;
    builtin_load(builtin_named(slice_of("wave-hopper")), &course);
    app_override(game, "mouse_spring", "on");
    app_override(game, "view", "chase");
    app_play_challenge(game, &course);
    screen("briefing");
    fly_for(game, 4);
    screen("race");
    world("race");
}

static void battle(void) {
    app_new_invasion(game);
    defend_for(game, 20);
    screen("battle");
    world("battle");
}

static void modern_ship_courses(void) {
    static challenge course;
    static const char *const NAMES[] = {"over-and-under", "locks"};
    for (size_t i = 0; i < sizeof NAMES / sizeof *NAMES; i++) {
        builtin_load(builtin_named(slice_of(NAMES[i])), &course);
        app_play_challenge(game, &course);
        fly_for(game, 3);
        world(NAMES[i]);
    }
    screen("modern ship");
    tap(game, KEY_ESCAPE);
    choose(game, "Challenges");
    screen("Challenges");
}

static void editor(void) {
    choose(game, "Your courses");
    choose(game, "Copy a course");
    tap(game, KEY_ENTER);
    tap(game, KEY_LETTER('N'));
    run_seconds(game, 1);
    screen("editing");
    world("editing");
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
    modern_ship_courses();
    editor();
    rig_close(game);
    disk_free(&on);
}

int main(void) {
    return pins_run("app", make_all);
}
