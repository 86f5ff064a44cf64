// What a battle adds to a frame.
#ifndef LANDER_BENCH_INVASION_FRAME_H
#define LANDER_BENCH_INVASION_FRAME_H

#include <lander/horizon.h>

// Frames of the campaign's last wave, which is its busiest, over the median frame of a free flight.
// Both are in the chase view at 1920 x 1080. They are 0 if memory has run out.
typedef struct {
    double median, worst; // the second is the 95th percentile
} battle_cost;

battle_cost invasion_frame_cost(lander_kernel kernel);

#endif
