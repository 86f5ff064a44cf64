#include "base/slice.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static slice skip(slice text, size_t count) {
    return count < text.size ? (slice){text.start + count, text.size - count} : slice_of("");
}

slice slice_of(const char *text) {
    return (slice){text, strlen(text)};
}

slice slice_of_file(const char *bytes, size_t size) {
    bool has_mark = size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0;
    return skip((slice){bytes, size}, has_mark ? 3 : 0);
}

slice slice_take_line(slice *rest) {
    slice line = {rest->start, 0};
    while (line.size < rest->size && line.start[line.size] != '\n' && line.start[line.size] != '\r')
        line.size++;
    bool is_pair = line.size + 1 < rest->size && memcmp(line.start + line.size, "\r\n", 2) == 0;
    *rest = skip(*rest, line.size + (is_pair ? 2 : 1));
    return line;
}

slice slice_take(slice *rest, char separator) {
    const char *end = memchr(rest->start, separator, rest->size);
    slice taken = {rest->start, end ? (size_t)(end - rest->start) : rest->size};
    *rest = skip(*rest, taken.size + 1);
    return slice_trim(taken);
}

// The bytes of the blank at an offset, or 0. Text pasted from a web page has no-break spaces.
static inline size_t blank_at(slice text, size_t offset) {
    char first = offset < text.size ? text.start[offset] : '\0';
    if (first == '\xC2')
        return offset + 1 < text.size && text.start[offset + 1] == '\xA0' ? 2 : 0;
    return first == ' ' || first == '\t';
}

static inline slice skip_blanks(slice text) {
    for (size_t size; (size = blank_at(text, 0)) > 0;)
        text = (slice){text.start + size, text.size - size};
    return text;
}

slice slice_trim(slice text) {
    text = skip_blanks(text);
    for (;;) {
        if (text.size >= 1 && blank_at(text, text.size - 1) == 1)
            text.size -= 1;
        else if (text.size >= 2 && blank_at(text, text.size - 2) == 2)
            text.size -= 2;
        else
            return text;
    }
}

slice slice_take_field(slice *rest) {
    slice text = skip_blanks(*rest);
    size_t size = 0;
    while (size < text.size && blank_at(text, size) == 0)
        size++;
    *rest = (slice){text.start + size, text.size - size};
    return (slice){text.start, size};
}

bool slice_contain(slice text, char character) {
    return memchr(text.start, character, text.size) != NULL;
}

// Takes the next character that counts, in lower case, or gives -1 at the end.
static int take_significant(slice *rest) {
    while ((*rest = skip_blanks(*rest)).size > 0) {
        char character = rest->start[0];
        *rest = skip(*rest, 1);
        if (character >= 'A' && character <= 'Z')
            return character - 'A' + 'a';
        if (character != '-' && character != '_')
            return (unsigned char)character;
    }
    return -1;
}

bool slice_equal(slice text, slice wanted) {
    for (;;) {
        int character = take_significant(&text);
        if (character != take_significant(&wanted))
            return false;
        if (character < 0)
            return true;
    }
}

bool slice_match(slice text, const char *name) {
    return slice_equal(text, slice_of(name));
}

int slice_find(slice text, const char *const *names, int count) {
    for (int i = 0; i < count; i++)
        if (slice_match(text, names[i]))
            return i;
    return -1;
}

// At least 16 for a character that is no digit.
static unsigned digit_value(char character) {
    unsigned decimal = (unsigned)character - '0';
    unsigned letter = ((unsigned)character | ('a' - 'A')) - 'a';
    return decimal < 10 ? decimal : letter < 6 ? 10 + letter : 16;
}

// It takes a sign, and 0x in base 16, as strtoll does, which is too slow for a long replay.
bool slice_number(slice text, int base, int64_t low, int64_t high, int64_t *number) {
    size_t i = text.size > 0 && (text.start[0] == '-' || text.start[0] == '+');
    if (base == 16 && i + 2 < text.size && text.start[i] == '0' &&
        (text.start[i + 1] == 'x' || text.start[i + 1] == 'X'))
        i += 2;
    if (i == text.size)
        return false;
    int64_t value = 0;
    for (; i < text.size; i++) {
        unsigned digit = digit_value(text.start[i]);
        if (digit >= (unsigned)base || value > INT64_MAX / 16)
            return false;
        value = value * base + digit;
    }
    *number = text.start[0] == '-' ? -value : value;
    return *number >= low && *number <= high;
}

// strtod would follow the locale. Up to 15 digits, one division here rounds just as it does.
bool slice_decimal(slice text, double *number) {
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

const char *path_last_part(const char *path) {
    for (const char *slash; (slash = strpbrk(path, "/\\"));)
        path = slash + 1;
    return path;
}
