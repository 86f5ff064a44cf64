#include "formats/error.h"

#include <stdarg.h>
#include <stdio.h>

bool error_at(lander_error *error, uint32_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    for (char *at = error->message; *at; at++)
        if ((unsigned char)*at < ' ' || *at == '\x7F')
            *at = '?';
    error->line = line;
    return false;
}
