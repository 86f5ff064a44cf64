// What a tick of the rules costs, with no picture.
#ifndef LANDER_BENCH_TICKS_H
#define LANDER_BENCH_TICKS_H

// In microseconds. Both are 0 if memory has run out.
typedef struct {
    double flight;   // under the 1987 rules, as the title's pilot flies without shooting
    double invasion; // in the last wave on hard, as the expert fights
} tick_costs;

tick_costs measure_ticks(void);

#endif
