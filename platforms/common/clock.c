#define _DEFAULT_SOURCE // for tm_gmtoff
#include "common/clock.h"

#include <time.h>

enum { MILLION = 1000000 };

#ifdef _WIN32
#include <windows.h>

// A bias is the minutes by which the local clock is behind UTC.
static int32_t local_offset(time_t now) {
    (void)now;
    TIME_ZONE_INFORMATION zone;
    switch (GetTimeZoneInformation(&zone)) {
    case TIME_ZONE_ID_DAYLIGHT: return -60 * (zone.Bias + zone.DaylightBias);
    case TIME_ZONE_ID_STANDARD: return -60 * (zone.Bias + zone.StandardBias);
    case TIME_ZONE_ID_UNKNOWN: return -60 * zone.Bias; // a zone with no summer time
    default: return 0;
    }
}

uint64_t clock_microseconds(void) {
    LARGE_INTEGER now, rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    return (uint64_t)(now.QuadPart / rate.QuadPart * MILLION +
                      now.QuadPart % rate.QuadPart * MILLION / rate.QuadPart);
}
#else
static int32_t local_offset(time_t now) {
    tzset(); // the player may have travelled since the game was started
    struct tm local;
    return localtime_r(&now, &local) ? (int32_t)local.tm_gmtoff : 0;
}

uint64_t clock_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * MILLION + (uint64_t)now.tv_nsec / 1000;
}
#endif

app_time clock_now(void *unused) {
    (void)unused;
    time_t now = time(NULL);
    return (app_time){now, local_offset(now)};
}
