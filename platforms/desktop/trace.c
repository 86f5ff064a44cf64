#include <stdio.h>
#include <stdlib.h>

#include "commands.h"
#include "material.h"

int command_trace(const options *given) {
    static simulation now;
    static lander_classic_frame frame;
    material loaded;
    if (!material_load(&loaded, given))
        return EXIT_FAILURE;

    char line[LANDER_LINE_SIZE];
    fwrite(line, 1, lander_trace_header(line), stdout);
    tape_start(&loaded.replay, &now);
    for (uint32_t tick = 0; tick < loaded.replay.ticks && !ferror(stdout); tick++) {
        simulation_tick(&now, tape_input(&loaded.replay, tick));
        fwrite(line, 1,
               lander_trace_line(line, tick + 1, &now.original.game, &now.original.scene,
                                 loaded.shapes, &frame),
               stdout);
    }
    material_free(&loaded);
    return EXIT_SUCCESS;
}
