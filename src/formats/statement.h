// The lines and numbers of OBJ and MTL files.
#ifndef LANDER_FORMATS_STATEMENT_H
#define LANDER_FORMATS_STATEMENT_H

#include "base/error.h"

// False unless all of `text` is a decimal number, which has a point whatever the locale.
bool read_decimal(slice text, double *number);

typedef struct {
    slice file; // what is left of it
    slice keyword, rest;
    uint32_t line;
} statement;

// Refuses what is too large or is not text.
bool statement_begin(statement *source, slice text, lander_error *error);

// Moves to the next line that says anything. False at the end.
bool statement_next(statement *source);

// Takes the next field, or an empty one at the end of the statement. A backslash continues a line.
slice statement_field(statement *source);

// Takes a decimal number, which has a point whatever the locale.
bool statement_number(statement *source, double *number, lander_error *error);

// Takes up to `most` numbers, for as long as that is what comes next. Returns how many.
int statement_numbers(statement *source, double *numbers, int most);

// Moves to the next line with this keyword. False at the end.
bool statement_find(statement *source, const char *keyword);

#endif
