#include "soundtrack.h"

#include <errno.h>

#include "console.h"

enum { FRAME_BYTES = 4 };

uint64_t soundtrack_size(const film *reel) {
    return film_sound_frames(reel) * FRAME_BYTES;
}

int soundtrack_write(film *reel, FILE *file) {
    for (uint32_t tick = reel->first_tick; tick < reel->last_tick; tick++) {
        int16_t samples[2 * LONGEST_TICK_FRAMES];
        uint8_t bytes[sizeof samples];
        size_t frames = film_mix(reel, tick, samples);
        for (size_t i = 0; i < frames * FRAME_BYTES; i++)
            bytes[i] = (uint8_t)((uint16_t)samples[i / 2] >> i % 2 * 8);
        if (fwrite(bytes, FRAME_BYTES, frames, file) != frames)
            return errno;
        if (was_interrupted())
            return EINTR;
        show_progress(tick + 1 - reel->first_tick, reel->last_tick - reel->first_tick);
    }
    return 0;
}
