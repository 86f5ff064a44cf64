#include <stdio.h>
#include <stdlib.h>

#include "commands.h"
#include "formats/invasion_text.h"
#include "material.h"

static size_t write_line(char line[LANDER_LINE_SIZE], uint32_t tick, const simulation *now,
                         const lander_shapes *shapes) {
    static lander_classic_frame frame;
    if (now->mode == MODE_INVASION)
        return invasion_trace_line(line, tick, &now->invasion);
    return lander_trace_line(line, tick, &now->original.game, &now->original.scene, shapes, &frame);
}

int command_trace(const options *given) {
    static simulation now;
    material loaded;
    if (!material_load(&loaded, given))
        return EXIT_FAILURE;

    char line[LANDER_LINE_SIZE];
    fwrite(line, 1,
           loaded.replay.is_invasion ? invasion_trace_header(line) : lander_trace_header(line),
           stdout);
    tape_start(&loaded.replay, &now);
    for (uint32_t tick = 0; tick < loaded.replay.ticks && !ferror(stdout); tick++) {
        simulation_tick(&now, tape_input(&loaded.replay, tick));
        fwrite(line, 1, write_line(line, tick + 1, &now, loaded.shapes), stdout);
    }
    material_free(&loaded);
    return EXIT_SUCCESS;
}
