// What the two timing programs share. They use only public calls that every release has.
#ifndef LANDER_BENCH_RELEASE_FLIGHTS_H
#define LANDER_BENCH_RELEASE_FLIGHTS_H

#include <lander/game.h>

typedef struct {
    void (*start)(lander_start start);
    void (*tick)(uint32_t number, lander_input input); // numbered from 1 in each flight
} flight_player;

// Reads replays from standard input, each ended by a zero byte. False if one of them is bad.
bool flights_play(flight_player player);

// Processor time.
double microseconds_used(void);

#endif
