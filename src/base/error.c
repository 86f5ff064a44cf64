#include "base/error.h"

#include "base/utf8.h"

bool error_at(lander_error *error, uint32_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    utf8_print_list(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    for (char *character = error->message; *character; character++)
        if ((unsigned char)*character < ' ' || *character == '\x7F')
            *character = '?';
    error->line = line;
    return false;
}

bool error_describe(char *message, size_t capacity, const char *path, const lander_error *error) {
    if (error->line > 0)
        utf8_print(message, capacity, "%s:%u: %s", path, (unsigned)error->line, error->message);
    else
        utf8_print(message, capacity, "%s: %s", path, error->message);
    return false;
}

enum { LONGEST_QUOTE = 32 };

int quoted_size(slice text) {
    return (int)utf8_cut(text, LONGEST_QUOTE).size;
}
