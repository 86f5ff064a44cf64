#include "formats/file_label.h"

#include <ctype.h>

#include "base/utf8.h"

// The alphabets, and then kana, Han and Hangul. Between them lie the marks that steer or hide text.
static bool is_letter(int32_t code) {
    enum { ARABIC_LETTER_MARK = 0x61C, MONGOLIAN_VOWEL_SEPARATOR = 0x180E };
    if (code < 0x80)
        return code > 0 && isalnum(code);
    return (code >= 0xC0 && code < 0x2000 && code != ARABIC_LETTER_MARK &&
            code != MONGOLIAN_VOWEL_SEPARATOR) ||
           (code > 0x3040 && code <= 0xD7A3);
}

void file_add_label(buffer *name, const char *text) {
    bool is_in_word = false;
    for (slice rest = slice_of(text); rest.size > 0 || is_in_word;) {
        const char *start = rest.start;
        bool is_kept = rest.size > 0 && is_letter(utf8_take(&rest));
        if (is_kept)
            buffer_add(name, start, (size_t)(rest.start - start));
        else if (is_in_word)
            buffer_add(name, "-", 1);
        is_in_word = is_kept;
    }
}
