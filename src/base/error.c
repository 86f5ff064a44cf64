#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_at(lander_error *error, uint32_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    for (char *character = error->message; *character; character++)
        if ((unsigned char)*character < ' ' || *character == '\x7F')
            *character = '?';
    error->line = line;
    return false;
}

bool error_describe(char *message, size_t capacity, const char *path, const lander_error *error) {
    if (error->line > 0)
        snprintf(message, capacity, "%s:%u: %s", path, (unsigned)error->line, error->message);
    else
        snprintf(message, capacity, "%s: %s", path, error->message);
    return false;
}

enum { LONGEST_QUOTE = 32 };

// Never in the middle of a UTF-8 character.
int quoted_size(slice text) {
    size_t size = text.size < LONGEST_QUOTE ? text.size : LONGEST_QUOTE;
    while (size > 0 && size < text.size && ((unsigned char)text.start[size] & 0xC0) == 0x80)
        size--;
    return (int)size;
}
