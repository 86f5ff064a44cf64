#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(buffer *store, size_t extra) {
    size_t needed = store->size + extra + 1;
    if (!store->failed && needed > store->capacity) {
        size_t capacity = needed + store->size / 2;
        char *bytes = realloc(store->bytes, capacity);
        store->failed = !bytes;
        if (bytes) {
            store->bytes = bytes;
            store->capacity = capacity;
        }
    }
    return !store->failed;
}

void buffer_add(buffer *store, const void *bytes, size_t size) {
    if (size == 0 || !make_room(store, size))
        return;
    memcpy(store->bytes + store->size, bytes, size);
    store->size += size;
    store->bytes[store->size] = '\0';
}

void buffer_print(buffer *store, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (!make_room(store, size))
        return;
    va_start(arguments, format);
    vsnprintf(store->bytes + store->size, size + 1, format, arguments);
    va_end(arguments);
    store->size += size;
}

void buffer_cut(buffer *store, size_t size) {
    if (size < store->size) {
        store->size = size;
        store->bytes[size] = '\0';
    }
}

void buffer_free(buffer *store) {
    free(store->bytes);
    *store = (buffer){0};
}
