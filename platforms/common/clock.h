#ifndef LANDER_COMMON_CLOCK_H
#define LANDER_COMMON_CLOCK_H

#include "app/app.h"

// The time of day, for app_host.
app_time clock_now(void *unused);

// Counts from some time in the past, and never goes back.
uint64_t clock_microseconds(void);

#endif
