#define _POSIX_C_SOURCE 200809L
#include "common/clock.h"

#include <time.h>

enum { MILLION = 1000000 };

app_time clock_now(void *unused) {
    (void)unused;
    return (app_time){time(NULL), 0};
}

#ifdef _WIN32
#include <windows.h>

uint64_t clock_microseconds(void) {
    LARGE_INTEGER now, rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    return (uint64_t)(now.QuadPart / rate.QuadPart * MILLION +
                      now.QuadPart % rate.QuadPart * MILLION / rate.QuadPart);
}
#else
uint64_t clock_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * MILLION + (uint64_t)now.tv_nsec / 1000;
}
#endif
