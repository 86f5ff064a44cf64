#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(buffer *out, size_t extra) {
    size_t needed = out->size + extra + 1;
    if (!out->failed && needed > out->capacity) {
        size_t capacity = needed + out->size / 2;
        char *bytes = realloc(out->bytes, capacity);
        out->failed = !bytes;
        if (bytes) {
            out->bytes = bytes;
            out->capacity = capacity;
        }
    }
    return !out->failed;
}

void buffer_add(buffer *out, const void *bytes, size_t size) {
    if (size == 0 || !make_room(out, size))
        return;
    memcpy(out->bytes + out->size, bytes, size);
    out->size += size;
    out->bytes[out->size] = '\0';
}

void buffer_print(buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (!make_room(out, size))
        return;
    va_start(arguments, format);
    vsnprintf(out->bytes + out->size, size + 1, format, arguments);
    va_end(arguments);
    out->size += size;
}

void buffer_cut(buffer *out, size_t size) {
    if (size < out->size) {
        out->size = size;
        out->bytes[size] = '\0';
    }
}

void buffer_free(buffer *out) {
    free(out->bytes);
    *out = (buffer){0};
}
