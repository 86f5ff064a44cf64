#include "formats/statement.h"

#include <float.h>
#include <lander/shapes.h>
#include <math.h>

bool statement_begin(statement *source, slice text, lander_error *error) {
    *source = (statement){.file = slice_of_file(text.start, text.size), .rest = slice_of("")};
    if (text.size > LANDER_MAX_SHAPE_FILE)
        return error_at(error, 0, "larger than the limit of %d MB", LANDER_MAX_SHAPE_FILE >> 20);
    return !slice_contain(source->file, '\0') || error_at(error, 1, "this is not UTF-8 text");
}

// A # within a word, as in the material "Paint#2", starts no comment.
static void take_line(statement *source) {
    slice line = slice_take_line(&source->file);
    for (size_t i = 0; i < line.size; i++)
        if (line.start[i] == '#' &&
            (i == 0 || line.start[i - 1] == ' ' || line.start[i - 1] == '\t'))
            line.size = i;
    source->rest = slice_trim(line);
    source->line++;
}

bool statement_next(statement *source) {
    while (source->file.size > 0) {
        take_line(source);
        source->keyword = slice_take_field(&source->rest);
        source->rest = slice_trim(source->rest);
        if (source->keyword.size > 0)
            return true;
    }
    return false;
}

slice statement_field(statement *source) {
    slice field = slice_take_field(&source->rest);
    while (field.size == 1 && field.start[0] == '\\' && source->rest.size == 0) {
        take_line(source);
        field = slice_take_field(&source->rest);
    }
    return field;
}

// strtod would follow the locale. Up to 15 digits, one division here rounds just as it does.
bool read_decimal(slice text, double *number) {
    size_t i = text.size > 0 && (text.start[0] == '-' || text.start[0] == '+');
    double digits = 0;
    int64_t places = 0;
    int64_t exponent = 0;
    bool has_point = false;
    bool has_digit = false;
    for (; i < text.size && text.start[i] != 'e' && text.start[i] != 'E'; i++) {
        if (text.start[i] == '.' && !has_point) {
            has_point = true;
        } else if (text.start[i] < '0' || text.start[i] > '9') {
            return false;
        } else {
            has_digit = true;
            bool counts = digits < 1e18;
            digits = counts ? digits * 10 + (text.start[i] - '0') : digits;
            places += has_point - !counts;
        }
    }
    if (!has_digit ||
        (i < text.size &&
         !slice_number((slice){text.start + i + 1, text.size - i - 1}, 10, -999, 999, &exponent)))
        return false;
    double scale = 1;
    for (int64_t step = 0; step < places - exponent || step < exponent - places; step++)
        scale *= 10;
    *number = (text.start[0] == '-' ? -digits : digits) *
              (exponent > places && digits != 0 ? scale : 1) / (places > exponent ? scale : 1);
    return fabs(*number) <= DBL_MAX; // MinGW's isfinite warns of a double
}

bool statement_number(statement *source, double *number, lander_error *error) {
    slice field = statement_field(source);
    if (field.size == 0)
        return error_at(error, source->line, "a number is missing after \"%.*s\"",
                        QUOTED(source->keyword));
    return read_decimal(field, number) ||
           error_at(error, source->line, "\"%.*s\" is not a number%s", QUOTED(field),
                    slice_contain(field, ',') ? "; use a point, not a comma" : "");
}

int statement_numbers(statement *source, double *numbers, int most) {
    int count = 0;
    for (statement ahead = *source;
         count < most && read_decimal(statement_field(&ahead), &numbers[count]); count++)
        *source = ahead;
    return count;
}

bool statement_find(statement *source, const char *keyword) {
    while (statement_next(source))
        if (slice_match(source->keyword, keyword))
            return true;
    return false;
}
