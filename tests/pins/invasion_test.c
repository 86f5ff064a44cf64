// Pictures and sounds of Invasion: each island in battle, and each enemy's portrait.
#include <stdio.h>

#include "../invasion/rig.h"
#include "pins.h"
#include "render/describe/invasion/legend.h"
#include "render/picture.h"
#include "sound/mixer.h"

enum { WIDTH = 640, HEIGHT = 360, TICKS = 900, HEARD_TICKS = 60, TICK = MIXER_RATE / ONE_SECOND };

static uint32_t pixels[WIDTH * HEIGHT];
static const lander_canvas CANVAS = {pixels, WIDTH, HEIGHT, WIDTH};

static void pin_battle(picture_painter *painter, int island) {
    static int16_t samples[HEARD_TICKS][2 * TICK];
    mixer sound = {0};
    rig_start(1, DIFFICULTY_NORMAL, island);
    for (int tick = -TICKS; tick < HEARD_TICKS; tick++) {
        rig_let_expert_fly();
        if (tick < 0)
            continue;
        simulation_status status = simulation_status_of(&sim);
        mixer_hear(&sound, &status);
        mixer_render(&sound, MIXER_MAX_VOLUME, samples[tick], TICK);
    }
    instant shown = instant_at(&sim);
    picture_draw(painter, CANVAS, (picture_style){.view = VIEW_CHASE}, &shown);
    char name[64];
    snprintf(name, sizeof name, "%s, heard", island_look_of(island)->name);
    pin_world(island_look_of(island)->name, CANVAS);
    pin_sound(name, samples, sizeof samples);
}

static void make_all(void) {
    picture_painter *painter = picture_create((lander_threads){.count = 1});
    for (int island = 0; island < CAMPAIGN_ISLANDS; island++)
        pin_battle(painter, island);
    instant shown = instant_at(&sim);
    for (enemy_kind kind = ENEMY_SOWER; kind < ENEMY_KINDS; kind++) {
        picture_draw_enemy(painter, CANVAS, (picture_style){0}, &shown, kind, 0);
        pin_world(ENEMY_LOOKS[kind].name, CANVAS);
    }
    picture_destroy(painter);
}

int main(void) {
    return pins_run("invasion", make_all);
}
