// Bytes that grow. A zeroed buffer is empty.
#ifndef LANDER_BASE_BUFFER_H
#define LANDER_BASE_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

#include "base/printf_like.h"

typedef struct {
    char *bytes; // followed by a zero byte, or NULL while nothing was ever added
    size_t size, capacity;
    bool failed; // memory ran out, and nothing has been added since
} buffer;

void buffer_add(buffer *out, const void *bytes, size_t size);
void buffer_print(buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_cut(buffer *out, size_t size);
void buffer_free(buffer *out);

#endif
