// The names of a series of pictures, such as "frames/%04d.png".
#ifndef LANDER_DESKTOP_SERIES_H
#define LANDER_DESKTOP_SERIES_H

#include "base/buffer.h"

typedef enum {
    NUMBER_NONE,
    NUMBER_AT_END,    // %d or such as %04d ends the stem, which is where the number goes
    NUMBER_MISPLACED, // one stands earlier in the name
    NUMBER_IN_A_WORD, // as in "100%done.png", which was hardly meant as one
} number_place;

number_place series_number_place(const char *path);

// Sets `name` to that of one picture. Without a place for the number, "a.png" gives "a-00001.png".
void series_name(const char *path, unsigned number, buffer *name);

#endif
