// How the page makes room for what it passes to a module.
#include <stdlib.h>

#include "shell.h"

void *EXPORT(allocate)(size_t size) {
    return malloc(size);
}

void EXPORT(deallocate)(void *memory) {
    free(memory);
}
