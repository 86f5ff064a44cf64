// Text as characters, and as letters. A letter is a character with the marks that belong to it, as
// an accent or a vowel sign does, and text is cut only between letters.
#ifndef LANDER_BASE_UTF8_H
#define LANDER_BASE_UTF8_H

#include <stdarg.h>

#include "base/printf_like.h"
#include "base/slice.h"

enum { NOT_UTF8 = -1 };

// Takes the first character off `rest`, which must not be empty, and gives its code. A byte that
// starts none is taken alone, as NOT_UTF8.
int32_t utf8_take(slice *rest);

enum { UTF8_LONGEST = 4 };

// The reverse. Gives the number of bytes, which are sound only if the code is a character's.
size_t utf8_put(int32_t code, char out[UTF8_LONGEST]);

// Whether a terminal might obey it, or it is NOT_UTF8.
bool utf8_is_control(int32_t code);

// Whether it is sound UTF-8, with no control character.
bool utf8_is_printable(slice text);

// Whether it belongs to the letter before it.
bool utf8_is_mark(int32_t code);

// The bytes of the first letter, or 0 if there is none.
size_t utf8_letter_size(slice text);

// As many whole letters as fit in `most` bytes.
slice utf8_cut(slice text, size_t most);

// The arguments for "%.*s" that give at most so many letters of a string.
#define FIRST_LETTERS(count, text) utf8_letters_size(text, count), (text)
int utf8_letters_size(const char *text, int count);

// As snprintf, but what does not fit is cut between letters.
void utf8_print(char *out, size_t capacity, const char *format, ...) PRINTF_LIKE(3, 4);
void utf8_print_list(char *out, size_t capacity, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

#endif
