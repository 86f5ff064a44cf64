#include "app/play/viewer.h"

#include <stdio.h>
#include <string.h>

#include "modes/original/scene.h"

enum {
    SCOUTED_AT_ONCE = 3600 * LANDER_MAX_SPEED,
    SCOUTED_EACH_FRAME = 4000,
    SHORTEST_FLIGHT = 8, // a parked ship "lands" every second tick, and that earns no mark
};

static void scout(viewer *watch, uint32_t ticks) {
    const tape *from = &watch->line.tape;
    for (; ticks > 0 && watch->scouted < from->ticks; ticks--) {
        uint8_t *mark = &watch->marks[(uint64_t)watch->scouted * VIEWER_MARKS / from->ticks];
        lander_game_tick(&watch->scout.game, &watch->scout.scene,
                         tape_input(from, watch->scouted++));
        timeline_remember(&watch->line, &watch->scout, watch->scouted);

        const lander_scene *scene = &watch->scout.scene;
        bool landed = scene_reported(scene, LANDER_EVENT_LANDING);
        if (scene_reported(scene, LANDER_EVENT_CRASH))
            *mark |= MARK_CRASH;
        else if (landed && watch->ticks_aloft >= SHORTEST_FLIGHT)
            *mark |= MARK_LANDING;
        watch->ticks_aloft =
            landed || scene_reported(scene, LANDER_EVENT_NEW_LIFE) ? 0 : watch->ticks_aloft + 1;
    }
}

void viewer_open(viewer *watch, const char *name, tape from) {
    timeline_begin(&watch->line, from);
    snprintf(watch->name, sizeof watch->name, "%s", name);
    watch->rate = NORMAL_RATE;
    watch->is_paused = false;
    watch->scout = watch->line.now;
    watch->scouted = watch->ticks_aloft = 0;
    memset(watch->marks, 0, sizeof watch->marks);
    scout(watch, SCOUTED_AT_ONCE);
}

void viewer_scout(viewer *watch) {
    scout(watch, SCOUTED_EACH_FRAME);
}

void viewer_seek(viewer *watch, int64_t tick) {
    if (tick > watch->scouted)
        tick = watch->scouted;
    timeline_seek(&watch->line, tick < 0 ? 0 : (uint32_t)tick);
}

bool viewer_step(viewer *watch) {
    if (watch->line.tick == watch->line.tape.ticks) {
        watch->is_paused = true;
        return false;
    }
    timeline_step(&watch->line);
    return true;
}
