#include "app/store/table_text.h"

#include <string.h>

bool table_read(slice text, const char *name, int newest_version, table_entry_reader read,
                void *list, fault *why) {
    bool is_sound = true;
    for (uint32_t number = 1; text.size > 0; number++) {
        slice line = slice_take_line(&text);
        line = slice_take(&line, '#');
        slice rest = line;
        int32_t version;
        if (slice_match(slice_take_field(&rest), name) &&
            table_take_number(&rest, 1, INT32_MAX, &version)) {
            if (version > newest_version)
                return FAULT(why, CAUSE_NEWER, number, "this is from a newer Lander");
            continue;
        }
        const char *wrong = line.size > 0 ? read(line, list) : NULL;
        if (wrong && is_sound)
            is_sound = FAULT(why, CAUSE_MALFORMED, number, "the %s cannot be read", wrong);
    }
    return is_sound;
}

bool table_take_number(slice *line, int32_t low, int32_t high, int32_t *number) {
    int64_t value = 0;
    bool is_sound = slice_number(slice_take_field(line), 10, low, high, &value);
    *number = (int32_t)value;
    return is_sound;
}

bool table_take_word(slice *line, uint32_t *word) {
    int64_t value = 0;
    bool is_sound = slice_number(slice_take_field(line), 16, 0, UINT32_MAX, &value);
    *word = (uint32_t)value;
    return is_sound;
}

bool table_take_flag(slice *line, bool *flag) {
    slice field = slice_take_field(line);
    *flag = slice_match(field, "yes");
    return *flag || slice_match(field, "no");
}

bool table_take_name(slice *line, char *out, size_t capacity) {
    slice field = slice_take_field(line);
    if (field.size == 0 || field.size >= capacity || field.start[0] == '.')
        return false;
    memcpy(out, field.start, field.size);
    out[field.size] = '\0';
    return strspn(out, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.") ==
           field.size;
}
