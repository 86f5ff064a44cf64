// The lines and numbers of OBJ and MTL files.
#ifndef LANDER_FORMATS_STATEMENT_H
#define LANDER_FORMATS_STATEMENT_H

#include "base/error.h"

typedef struct {
    slice file; // what is left of it
    slice keyword, rest;
    uint32_t line;
} statement;

// Refuses what is too large or is not text.
bool statement_begin(statement *at, const char *text, size_t size, lander_error *error);

// Moves to the next line that says anything. False at the end.
bool statement_next(statement *at);

// Takes the next field, or an empty one at the end of the statement. A backslash continues a line.
slice statement_field(statement *at);

// Takes a decimal number, which has a point whatever the locale.
bool statement_number(statement *at, double *number, lander_error *error);

#endif
