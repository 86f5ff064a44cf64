#define _GNU_SOURCE // for _SC_NPROCESSORS_ONLN
#include "common/threads.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "common/clock.h"

enum {
    USUAL_THREADS = 4,       // more gain little, as memory sets the pace
    WATCH_MICROSECONDS = 200 // the last job is usually done sooner than a sleeper could wake
};

static void serve(void *shared);

#ifdef _WIN32
#include <windows.h>

typedef HANDLE thread;
typedef SRWLOCK mutex;
typedef CONDITION_VARIABLE condition;
#define MUTEX_AT_REST SRWLOCK_INIT
#define CONDITION_AT_REST CONDITION_VARIABLE_INIT
#define lock AcquireSRWLockExclusive
#define unlock ReleaseSRWLockExclusive
#define wake_all WakeAllConditionVariable
#define sleep_on(event, held) SleepConditionVariableSRW(event, held, INFINITE, 0)

static DWORD WINAPI thread_main(void *shared) {
    serve(shared);
    return 0;
}

static bool thread_start(thread *started, void *shared) {
    *started = CreateThread(NULL, 0, thread_main, shared, 0, NULL);
    return *started != NULL;
}

static void thread_join(thread running) {
    WaitForSingleObject(running, INFINITE);
    CloseHandle(running);
}

static int processor_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}
#else
#include <pthread.h>
#include <unistd.h>

typedef pthread_t thread;
typedef pthread_mutex_t mutex;
typedef pthread_cond_t condition;
#define MUTEX_AT_REST PTHREAD_MUTEX_INITIALIZER
#define CONDITION_AT_REST PTHREAD_COND_INITIALIZER
#define lock pthread_mutex_lock
#define unlock pthread_mutex_unlock
#define wake_all pthread_cond_broadcast
#define sleep_on pthread_cond_wait

static void *thread_main(void *shared) {
    serve(shared);
    return NULL;
}

static bool thread_start(thread *started, void *shared) {
    return pthread_create(started, NULL, thread_main, shared) == 0;
}

static void thread_join(thread running) {
    pthread_join(running, NULL);
}

static int processor_count(void) {
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}
#endif

typedef struct {
    mutex guard; // over all the rest
    condition posted, finished;
    void (*work)(void *job, int worker);
    void *job;
    int unclaimed;
    atomic_int unfinished;
    bool stopping;
    int helper_count;
    thread helpers[LANDER_MAX_THREADS - 1];
} pool;

// Any thread may take any call, so the caller never waits for a helper that is slow to wake.
static void work_while_unclaimed(pool *shared) {
    while (shared->unclaimed > 0) {
        int worker = --shared->unclaimed;
        unlock(&shared->guard);
        shared->work(shared->job, worker);
        lock(&shared->guard);
        if (--shared->unfinished == 0)
            wake_all(&shared->finished);
    }
}

static void serve(void *shared) {
    pool *own = shared;
    lock(&own->guard);
    while (!own->stopping) {
        work_while_unclaimed(own);
        sleep_on(&own->posted, &own->guard);
    }
    unlock(&own->guard);
}

static void await_helpers(pool *shared) {
    uint64_t give_up = clock_microseconds() + WATCH_MICROSECONDS;
    while (shared->unfinished > 0) {
        if (clock_microseconds() < give_up)
            continue;
        lock(&shared->guard);
        while (shared->unfinished > 0)
            sleep_on(&shared->finished, &shared->guard);
        unlock(&shared->guard);
    }
}

static void run(void *shared, void (*work)(void *job, int worker), void *job) {
    pool *own = shared;
    lock(&own->guard);
    own->work = work;
    own->job = job;
    own->unfinished = own->unclaimed = own->helper_count + 1;
    wake_all(&own->posted);
    work_while_unclaimed(own);
    unlock(&own->guard);
    await_helpers(own);
}

static void run_alone(void *shared, void (*work)(void *job, int worker), void *job) {
    (void)shared;
    work(job, 0);
}

lander_threads threads_start(int count) {
    if (count <= 0)
        count = processor_count() < USUAL_THREADS ? processor_count() : USUAL_THREADS;
    pool *shared = count > 1 ? malloc(sizeof *shared) : NULL;
    if (!shared)
        return (lander_threads){.count = 1, .run = run_alone};
    *shared =
        (pool){.guard = MUTEX_AT_REST, .posted = CONDITION_AT_REST, .finished = CONDITION_AT_REST};
    int started = 0;
    while (started + 1 < count && started + 1 < LANDER_MAX_THREADS &&
           thread_start(&shared->helpers[started], shared))
        started++;
    shared->helper_count = started;
    return (lander_threads){started + 1, run, shared};
}

void threads_stop(lander_threads threads) {
    pool *shared = threads.pool;
    if (!shared)
        return;
    lock(&shared->guard);
    shared->stopping = true;
    wake_all(&shared->posted);
    unlock(&shared->guard);
    for (int i = 0; i < shared->helper_count; i++)
        thread_join(shared->helpers[i]);
    free(shared);
}
