// Picking apart text that people may have edited: any line end, any case, any spacing.
#ifndef LANDER_BASE_SLICE_H
#define LANDER_BASE_SLICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A stretch of someone else's text.
typedef struct {
    const char *start;
    size_t size;
} slice;

slice slice_of(const char *text);

// A whole file, less its byte-order mark. `bytes` may be NULL if `size` is 0.
slice slice_of_file(const char *bytes, size_t size);

// Takes the first line off `rest`, without its line end.
slice slice_take_line(slice *rest);

// Takes off `rest` all that comes before `separator`, and gives it trimmed.
slice slice_take(slice *rest, char separator);

// Takes off `rest` the next run of characters between spaces or tabs.
slice slice_take_field(slice *rest);

slice slice_trim(slice text);
bool slice_contain(slice text, char character);

// These two ignore case, spaces, hyphens and underscores.
bool slice_equal(slice text, slice wanted);
bool slice_match(slice text, const char *name);

// Where in `names` the first that matches is, or -1.
int slice_find(slice text, const char *const *names, int count);

// False unless all of `text` is a whole number from `low` to `high`.
bool slice_number(slice text, int base, int64_t low, int64_t high, int64_t *number);

// False unless all of `text` is a decimal number, which has a point whatever the locale.
bool slice_decimal(slice text, double *number);

// What follows the last slash, of either kind.
const char *path_last_part(const char *path);

#endif
