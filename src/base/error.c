#include "base/error.h"

#include <string.h>

#include "base/utf8.h"

bool error_at(lander_error *error, uint32_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    utf8_print_list(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    for (slice rest = slice_of(error->message); rest.size > 0;) {
        char *character = error->message + (rest.start - error->message);
        if (utf8_is_control(utf8_take(&rest)))
            memset(character, '?', (size_t)(rest.start - character));
    }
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
