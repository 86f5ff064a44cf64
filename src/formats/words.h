// Picking apart text that people may have edited: any line end, any case, any spacing.
#ifndef LANDER_FORMATS_WORDS_H
#define LANDER_FORMATS_WORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A stretch of someone else's text.
typedef struct {
    const char *at;
    size_t size;
} words;

words words_of(const char *text);

// A whole file, less its byte-order mark. `bytes` may be NULL if `size` is 0.
words words_of_file(const char *bytes, size_t size);

// Takes the first line off `rest`, without its line end.
words words_take_line(words *rest);

// Takes off `rest` all that comes before `separator`, and gives it trimmed.
words words_take(words *rest, char separator);

// Takes off `rest` the next run of characters between spaces or tabs.
words words_take_field(words *rest);

words words_trim(words text);
bool words_contain(words text, char character);

// These two ignore case, spaces, hyphens and underscores.
bool words_equal(words text, words wanted);
bool words_match(words text, const char *name);

// False unless all of `text` is a whole number from `low` to `high`.
bool words_number(words text, int base, int64_t low, int64_t high, int64_t *number);

#endif
