#include "samples.h"

static void look_ahead(sample *at, const tape *from, uint32_t tick) {
    for (uint32_t i = 0; i < SAMPLE_TICKS; i++)
        at->inputs[i] = tape_input(from, tick + i < from->ticks ? tick + i : from->ticks - 1);
    lander_game next = at->game;
    lander_scene next_scene = at->scene;
    lander_game_tick(&next, &next_scene, at->inputs[0]);
    at->before = lander_moment_between(&at->game, &at->scene, &next, 0.25F);
    at->moment = lander_moment_between(&at->game, &at->scene, &next, 0.5F);
}

void samples_take(sample *samples, int count, const tape *from) {
    lander_game game;
    lander_scene scene;
    lander_game_start(&game, &scene, from->info.start);
    uint32_t tick = 0;
    for (int i = 0; i < count; i++) {
        while (tick < (uint32_t)(from->ticks * (i + 0.5) / count))
            lander_game_tick(&game, &scene, tape_input(from, tick++));
        samples[i].game = game;
        samples[i].scene = scene;
        look_ahead(&samples[i], from, tick);
    }
}
