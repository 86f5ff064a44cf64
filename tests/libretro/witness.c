// Stands between RetroArch and the core, and prints a line for each state that netplay takes: its
// frame, a hash of it, and whether Invasion is being flown. The last line for a frame is how it
// really went. The core is linked to it, and answers all the other calls.
#include <dlfcn.h>
#include <libretro.h>
#include <stdio.h>
#include <string.h>

#include "modes/simulation.h"

// Where a snapshot has these, as docs/stored-data.md lays it out.
enum { MODE_AT = 24, ACTIVITY_AT = MODE_AT + SIMULATION_BYTES + 20, DEPTH_AT = ACTIVITY_AT + 28 };

#define CORE(name) ((__typeof__(retro_##name) *)dlsym(dlopen(CORE_PATH, RTLD_NOW), "retro_" #name))

static uint32_t frame;

void retro_run(void) {
    CORE(run)();
    frame++;
}

size_t retro_serialize_size(void) {
    return CORE(serialize_size)() + sizeof frame;
}

bool retro_serialize(void *data, size_t size) {
    uint8_t *bytes = data;
    if (!CORE(serialize)(data, size))
        return false;
    size = CORE(serialize_size)();
    memcpy(bytes + size, &frame, sizeof frame);
    uint64_t hash = 0;
    for (size_t i = 0; i < size; i += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, bytes + i, sizeof word);
        hash = hash * 1000003 + word;
    }
    printf("state %lu %llx %d\n", (unsigned long)frame, (unsigned long long)hash,
           bytes[MODE_AT] == MODE_INVASION && bytes[ACTIVITY_AT] == 1 && bytes[DEPTH_AT] == 1);
    fflush(stdout);
    return true;
}

bool retro_unserialize(const void *data, size_t size) {
    memcpy(&frame, (const char *)data + CORE(serialize_size)(), sizeof frame);
    return CORE(unserialize)(data, size);
}
