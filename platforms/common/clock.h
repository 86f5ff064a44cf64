#ifndef LANDER_COMMON_CLOCK_H
#define LANDER_COMMON_CLOCK_H

#include <stdint.h>

// Counts from some time in the past, and never goes back.
uint64_t clock_microseconds(void);

#endif
