#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(buffer *to, size_t extra) {
    size_t needed = to->size + extra + 1;
    if (!to->failed && needed > to->capacity) {
        size_t capacity = needed + to->size / 2;
        char *bytes = realloc(to->bytes, capacity);
        to->failed = !bytes;
        if (bytes) {
            to->bytes = bytes;
            to->capacity = capacity;
        }
    }
    return !to->failed;
}

void buffer_add(buffer *to, const void *bytes, size_t size) {
    if (size == 0 || !make_room(to, size))
        return;
    memcpy(to->bytes + to->size, bytes, size);
    to->size += size;
    to->bytes[to->size] = '\0';
}

void buffer_print(buffer *to, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (!make_room(to, size))
        return;
    va_start(arguments, format);
    vsnprintf(to->bytes + to->size, size + 1, format, arguments);
    va_end(arguments);
    to->size += size;
}

void buffer_cut(buffer *from, size_t size) {
    if (size < from->size) {
        from->size = size;
        from->bytes[size] = '\0';
    }
}

void buffer_free(buffer *what) {
    free(what->bytes);
    *what = (buffer){0};
}
