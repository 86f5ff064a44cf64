// Pictures and sounds of Invasion: each island in battle, and each enemy's portrait.
#include <stdio.h>

#include "../invasion/rig.h"
#include "modes/invasion/bosses.h"
#include "pins.h"
#include "render/describe/invasion/legend.h"
#include "render/picture.h"
#include "sound/mixer.h"

enum { WIDTH = 640, HEIGHT = 360, TICKS = 900, HEARD_TICKS = 60, TICK = MIXER_RATE / ONE_SECOND };

static uint32_t pixels[WIDTH * HEIGHT];
static const lander_canvas CANVAS = {pixels, WIDTH, HEIGHT, WIDTH};
static picture_painter *painter;

static void pin_picture(const char *name) {
    instant shown = instant_at(&sim);
    picture_draw(painter, CANVAS, (picture_style){.view = VIEW_CHASE}, &shown);
    pin_world(name, CANVAS);
}

// The last seconds of a replay that is a little over a minute long.
static void pin_first_minute(void) {
    static int16_t samples[HEARD_TICKS][2 * TICK];
    static mixer sound;
    if (game->clock <= TICKS) {
        sound = (mixer){0};
        return;
    }
    simulation_status status = simulation_status_of(&sim);
    mixer_hear(&sound, &status);
    mixer_render(&sound, MIXER_MAX_VOLUME, samples[game->clock - TICKS - 1], TICK);
    if (game->clock < TICKS + HEARD_TICKS)
        return;
    char name[64];
    snprintf(name, sizeof name, "%s, heard", look_of_island(game)->name);
    pin_picture(look_of_island(game)->name);
    pin_sound(name, samples, sizeof samples);
}

// As each boss of a run first comes to be wounded, and the dawn after the last.
static void pin_boss(void) {
    char name[64];
    const enemy *boss = boss_of(game);
    if (has_sun_risen(game) && game->stage_ticks == 2 * SUNRISE_TICKS)
        pin_picture("Sunrise");
    if (boss && boss->hull == boss->full_hull - 1 && boss->flash == FLASH_TICKS - 1) {
        snprintf(name, sizeof name, "%s, wounded", ENEMY_LOOKS[boss->kind].name);
        pin_picture(name);
    }
}

static void make_all(void) {
    painter = picture_create((lander_threads){.count = 1});
    rig_replay("campaigns/run", pin_boss);
    for (int island = 1; island <= CAMPAIGN_ISLANDS; island++) {
        char name[64];
        snprintf(name, sizeof name, "islands/%d", island);
        rig_replay(name, pin_first_minute);
    }
    instant shown = instant_at(&sim);
    for (enemy_kind kind = ENEMY_SOWER; kind < ENEMY_KINDS; kind++) {
        if (kind == ENEMY_CARRIER) // the guide has no page for it
            continue;
        picture_draw_enemy(painter, CANVAS, (picture_style){0}, &shown, kind, 0);
        pin_world(ENEMY_LOOKS[kind].name, CANVAS);
    }
    picture_destroy(painter);
}

int main(void) {
    return pins_run("invasion", make_all);
}
