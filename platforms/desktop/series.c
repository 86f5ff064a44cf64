#include "series.h"

#include <ctype.h>
#include <string.h>

#include "common/files.h"

enum { USUAL_DIGITS = 5 };

typedef struct {
    const char *start, *end; // NULL if there is none
    int digits;
} placeholder;

// The last in the file's own name. Any other percent sign is only text.
static placeholder find_placeholder(const char *path) {
    placeholder found = {0};
    for (const char *sign = path_last_part(path); (sign = strchr(sign, '%')); sign++) {
        if (sign[1] == 'd')
            found = (placeholder){sign, sign + 2, 1};
        else if (sign[1] == '0' && sign[2] >= '1' && sign[2] <= '9' && sign[3] == 'd')
            found = (placeholder){sign, sign + 4, sign[2] - '0'};
    }
    return found;
}

number_place series_number_place(const char *path) {
    placeholder found = find_placeholder(path);
    if (!found.start)
        return NUMBER_NONE;
    if (found.end == path_extension(path))
        return NUMBER_AT_END;
    unsigned char next = (unsigned char)*found.end;
    bool is_letter = isalpha(next) || next >= 0x80; // of any script, in UTF-8
    return found.start[1] == 'd' && is_letter ? NUMBER_IN_A_WORD : NUMBER_MISPLACED;
}

void series_name(const char *path, unsigned number, buffer *name) {
    const char *extension = path_extension(path);
    placeholder found = find_placeholder(path);
    buffer_cut(name, 0);
    if (found.end == extension)
        buffer_print(name, "%.*s%0*u", (int)(found.start - path), path, found.digits, number);
    else
        buffer_print(name, "%.*s-%0*u", (int)(extension - path), path, USUAL_DIGITS, number);
    buffer_print(name, "%s", extension);
}
