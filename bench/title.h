// How much longer the title takes to open with many stored games than with few.
#ifndef LANDER_BENCH_TITLE_H
#define LANDER_BENCH_TITLE_H

// With 5,000 games ÷ with 50, from real files to the first picture. 0 if it cannot be measured.
double title_ratio(void);

#endif
