#include "samples.h"

static void look_ahead(sample *taken, const tape *flight, uint32_t tick) {
    static simulation next;
    for (uint32_t i = 0; i < SAMPLE_TICKS; i++)
        taken->inputs[i] =
            tape_input(flight, tick + i < flight->ticks ? tick + i : flight->ticks - 1);
    taken->before = instant_ahead(&taken->now, taken->inputs[0], 0.25F, &next);
    taken->timed = instant_ahead(&taken->now, taken->inputs[0], 0.5F, &next);
}

void samples_take(sample *samples, int count, const tape *flight) {
    static simulation now;
    simulation_start(&now, flight->info.start);
    uint32_t tick = 0;
    for (int i = 0; i < count; i++) {
        while (tick < (uint32_t)(flight->ticks * (i + 0.5) / count))
            simulation_tick(&now, tape_input(flight, tick++));
        samples[i].now = now;
        look_ahead(&samples[i], flight, tick);
    }
}
