#include "samples.h"

static void look_ahead(sample *taken, const game_replay *flight, uint32_t tick) {
    static simulation next;
    for (uint32_t i = 0; i < SAMPLE_TICKS; i++)
        taken->inputs[i] =
            replay_input(flight, tick + i < flight->ticks ? tick + i : flight->ticks - 1);
    taken->before = instant_ahead(&taken->now, taken->inputs[0], 0.25F, &next);
    taken->timed = instant_ahead(&taken->now, taken->inputs[0], 0.5F, &next);
}

void samples_take(sample *samples, int count, const game_replay *flight) {
    static simulation now;
    simulation_start(&now, flight->setup);
    uint32_t tick = 0;
    for (int i = 0; i < count; i++) {
        while (tick < (uint32_t)(flight->ticks * (i + 0.5) / count))
            simulation_tick(&now, replay_input(flight, tick++));
        samples[i].now = now;
        look_ahead(&samples[i], flight, tick);
    }
}
