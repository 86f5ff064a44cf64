#include "base/utf8.h"

#include <stdio.h>

enum { JOINER = 0x200D, FIRST_INDIC = 0x900, END_OF_INDIC = 0xD80, INDIC_BLOCK = 0x80 };

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

// A first byte of 110..., 1110... or 11110... is followed by one, two or three of 10..., each with
// six more bits.
int32_t utf8_take(slice *rest) {
    static const int32_t LEAST[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    slice text = *rest;
    int32_t first = (unsigned char)text.start[0];
    *rest = (slice){text.start + 1, text.size - 1};
    if (first < 0xC0 || first >= 0xF8)
        return first < 0x80 ? first : NOT_UTF8;
    size_t size = 2U + (first >= 0xE0) + (first >= 0xF0);
    int32_t code = first & 0x7F >> size;
    for (size_t i = 1; i < size; i++) {
        if (i == text.size || !is_continuation(text.start[i]))
            return NOT_UTF8;
        code = code << 6 | (text.start[i] & 0x3F);
    }
    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    if (code < LEAST[size] || code > 0x10FFFF || is_surrogate)
        return NOT_UTF8;
    *rest = (slice){text.start + size, text.size - size};
    return code;
}

size_t utf8_put(int32_t code, char out[UTF8_LONGEST]) {
    size_t size = 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    for (size_t i = size - 1; i > 0; i--, code >>= 6)
        out[i] = (char)(0x80 | (code & 0x3F));
    out[0] = (char)(size == 1 ? code : 0xFF00 >> size | code);
    return size;
}

bool utf8_is_control(int32_t code) {
    return code < ' ' || (code >= 0x7F && code < 0xA0);
}

bool utf8_is_printable(slice text) {
    while (text.size > 0)
        if (utf8_is_control(utf8_take(&text)))
            return false;
    return true;
}

// The nine scripts of India share one layout, so the first of them stands for all.
static int32_t as_devanagari(int32_t code) {
    return code >= FIRST_INDIC && code < END_OF_INDIC ? FIRST_INDIC + code % INDIC_BLOCK : code;
}

// Those of the scripts in wide use, in order.
bool utf8_is_mark(int32_t code) {
    static const int32_t MARKS[][2] = {
        {0x300, 0x36F},     {0x483, 0x489},                     // accents
        {0x591, 0x5BD},     {0x5BF, 0x5C7},                     // Hebrew
        {0x64B, 0x65F},     {0x670, 0x670},                     // Arabic
        {0x900, 0x903},     {0x93A, 0x94F},     {0x951, 0x957}, // India
        {0xD81, 0xD83},     {0xDCA, 0xDDF},                     // Sinhala
        {0xE31, 0xE31},     {0xE33, 0xE3A},     {0xE47, 0xE4E}, // Thai
        {0xEB1, 0xEB1},     {0xEB3, 0xEBC},     {0xEC8, 0xECE}, // Lao
        {0xF71, 0xFBC},     {0x102B, 0x103E},                   // Tibetan, Burmese
        {0x1160, 0x11FF},   {0x17B4, 0x17D3},                   // Korean in parts, Khmer
        {0x1AB0, 0x1AFF},   {0x1DC0, 0x1DFF},                   // more accents
        {0x200C, JOINER},   {0x20D0, 0x20FF},                   // joiners, marks of symbols
        {0x3099, 0x309A},   {0xFE00, 0xFE0F},                   // kana, variants
        {0x1F3FB, 0x1F3FF}, {0xE0020, 0xE01EF},                 // skin tones, tags
    };
    code = as_devanagari(code);
    for (size_t i = 0; i < sizeof MARKS / sizeof *MARKS && code >= MARKS[i][0]; i++)
        if (code <= MARKS[i][1])
            return true;
    return false;
}

static bool is_half_of_flag(int32_t code) {
    return code >= 0x1F1E6 && code <= 0x1F1FF;
}

size_t utf8_letter_size(slice text) {
    enum { VIRAMA = 0x94D }; // which joins two consonants
    slice rest = text;
    int32_t last = rest.size > 0 ? utf8_take(&rest) : 0;
    bool wants_half = is_half_of_flag(last);
    for (slice after = rest; after.size > 0; rest = after, wants_half = false) {
        int32_t code = utf8_take(&after);
        bool is_joined = (last == JOINER || as_devanagari(last) == VIRAMA) && code >= FIRST_INDIC;
        if (!utf8_is_mark(code) && !is_joined && !(wants_half && is_half_of_flag(code)))
            break;
        last = code;
    }
    return text.size - rest.size;
}

slice utf8_cut(slice text, size_t most) {
    if (text.size <= most)
        return text;
    size_t size = 0;
    for (size_t next = 0; next <= most;
         next += utf8_letter_size((slice){text.start + size, text.size - size}))
        size = next;
    return (slice){text.start, size};
}

int utf8_letters_size(const char *text, int count) {
    size_t size = 0;
    while (count-- > 0)
        size += utf8_letter_size(slice_of(text + size));
    return (int)size;
}

// What was lost may have belonged to the last whole character, so its letter goes too.
void utf8_print_list(char *out, size_t capacity, const char *format, va_list arguments) {
    if ((size_t)vsnprintf(out, capacity, format, arguments) < capacity || capacity < 2)
        return;
    size_t whole = capacity - 1;
    while (whole > 0 && is_continuation(out[whole - 1]))
        whole--;
    whole -= whole > 0 && (unsigned char)out[whole - 1] >= 0xC0;
    out[whole > 0 ? utf8_cut((slice){out, whole}, whole - 1).size : 0] = '\0';
}

void utf8_print(char *out, size_t capacity, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    utf8_print_list(out, capacity, format, arguments);
    va_end(arguments);
}
