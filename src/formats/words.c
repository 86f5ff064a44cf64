#include "formats/words.h"

#include <stdlib.h>
#include <string.h>

static words skip(words text, size_t count) {
    return count < text.size ? (words){text.at + count, text.size - count} : words_of("");
}

words words_of(const char *text) {
    return (words){text, strlen(text)};
}

words words_of_file(const char *bytes, size_t size) {
    bool has_mark = size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0;
    return skip((words){bytes, size}, has_mark ? 3 : 0);
}

words words_take_line(words *rest) {
    words line = {rest->at, 0};
    while (line.size < rest->size && line.at[line.size] != '\n' && line.at[line.size] != '\r')
        line.size++;
    bool is_pair = line.size + 1 < rest->size && memcmp(line.at + line.size, "\r\n", 2) == 0;
    *rest = skip(*rest, line.size + (is_pair ? 2 : 1));
    return line;
}

words words_take(words *rest, char separator) {
    const char *end = memchr(rest->at, separator, rest->size);
    words taken = {rest->at, end ? (size_t)(end - rest->at) : rest->size};
    *rest = skip(*rest, taken.size + 1);
    return words_trim(taken);
}

// The bytes of the blank at an offset, or 0. Text pasted from a web page has no-break spaces.
static size_t blank_at(words text, size_t offset) {
    if (offset + 2 <= text.size && memcmp(text.at + offset, "\xC2\xA0", 2) == 0)
        return 2;
    return offset < text.size && (text.at[offset] == ' ' || text.at[offset] == '\t');
}

static words skip_blanks(words text) {
    while (blank_at(text, 0) > 0)
        text = skip(text, blank_at(text, 0));
    return text;
}

words words_trim(words text) {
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

words words_take_field(words *rest) {
    *rest = skip_blanks(*rest);
    words field = {rest->at, 0};
    while (field.size < rest->size && blank_at(*rest, field.size) == 0)
        field.size++;
    *rest = skip(*rest, field.size);
    return field;
}

bool words_contain(words text, char character) {
    return memchr(text.at, character, text.size) != NULL;
}

// Takes the next character that counts, in lower case, or gives -1 at the end.
static int take_significant(words *rest) {
    while ((*rest = skip_blanks(*rest)).size > 0) {
        char character = rest->at[0];
        *rest = skip(*rest, 1);
        if (character >= 'A' && character <= 'Z')
            return character - 'A' + 'a';
        if (character != '-' && character != '_')
            return (unsigned char)character;
    }
    return -1;
}

bool words_equal(words text, words wanted) {
    for (;;) {
        int character = take_significant(&text);
        if (character != take_significant(&wanted))
            return false;
        if (character < 0)
            return true;
    }
}

bool words_match(words text, const char *name) {
    return words_equal(text, words_of(name));
}

bool words_number(words text, int base, int64_t low, int64_t high, int64_t *number) {
    char digits[24] = {0};
    if (text.size == 0 || text.size >= sizeof digits)
        return false;
    memcpy(digits, text.at, text.size);
    char *end;
    *number = strtoll(digits, &end, base);
    return end == digits + text.size && *number >= low && *number <= high;
}
