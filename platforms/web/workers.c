// The page's workers, as threads to lend to the renderer. site/workers.js starts them.
//
// Each runs this same module in the same memory. The C library knows nothing of threads, so a
// worker must call nothing in it that allocates or has state, and the renderer's bands do not.
#include <stdatomic.h>
#include <stdlib.h>

#include "shell.h"

enum { STACK_SIZE = 1 << 20, FOR_EVER = -1 };

static struct {
    int worker_count;
    void (*work)(void *job, int worker);
    void *job;
    size_t pages; // of memory
    atomic_int unclaimed, unfinished;
} pool;

// Gives the top of a stack for one more worker, or NULL.
char *EXPORT(add_worker)(void) {
    char *stack = pool.worker_count + 1 < LANDER_MAX_THREADS ? malloc(STACK_SIZE) : NULL;
    pool.worker_count += stack != NULL;
    return stack ? stack + STACK_SIZE : NULL;
}

// A worker that fails in a call ends it with this, so that the page does not wait for ever.
void EXPORT(end_call)(void) {
    pool.unfinished--;
}

// Any thread may take any call, so the page never waits for a worker that is slow to start or wake.
static void work_while_unclaimed(void) {
    for (int left; (left = pool.unclaimed) > 0;) {
        if (!atomic_compare_exchange_weak(&pool.unclaimed, &left, left - 1))
            continue;
        // An engine may tell a thread late that another has grown the memory. Growing tells it now.
        if (__builtin_wasm_memory_size(0) < pool.pages)
            __builtin_wasm_memory_grow(0, 0);
        pool.work(pool.job, left - 1);
        end_call();
    }
}

void EXPORT(serve)(void) {
    for (;;) {
        __builtin_wasm_memory_atomic_wait32((int *)&pool.unclaimed, 0, FOR_EVER);
        work_while_unclaimed();
    }
}

// A page's own thread may not sleep, and the last band is soon done.
static void run(void *unused, void (*work)(void *job, int worker), void *job) {
    (void)unused;
    pool.work = work;
    pool.job = job;
    pool.pages = __builtin_wasm_memory_size(0);
    pool.unfinished = pool.worker_count + 1;
    pool.unclaimed = pool.worker_count + 1;
    __builtin_wasm_memory_atomic_notify((int *)&pool.unclaimed, (unsigned)pool.worker_count);
    work_while_unclaimed();
    while (pool.unfinished > 0)
        ;
}

lander_threads workers_threads(void) {
    return (lander_threads){.count = pool.worker_count + 1, .run = run};
}
