// A pool of threads to lend to the horizon renderer. They sleep between pictures.
#ifndef LANDER_COMMON_THREADS_H
#define LANDER_COMMON_THREADS_H

#include <lander/horizon.h>

// `count` includes the calling thread, and 0 means what suits the machine. If the system refuses
// some, the result has fewer, and always at least the caller.
lander_threads threads_start(int count);

void threads_stop(lander_threads threads);

#endif
