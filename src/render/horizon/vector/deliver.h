// Moving a finished band to the canvas. That waits on memory, so where it can it goes a row at a
// time, in among the sums for the next band.
#ifndef LANDER_RENDER_HORIZON_VECTOR_DELIVER_H
#define LANDER_RENDER_HORIZON_VECTOR_DELIVER_H

#include "render/horizon/vector/lanes.h"

INLINE void put(uint32_t *to, pixels colours, bool streams) {
    if (streams)
        stream(to, colours | OPAQUE);
    else
        store(to, colours | OPAQUE);
}

// Takes the lowest row that is left.
INLINE void deliver_row(delivery *parcel, bool streams) {
    ptrdiff_t y = --parcel->to.height;
    uint32_t *out = parcel->to.pixels + y * parcel->to.pitch;
    if (y < parcel->first_drawn) {
        pixels sky = parcel->backdrop[y] + (pixels){0};
        for (int x = 0; x < BAND_WIDTH; x += LANES)
            put(&out[x], sky, streams);
        return;
    }
    pixel *row = &parcel->from[y * BAND_WIDTH];
    for (int x = 0; x < BAND_WIDTH; x += LANES) {
        put(&out[x], load(&row[x]), streams);
        store(&row[x], (pixels){0});
    }
}

INLINE void trickle(band *during) {
    if (during->outgoing.to.height > 0)
        deliver_row(&during->outgoing, true);
}

static TARGET void deliver(delivery *parcel) {
    if (parcel->to.width < BAND_WIDTH)
        kernel_scalar()->deliver(parcel);
    while (parcel->to.height > 0)
        deliver_row(parcel, parcel->streams);
    finish_streams();
}

#endif
